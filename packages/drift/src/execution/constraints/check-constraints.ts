import type { Judge } from "@compass/agent";
import { excerpt } from "@compass/core";
import type { Change, Repository } from "@compass/git";
import type { Constraint, PassedOver, Unchecked } from "../types.js";
import { compiledVerdict, type CheckCompiled } from "./compiled.js";
import { readConstraints, type Listed } from "./document.js";
import { openChangedCode } from "./graph/changed-code.js";
import { checkImports } from "./graph/check-imports.js";
import { readRules } from "./rules/read-rules.js";
import type { Verdict } from "./verdict.js";

export interface ConstraintOptions {
  repository: Repository;
  /** With none, import rules are checked on all the code, and there is no diff for a judge. */
  skeleton: string | null;
  changes: readonly Change[];
  sections: readonly string[];
  judge?: Judge;
  checkCompiled?: CheckCompiled;
}

const CONSTRAINT_CHARACTERS = 400;
const PASSED_OVER_CHARACTERS = 120;

/** `unchecked` is for a document or a section. A constraint that is unchecked says so in `constraints` alone. */
export async function checkConstraints(
  options: ConstraintOptions,
): Promise<{ constraints: Constraint[]; passedOver?: PassedOver[]; unchecked: Unchecked[] }> {
  const { repository, skeleton, sections } = options;
  if (sections.length === 0) return { constraints: [], unchecked: [] };
  const { listed, passedOver, unchecked } = await readConstraints(repository, skeleton, sections);
  const offline = await checkOffline(listed, options);
  const open = leftOpen(listed, offline);
  const byJudge = await askJudge(open, options);

  const constraints = listed.map((each, index) => ({
    section: each.section,
    constraint: excerpt(each.text, CONSTRAINT_CHARACTERS),
    line: each.line,
    ...settle(offline[index], byJudge[open.indexOf(each)]),
  }));
  const named = passedOver.map((each) => ({ ...each, text: excerpt(each.text, PASSED_OVER_CHARACTERS) }));
  return { constraints, ...(named.length > 0 && { passedOver: named }), unchecked };
}

const leftOpen = (listed: readonly Listed[], verdicts: readonly (Verdict | undefined)[]): Listed[] =>
  listed.filter((_, index) => (verdicts[index]?.status ?? "unchecked") === "unchecked");

/** By the import graph, and where that leaves a constraint open, by the rules that were compiled from it. */
async function checkOffline(
  listed: readonly Listed[],
  options: ConstraintOptions,
): Promise<(Verdict | undefined)[]> {
  const { repository, skeleton, changes, checkCompiled } = options;
  const byImports = await checkImportRules(listed, options);
  const open = leftOpen(listed, byImports);
  if (open.length === 0 || !checkCompiled) return byImports;
  const results = await checkCompiled(
    open.map(({ ruleText, text }) => [ruleText, text]),
    skeleton,
    async () =>
      repository.versionsOf(skeleton, skeleton === null ? await repository.changesSince(null) : changes),
  );
  return listed.map((each, index) => {
    const result = results[open.indexOf(each)];
    return result ? compiledVerdict(result) : byImports[index];
  });
}

function settle(byImports: Verdict | undefined, byJudge: Verdict | undefined): Verdict {
  if (byImports?.status === "unchecked" && byJudge?.status === "unchecked")
    return { status: "unchecked", reason: `${byImports.reason} ${byJudge.reason}` };
  return byJudge ?? byImports ?? { status: "unchecked", reason: "Nothing judged it." };
}

async function checkImportRules(
  listed: readonly Listed[],
  { repository, skeleton, changes }: ConstraintOptions,
): Promise<(Verdict | undefined)[]> {
  const readings = listed.map((each) => {
    const { rules, unread } = readRules(each);
    // The work cannot grant itself an exception.
    return { rules: rules.filter(({ kind }) => each.isBaseline || kind !== "permit"), unread };
  });
  if (readings.every(({ rules }) => rules.length === 0)) return [];
  return checkImports(readings, await openChangedCode(repository, skeleton, changes));
}

async function askJudge(
  listed: readonly Listed[],
  { repository, skeleton, changes, judge }: ConstraintOptions,
): Promise<Verdict[]> {
  const unchecked = (reason: string): Verdict[] => listed.map(() => ({ status: "unchecked", reason }));
  if (listed.length === 0) return [];
  if (!judge) return unchecked("Pass `--judge`, run `compass rules compile`, or review it yourself.");
  if (skeleton === null)
    return unchecked("The judge needs a diff: set `skeleton_commit`, or pass `--skeleton`.");

  const [{ diffOf }, { judgeByModel }] = await Promise.all([
    import("./diff-evidence.js"),
    import("./model-judge.js"),
  ]);
  const diff = await diffOf(repository, skeleton, changes);
  return diff.status === "shown"
    ? judgeByModel(judge, listed, diff.files)
    : unchecked(
        `The diff is too large for the judge: it has ${diff.size}. Split the work, or review it yourself.`,
      );
}
