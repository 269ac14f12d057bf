// Whether each symptom that a solution lists in its front matter finds that solution first: as the folder stands, and
// with those lists taken out, so that the lesson's other words must do. Takes the roots of projects with docs/solutions.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { readSolutions, recall } from "@compass/compound-router/internal";

const TARGET = 0.9;
const SYMPTOMS = /^symptoms:(.*)((?:\n *- .*)*)/m;

/** Read apart from the index's own reader, so that a symptom which that misses still counts. */
function symptomsIn(text: string): string[] {
  const [, inline = "", list = ""] = SYMPTOMS.exec(text) ?? [];
  const quoted = Array.from(inline.matchAll(/"((?:\\.|[^"])*)"/g), ([, each = ""]) => each);
  const all = [...(quoted.length > 0 ? quoted : [inline]), ...list.split(/\n *- /)];
  return all.filter((each) => /\p{L}/u.test(each));
}

async function score(
  root: string,
  cases: readonly { path: string; query: string }[],
): Promise<{ first: number; offered: number }> {
  const counts = { first: 0, offered: 0 };
  for (const { path, query } of cases) {
    const { lessons, titles = [] } = await recall({ query, root });
    if (lessons[0]?.path === path) counts.first++;
    if ([...lessons, ...titles].some((each) => each.path === path)) counts.offered++;
  }
  return counts;
}

for (const root of process.argv.slice(2).map((folder) => resolve(folder))) {
  const { notes } = readSolutions(root);
  const cases = notes.flatMap(({ path, text }) => symptomsIn(text).map((query) => ({ path, query })));
  const copy = mkdtempSync(join(tmpdir(), "solutions-"));
  for (const { path, text } of notes) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text.replace(SYMPTOMS, ""));
  }
  const [listed, unlisted] = [await score(root, cases), await score(copy, cases)];
  rmSync(copy, { recursive: true });
  const isMet = listed.first / cases.length >= TARGET;
  console.log(
    `${basename(root)}, ${notes.length} solutions, ${cases.length} symptoms: ${listed.first} first${isMet ? "" : " MISSED"}.`,
    `Without the lists: ${unlisted.first} first, ${unlisted.offered} among the lessons or titles.`,
  );
  if (!isMet) process.exitCode = 1;
}
