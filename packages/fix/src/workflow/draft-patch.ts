import { known } from "@compass/core/internal";
import { filesWithAny } from "@compass/git/internal";
import { isCode, isFixture, isTestPath } from "@compass/project";
import type { Proposal } from "../plan/write.js";
import { definitionsIn } from "../trace/search/definitions.js";
import { linesOf } from "./hypotheses.js";
import type { Fix, FixContext } from "./state.js";

/**
 * The best traced source file, and a place for its regression test: a test that names the function which the
 * report points to, or else the best traced one. A test that holds the person's uncommitted work is left out.
 */
export async function draftPatch(fix: Fix, { run, repository, env }: FixContext): Promise<Proposal["patch"]> {
  const { files } = known(fix.trace);
  const source = files.find(({ layer }) => layer !== "test");
  if (!source) return [];
  const defined = definitionsIn(source.path, linesOf(run.root, source.path) ?? []).find(({ line }) =>
    source.evidence.some((each) => each.line === line),
  );
  const naming =
    (defined && (await filesWithAny(run.root, [defined.name], { words: true }, env))) ?? new Set<string>();
  const changed = (await repository?.status())?.changed ?? [];
  const traced = files.map(({ path }) => path);
  const test = [...traced.filter((path) => naming.has(path)), ...naming, ...traced].find(
    (path) => isTestPath(path) && isCode(path) && !isFixture(path) && !changed.includes(path),
  );
  const line = (defined ?? source.evidence[0])?.line;
  return [
    { file: source.path, line, change: "Remove the cause" },
    ...(test ? [{ file: test, change: "Add a test, unless one fails already" }] : []),
  ];
}
