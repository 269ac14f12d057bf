import { askingOnce, type Repository } from "@compass/git/internal";
import {
  checkArchitecture,
  checkCheckpoint,
  checkCode,
  checkFootprint,
  type Findings,
  type ScenarioCheckOptions,
  type Work,
} from "./checks.js";
import { isExempt, type PathTest } from "./footprint.js";
import { checkEmptiness } from "./emptiness.js";
import { gapsIn } from "./scenario/gaps.js";
import type { ExecutionReport, Scenario } from "./types.js";
import { allWorkSince, resolveSkeleton } from "./work.js";

/** Holds the work in `repository` to `scenario`. It writes nothing but caches. */
export async function checkScenario(
  given: Repository,
  scenario: Scenario,
  options: ScenarioCheckOptions,
): Promise<ExecutionReport> {
  const repository = askingOnce(given);
  const skeleton = await resolveSkeleton(repository, scenario, options.skeleton);
  const base = skeleton?.id ?? (await repository.head());
  const exempt: PathTest = (path) => isExempt(path) || options.exempt?.(path) === true;
  const changes = await allWorkSince(repository, base, exempt, options.localEdits);
  const work: Work = { ...options, repository, scenario, exempt, base, changes };

  const [inHistory, ...findings] = await Promise.all([
    skeleton !== undefined && repository.contains(skeleton.id),
    skeleton ? checkFootprint(work, skeleton.id) : {},
    skeleton ? checkCode(work) : {},
    checkArchitecture(work, skeleton?.id ?? null),
  ]);
  // Last, as it may change the tree.
  const proof = await checkCheckpoint({ ...work, repository: given });
  const all: Findings[] = [{ unchecked: gapsIn(scenario, skeleton !== undefined) }, ...findings, proof];
  if (changes.length === 0) all.push(await checkEmptiness({ ...work, repository: given }));

  const found = {
    signals: all.flatMap(({ signals = [] }) => signals),
    constraints: all.flatMap(({ constraints = [] }) => constraints),
    warnings: all.flatMap(({ warnings = [] }) => warnings),
    unchecked: all.flatMap(({ unchecked = [] }) => unchecked),
  };
  return {
    outcome: outcomeOf(found),
    ...found,
    passedOver: all.find(({ passedOver }) => passedOver)?.passedOver,
    checkpoint: proof.checkpoint ?? { status: "unchecked" },
    scenario: { id: scenario.id, source: scenario.source },
    skeleton: skeleton ? { ...skeleton, inHistory } : null,
    changedFiles: changes.length,
  };
}

function outcomeOf(found: Required<Omit<Findings, "checkpoint" | "passedOver">>): ExecutionReport["outcome"] {
  if (found.signals.some(({ severity }) => severity === "escalated")) return "escalated";
  if (found.signals.length > 0) return "absorbed";
  const isOpen = found.unchecked.length > 0 || found.constraints.some(({ status }) => status === "unchecked");
  return isOpen ? "incomplete" : "clean";
}
