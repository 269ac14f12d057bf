import type { Judge } from "@compass/agent";
import { oneLine, redactSecrets, spellNames, cacheDirectory } from "@compass/core/internal";
import type { Change, Repository } from "@compass/git";
import type { UnlistedChange } from "@compass/prove";
import { mayHoldTests, symbolSupport, weakenedTests } from "@compass/syntax/internal";
import { runCheckpoint } from "./checkpoint.js";
import type { CheckCompiled } from "./constraints/compiled.js";
import { footprintTest, footprintViolations, type PathTest } from "./footprint.js";
import { unreadFile, unplannedSymbols } from "./symbols.js";
import type { Constraint, DriftSignal, ExecutionReport, FailedAttempt, Scenario } from "./types.js";
import { allWorkSince, fingerprintOf, type LocalEdits } from "./work.js";

export type Approval = { status: "approved" } | { status: "refused"; reason: string };

export interface ScenarioCheckOptions {
  /** Asked before the checkpoint's commands run, since they are someone else's. */
  approve(commands: string[]): Promise<Approval>;
  /** A revision to use in place of the scenario's skeleton. */
  skeleton?: string;
  /** The checkpoint's failures so far. */
  earlier?: readonly FailedAttempt[];
  /** Further paths that are not the work, such as the scenario's own file. */
  exempt?: PathTest;
  /** Those that were there before the work began. */
  localEdits?: LocalEdits;
  /** For constraints that the import graph cannot decide. */
  judge?: Judge;
  /** Checks the rules that were compiled from the architecture document. */
  checkCompiled?: CheckCompiled;
  env?: NodeJS.ProcessEnv;
}

export type Findings = Partial<
  Pick<ExecutionReport, "signals" | "constraints" | "passedOver" | "warnings" | "unchecked" | "checkpoint">
>;

export interface Work extends ScenarioCheckOptions {
  repository: Repository;
  scenario: Scenario;
  exempt: PathTest;
  /** The skeleton, or without one HEAD. */
  base: string | null;
  changes: UnlistedChange[];
}

export async function checkFootprint(
  { repository, scenario, changes, exempt }: Work,
  skeleton: string,
): Promise<Findings> {
  if (!scenario.footprint) return {};
  const recorded = (await repository.recordedSince(skeleton)).filter((path) => !exempt(path));
  const covers = footprintTest(scenario.footprint);
  // Work inside a submodule is one finding, by the name that `git status` gives it.
  const outside = changes
    .filter(({ path, submodule }) => !submodule || !covers(path))
    .map((change): Change =>
      change.submodule ? { ...change, path: change.submodule, status: "modified" } : change,
    );
  return { signals: footprintViolations(scenario.footprint, outside, recorded).map(onOneLine) };
}

/** The skeleton does not hold a submodule's files, so there is nothing to compare their code with. */
const ownChanges = (changes: Work["changes"]): Change[] => changes.filter(({ submodule }) => !submodule);

export async function checkCode({ repository, scenario, base, changes }: Work): Promise<Findings> {
  const code = ownChanges(changes).filter(({ path, from = path }) =>
    [path, from].some((name) => symbolSupport(name) !== "not-code" || mayHoldTests(name)),
  );
  const files = await repository.versionsOf(base, code);
  const inPlan = footprintTest(scenario.footprint ?? ["."]);
  const cache = await cacheDirectory(repository.root);
  const [symbols, tests] = await Promise.all([
    unplannedSymbols(files, inPlan, scenario.plannedSymbols, cache),
    weakenedTests(files),
  ]);
  const unreadTests = tests.unparsed
    .filter(({ path }) => !symbols.unchecked.some(({ file }) => file === path))
    .map((file) => unreadFile("tests", file));
  return {
    signals: symbols.signals.map(onOneLine),
    warnings: tests.weakened,
    unchecked: [...symbols.unchecked, ...unreadTests],
  };
}

export async function checkArchitecture(work: Work, skeleton: string | null): Promise<Findings> {
  const { repository, scenario, changes, judge, checkCompiled } = work;
  const { sections } = scenario;
  if (sections.length === 0) return {};
  const { checkConstraints } = await import("./constraints/check-constraints.js");
  const found = await checkConstraints({
    repository,
    skeleton,
    changes: ownChanges(changes),
    sections,
    judge,
    checkCompiled,
  });
  return { ...found, signals: found.constraints.flatMap(violationsOf).map(onOneLine) };
}

function violationsOf(rule: Constraint): DriftSignal[] {
  if (rule.status !== "violation") return [];
  return (rule.breaches.length > 0 ? rule.breaches : [{ evidence: rule.evidence }]).map((breach) => ({
    type: "sao_violation",
    severity: "escalated",
    ...breach,
    evidence: `${breach.evidence}, against "${rule.constraint}" (${rule.section})`,
  }));
}

export async function checkCheckpoint(work: Work): Promise<Findings> {
  const { repository, scenario, base, changes, exempt, earlier = [], env = process.env } = work;
  if (!scenario.checkpoint) return {};
  const approval = await work.approve(scenario.checkpoint.commands.map(({ command }) => command));
  if (approval.status === "refused") return { unchecked: [{ check: "checkpoint", reason: approval.reason }] };

  const { root } = repository;
  return runCheckpoint(scenario.checkpoint, {
    root,
    env,
    earlier,
    tree: await fingerprintOf(root, base, changes),
    fingerprint: async () =>
      fingerprintOf(root, base, await allWorkSince(repository, base, exempt, work.localEdits)),
  });
}

const onOneLine = (signal: DriftSignal): DriftSignal => ({
  ...signal,
  ...(signal.file && { file: spellNames(signal.file) }),
  evidence: oneLine(redactSecrets(signal.evidence)),
});
