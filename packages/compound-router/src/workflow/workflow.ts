import { mapSteps, type NewRun, type Workflow } from "@compass/flow/internal";
import type { Harvest } from "../input/review.js";
import { recentReview } from "../input/review-files.js";
import { COMPOUND_STEPS } from "./declarations.js";
import { titled } from "./harvest.js";
import type { Library } from "./library.js";
import { firstAnswers, routeOf } from "./placing.js";
import { writtenBy } from "./shown.js";
import {
  blocked,
  compoundSchema,
  type Compound,
  type CompoundServices,
  type CompoundStep,
  type CompoundStepId,
} from "./state.js";
import { checkSteps } from "./steps/check.js";
import { collectSteps } from "./steps/collect.js";
import { confirmSteps } from "./steps/confirm.js";
import { promoteSteps } from "./steps/promote.js";
import { quickSteps } from "./steps/quick.js";
import { routeSteps } from "./steps/route.js";
import { writeSteps } from "./steps/write.js";
import type { Presets } from "./presets.js";

const COPIED =
  "This run was copied from elsewhere, and what it holds was not confirmed here. Start a new one.";

/** A run's data holds whole files, ready to write. They count only where they were planned. */
const sealed =
  (id: CompoundStepId, step: CompoundStep): CompoundStep =>
  (run, context) =>
    id === "open" || run.seal === context.run.seal ? step(run, context) : blocked(COPIED);

/** From a lesson to the file that keeps it; for the vault, to one commit and one pull request. */
export const compoundWorkflow: Workflow<Compound, CompoundStepId, CompoundServices> = {
  name: "compound",
  data: compoundSchema,
  steps: mapSteps(
    {
      ...collectSteps,
      ...routeSteps,
      ...quickSteps,
      ...checkSteps,
      ...writeSteps,
      ...confirmSteps,
      ...promoteSteps,
    },
    sealed,
  ),
  declarations: COMPOUND_STEPS,
  facts: (run) => ({
    written: writtenBy(run),
    passedOver: run.passedOver,
    names: run.names,
    branch: run.branch?.name ?? null,
    commit: run.commit ?? null,
    vaultVersion: (run.commit && run.commitPlan?.version) ?? null,
    pushed: run.pushed,
    url: run.url ?? null,
  }),
};

/** Without a harvest, the run begins by asking for the lesson. Throws if the presets cannot be met. */
export function newCompound(
  harvest: Harvest | undefined,
  presets: Presets,
  library: Library,
  { quick, isOffered }: { quick?: boolean; isOffered?: boolean } = {},
): NewRun<Compound, CompoundStepId> {
  const { lessons, passedOver } = titled(harvest ?? { lessons: [], passedOver: [] }, presets.title);
  const [lesson] = lessons;
  // Now, so that a destination that is not there leaves no run behind.
  if (lesson && !library.vault) routeOf({ lesson, presets, answers: firstAnswers(lesson, presets) }, library);
  const review = harvest ? undefined : recentReview(library.places.root);
  return {
    title: lesson?.title ?? (harvest ? "review" : "lesson"),
    step: "open",
    quick,
    data: compoundSchema.parse({ wishes: presets, lessons, passedOver, review, isOffered }),
  };
}
