import type { Stage } from "@compass/contract-gates";

export type Review = Extract<Stage, `review-${string}`>;

/** How many clean rounds in a row end a review, how many it may take, and how its findings are numbered. */
export const REVIEWS: Record<Review, { clean: number; cap: number; prefix: string; subject: Stage }> = {
  "review-contract": { clean: 1, cap: 2, prefix: "RC", subject: "contract" },
  "review-plan": { clean: 2, cap: 3, prefix: "RP", subject: "plan" },
  "review-build": { clean: 1, cap: 3, prefix: "RB", subject: "build" },
};

/** Each stage as a question names it. */
export const STAGE_NAMES: Record<Stage, string> = {
  contract: "contract",
  "review-contract": "review of the contract",
  plan: "plan",
  "review-plan": "review of the plan",
  build: "build",
  "review-build": "review of the build",
  ship: "release",
};

const REPORT = "Say what you tried, and report only what you can point to. Change nothing.";

/** What whoever does a stage is told. */
export const INSTRUCTIONS = {
  "review-contract": `Try to break this contract, as someone who did not write it. Look for a requirement with two readings, two that conflict, a promise whose check would pass while it is broken, a figure checked against itself, and a failure or a role that is not covered. ${REPORT}`,
  amendment: `This contract was reviewed, and then amended. Try to break only the amendment: look for a new line with two readings, one that conflicts with the rest, and a changed promise whose check would pass while it is broken. ${REPORT}`,
  plan: "Read the code that the contract concerns, then plan the build as small steps in order. Give each step all its files, with tests and docs, and one command that exits 0 only once the step is done. Cover every NOW item and every invariant, and nothing else. List each route that a person can load.",
  "review-plan": `Attack this plan. Look for a NOW item or an invariant that no step delivers, a step outside the scope, a VERIFY command that would pass before its step is done, a wrong order, and a step that cannot be undone. ${REPORT}`,
  build:
    "Carry out the plan's open steps in order, each test before its code. Change only the plan's files, and keep to the contract: if either is wrong, stop and say so. Do not edit the build folder or weaken a check. Compass runs every check and the project's tests, ticks the steps, and commits.",
  "cold-critic":
    "Judge the page as someone who knows nothing of how it was built. Open it, and hold its layout, tokens, accessibility and every state to the contract's Design Spec. Say GO only if you saw it, and would show it to a customer. Change nothing.",
  "review-build": `Attack the result. Hold the diff to each feature and invariant of the contract, and look for work outside the scope, a test that cannot fail, an unhandled failure, and data that leaks. ${REPORT}`,
  ship: "Deploy the reviewed commit in the project's usual way, following the contract's Rollout section. Compass then proves it in production.",
  "post-ship": `Judge the live system by what was observed, not by what the code says. Begin with the contract's CRITIQUE-TARGET lines. ${REPORT}`,
  revise:
    "Make this change to the contract, and no other. Keep its headers and sections, give each invariant its `Check:` command, and bring the Scope ladder and the reader copy into line. Leave the version and the receipts to Compass.",
  replan:
    "Revise the plan to answer these notes. Keep each step a `- [ ]` line with its `VERIFY:` command in backticks. Change no other file.",
};
