import {
  checkBlock,
  FILES,
  nextStage,
  seamGate,
  STAGES,
  standingOf,
  type Build,
  type Stage,
} from "@compass/contract-gates/internal";
import { codeBlock, inlineMarkdown } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { planSummary } from "../../brief/summary.js";
import { isSealed, lastLock } from "../../folder/receipts.js";
import { budgetOf, tokenBudget } from "../../stages/budget.js";
import { STAGE_NAMES } from "../../stages/instructions.js";
import { footerOf, stageEndOf } from "../../stages/stage-end.js";
import { describeFinding, problemList } from "../checks.js";
import { textOption } from "../menus.js";
import { buildOf } from "../open-build.js";
import { hasMoved } from "../own-work.js";
import { redo } from "../redo.js";
import { ask, cancelled, go, pauseAt, stuck, type ContractStepId, type Next, type Steps } from "../state.js";
import { AMEND } from "./amend.js";
import { toApproval } from "./commands.js";
import { endBuild } from "./finish.js";

const FIRST_STEPS: Record<Stage, ContractStepId> = {
  contract: "review",
  "review-contract": "review-contract",
  plan: "plan",
  "review-plan": "review-plan",
  build: "red",
  "review-build": "review-build",
  ship: "preflight",
};

/** A draft that was locked before, as another text, is an amendment, and must be signed as one. */
function toDraft(build: Build): Next {
  const before = lastLock(build)?.checksum?.value;
  return go(before !== undefined && before !== build.checksum ? "amend" : "review", { stage: "contract" });
}

/** Between the stages. The receipts say where the build is, so any build can be taken up here. */
export const routeSteps = {
  async route(data, context, { build, checks }) {
    if (standingOf(build).lock !== "locked") return toDraft(build);
    const stage = nextStage(build);
    if (!stage) return go("observe", { stage: "ship" });

    const previous = STAGES[STAGES.indexOf(stage) - 1] ?? "contract";
    if (previous === "contract" && !(await isSealed(build))) return toDraft(build);
    if (previous !== "contract") await checks.require(seamGate, { build, stage: previous });
    if (checks.problems.length > 0) return stuck(checks.problems, "route", { stage: previous });
    const isBuilt = stage === "review-build" || stage === "ship";
    if (isBuilt && (await hasMoved(data, context, build)))
      return go("prove", { stage: "build", reproving: true });
    // Clean rounds count only in a row, and only of the same thing.
    const review = data.reviews[stage];
    return go(FIRST_STEPS[stage], {
      stage,
      reviews: { ...data.reviews, ...(review && { [stage]: { ...review, streak: 0 } }) },
    });
  },

  async passed(data, context, { build, checks }) {
    const { stage } = data;
    await checks.require(seamGate, { build, stage });
    if (checks.problems.length > 0) return stuck(checks.problems, "passed");
    const change = { notes: { ...data.notes, [stage]: [] }, attempts: 0 };
    const since = data.startedAt ?? context.run.answers[0]?.at;
    const used = tokenBudget(build) && since ? await context.tokensSince?.(new Date(since)) : undefined;
    const { isSpent, notice } = budgetOf(build, used);
    const pauses = !build.unattendedSince && (!context.run.quick || stage === "review-plan");
    if (nextStage(build) && (pauses || isSpent)) {
      // In a quick run, one question approves the plan and its commands.
      const asking = context.run.quick && !isSpent && (await toApproval(build, data, context, "approve"));
      return asking
        ? { ...asking, data: { ...change, ...asking.data } }
        : go("approve", { ...change, notice });
    }
    context.run.progress([footerOf(build, stage), notice].filter(Boolean).join(" "));
    return go("route", change);
  },

  approve(data, context, { build }) {
    const { stage, notice } = data;
    const boxes = stage === "contract" ? [] : (build.receipts.latest(stage)?.boxes ?? []);
    const block = stageEndOf(build, stage);
    const { findings } = checkBlock(block, build.at(FILES.progress));
    if (findings.length > 0) return stuck(findings.map(describeFinding), "approve");
    return ask({
      show: [
        `**${inlineMarkdown(footerOf(build, stage, !context.run.quick))}**`,
        ...boxes.map(({ label }) => `- ${inlineMarkdown(label)}`),
        ...(context.run.quick && stage === "review-plan" ? [planSummary(build)] : []),
        codeBlock(block),
        `In full: \`compass contract show --stage ${stage}\``,
        ...(notice ? [notice] : []),
      ].join("\n"),
      question: `Go on to the ${STAGE_NAMES[nextStage(build) ?? "ship"]}?`,
      recommended: "approve",
      options: {
        approve: option("Approve and continue", "Start the next stage", () => go("route")),
        revise:
          stage !== "contract" &&
          textOption(
            "Revise",
            `Do the ${STAGE_NAMES[stage]} again, with a change`,
            "What should change?",
            (note) => redo(data, context, stage, [note]),
          ),
        amend: AMEND,
        pause: pauseAt("approve"),
      },
    });
  },

  stuck(data, context) {
    const { stage, problems, retry } = data;
    const subject =
      STAGES.indexOf(stage) >= STAGES.indexOf("build") ? "build" : stage.endsWith("plan") && "plan";
    return ask({
      show: `## The ${STAGE_NAMES[stage]} cannot pass\n${problemList(problems)}`,
      question: "How should the build go on?",
      options: {
        retry: option("Check again", "It has been mended", () => go(retry)),
        rework:
          subject &&
          option(`Rework the ${subject}`, "With these problems as its notes", () =>
            redo(data, context, subject, problems),
          ),
        amend: AMEND,
        abandon: textOption(
          "Give it up",
          "Mark it ROLLED-BACK. Undoing its commits is left to you",
          "Why?",
          async (why) => {
            await endBuild(buildOf(data, context), "ROLLED-BACK", `nothing: ${why}`);
            return cancelled(`The build was given up: ${why}`);
          },
        ),
        pause: !(context.run.quick && subject) && pauseAt("stuck"),
      },
    });
  },
} satisfies Steps;
