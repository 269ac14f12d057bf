import type { NewRun, Workflow } from "@compass/flow/internal";
import type { Plan } from "../plan/parse.js";
import { titleOf } from "../wording.js";
import { FIX_STEPS } from "./declarations.js";
import { guarded } from "./guarded.js";
import { proofNotes, proofOf, withoutFix } from "./proof.js";
import { fixSchema, type Fix, type FixServices, type FixStepId } from "./state.js";
import { approveSteps } from "./steps/approve.js";
import { attemptSteps } from "./steps/attempt.js";
import { commandSteps } from "./steps/commands.js";
import { commitSteps } from "./steps/commit.js";
import { diagnoseSteps } from "./steps/diagnose.js";
import { planSteps } from "./steps/plan.js";
import { prepareSteps } from "./steps/prepare.js";
import { proveSteps } from "./steps/prove.js";
import { quickSteps } from "./steps/quick.js";
import { reviewSteps } from "./steps/review.js";

/** From a bug report to one proven commit. */
export const fixWorkflow: Workflow<Fix, FixStepId, FixServices> = {
  name: "fix",
  data: fixSchema,
  steps: guarded({
    ...diagnoseSteps,
    ...quickSteps,
    ...planSteps,
    ...approveSteps,
    ...commandSteps,
    ...prepareSteps,
    ...attemptSteps,
    ...proveSteps,
    ...reviewSteps,
    ...commitSteps,
  }),
  declarations: FIX_STEPS,
  facts: (fix) => ({
    task_type: "fix",
    is_hotfix: true,
    files_affected: fix.plan?.files ?? [],
    commit_sha: fix.commit ?? null,
    branch: fix.branch?.name ?? null,
    attempts: fix.attempts,
    proof: fix.verified === undefined ? null : proofOf(fix),
    weak_proof: fix.verified !== undefined && fix.proof?.weak === true,
    proof_notes: proofNotes(fix),
    verify: fix.green.map(({ command, exitCode }) => ({
      command,
      before: withoutFix(fix, command)?.exitCode ?? null,
      after: exitCode,
    })),
    tests: fix.tests ?? null,
    lessons: fix.lessons.map(({ title, place, path, line }) => ({ title, place, path, line })),
  }),
};

/** Where a new run begins: at the scope guard with a plan, else with the report, else by asking for one. */
export function newFix({
  report,
  plan,
  quick,
  scope,
}: {
  report?: string;
  plan?: Plan;
  quick?: boolean;
  scope?: Fix["scope"];
}): NewRun<Fix, FixStepId> {
  const title = titleOf(plan?.title || report || (plan?.rootCause ?? ""));
  const data = fixSchema.parse({ title, report, plan, scope, fromPlan: plan !== undefined });
  return { title, data, quick, step: plan ? "import" : report ? "scope" : "report" };
}
