// `@compass/compound-router/steps`. `--help` and the hook load this, so it imports only types.
import type { StepDeclarations } from "@compass/flow/internal";

/** The ids of the steps in each file of steps/. */
interface StepsByFile {
  collect: "open" | "source" | "lesson" | "next";
  route: "route" | "scope" | "shape" | "placement" | "proposal" | "destination";
  quick: "place" | "keep";
  check: "check";
  write: "text" | "plan" | "write";
  confirm: "name" | "promote";
  promote: "branch" | "switch" | "release" | "commit" | "push" | "pull-request" | "finish";
}

/** @open */
export type CompoundStepId = StepsByFile[keyof StepsByFile];

/** The steps that a flag answers, or that only a person may. */
export const COMPOUND_STEPS = {
  name: {
    flags: {
      "replace-unsure": { describe: "Replace each name that Compass is unsure of", answer: "replace" },
    },
  },
  promote: {
    reserved: true,
    flags: {
      promote: {
        describe: "Confirm that the lesson goes to the vault: commit, push, pull request",
        answer: "promote",
      },
    },
  },
} satisfies StepDeclarations<CompoundStepId>;
