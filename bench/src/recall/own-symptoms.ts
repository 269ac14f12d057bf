// Whether each symptom that a solution lists in its front matter finds that solution first.
// Takes the roots of projects that have a docs/solutions folder.
import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { readSolutions, recall } from "@compass/compound-router/internal";

const TARGET = 0.9;

const isSetAside = (path: string): boolean =>
  Number.parseInt(createHash("sha256").update(path).digest("hex").slice(0, 8), 16) % 3 === 0;

/** Read apart from the index's own reader, so that a symptom which that misses still counts. */
function symptomsIn(text: string): string[] {
  const [, inline = "", list = ""] = /^symptoms:(.*)((?:\n +- .*)*)/m.exec(text) ?? [];
  const quoted = Array.from(inline.matchAll(/"((?:\\.|[^"])*)"/g), ([, each = ""]) => each);
  return [...(quoted.length > 0 ? quoted : [inline]), ...list.split(/\n +- /)].filter((each) => each.trim());
}

for (const root of process.argv.slice(2).map((folder) => resolve(folder))) {
  const { notes } = readSolutions(root);
  for (const part of ["seen", "set aside"]) {
    const cases = notes
      .filter(({ path }) => isSetAside(path) === (part === "set aside"))
      .flatMap(({ path, text }) => symptomsIn(text).map((query) => ({ path, query })));
    let found = 0;
    for (const { path, query } of cases)
      if ((await recall({ query, root })).lessons[0]?.path === path) found++;
    const isMet = found / cases.length >= TARGET;
    console.log(`${basename(root)}, ${part}: ${found} of ${cases.length}${isMet ? "" : "  MISSED"}`);
    if (!isMet) process.exitCode = 1;
  }
}
