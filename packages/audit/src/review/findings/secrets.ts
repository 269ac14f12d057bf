import { literal, place, plural, secretKindsIn } from "@compass/core/internal";
import type { AddedLine } from "@compass/git/internal";
import { isFixture, isLockfile, nameOf, purposeOf } from "@compass/project";
import { groupBy } from "@compass/syntax/internal";
import type { ChangedFile } from "../changed-files.js";
import type { ReviewFinding } from "../types.js";

const TEMPLATE = /[._-](?:example|sample|template|dist)\b/i;
const SHORT_ID = 7;

/** Tests, docs and templates are full of made-up keys. */
const mayBeMadeUp = (path: string): boolean =>
  ["test", "docs"].includes(purposeOf(path)) || isFixture(path) || TEMPLATE.test(nameOf(path));

type Line = Omit<AddedLine, "commit"> & { commit?: string };

/** One finding for each file. `committed` has the lines of every commit, since a secret that was taken out is still pushed. */
export function secretFindings(
  files: readonly ChangedFile[],
  committed: readonly AddedLine[],
): ReviewFinding[] {
  const added = files.flatMap(({ path, before, after }) => {
    const old = new Set(before?.text.split("\n"));
    return (after?.text.split("\n") ?? []).flatMap((text, at) =>
      old.has(text) ? [] : { path, line: at + 1, text },
    );
  });
  const present = new Set(added.map(({ path, text }) => `${path} ${text.trim()}`));
  const gone = committed.filter(
    ({ path, text }) => !present.has(`${path} ${text.trim()}`) && !mayBeMadeUp(path) && !isLockfile(path),
  );
  const wasThere = (text: string): boolean => files.some(({ before }) => before?.text.includes(text.trim()));
  const hits = [...added, ...gone].flatMap((line: Line) => {
    const [kind] = secretKindsIn(line.text);
    return kind && !wasThere(line.text) ? { ...line, kind } : [];
  });

  return [...groupBy(hits, ({ path }) => path).values()].flatMap(([first, ...rest]): ReviewFinding[] => {
    if (!first) return [];
    const { path, line, kind, commit } = first;
    const more = rest.length > 0 ? `, and ${plural(rest.length, "more line")} of that kind` : "";
    const common = { type: "secret", severity: mayBeMadeUp(path) ? "note" : "CRITICAL", file: path } as const;
    if (commit) {
      const message = `Commit ${literal(commit.slice(0, SHORT_ID))} adds what looks like ${kind} to ${literal(path)}. It was taken out again, but is still in the branch's history.`;
      return [{ ...common, message, next: "Revoke the secret, and rewrite that commit." }];
    }
    const next = mayBeMadeUp(path)
      ? `Make sure that the secret at ${place(path, line)} is made up.`
      : `Revoke the secret at ${place(path, line)}, and take it out of the branch's history.`;
    return [{ ...common, line, message: `${place(path, line)} holds what looks like ${kind}${more}.`, next }];
  });
}
