import {
  addRows,
  FILES,
  secretsGate,
  settleRows,
  updateRow,
  type Build,
} from "@compass/contract-gates/internal";
import { codeSpan, digest, plural } from "@compass/core/internal";
import { option, type Evidence } from "@compass/flow/internal";
import { footprintTest } from "@compass/project";
import { risksOf } from "../../brief/summary.js";
import { readCopy } from "../../folder/locked-copy.js";
import { record, SOURCES } from "../../folder/receipts.js";
import { diffBlock, diffsOf } from "../../stages/changes.js";
import { INSTRUCTIONS, REVIEWS, STAGE_NAMES, type Review } from "../../stages/instructions.js";
import { problemList } from "../checks.js";
import { critiqueForm, critiqueSchema, describeObjection, evidenceOf, isBlocking } from "../critique.js";
import { textOption } from "../menus.js";
import { buildOf, contractOf } from "../open-build.js";
import { workOf } from "../own-work.js";
import {
  ask,
  go,
  pauseAt,
  stuck,
  think,
  type ContractRun,
  type ContractStep,
  type Next,
  type StepContext,
  type Steps,
} from "../state.js";
import { redo } from "../redo.js";
import { AMEND } from "./amend.js";

/** The most steps of a plan that a quick run does not have reviewed. */
const SMALL_PLAN = 3;

type Progress = NonNullable<ContractRun["reviews"][Review]>;

const newProgress = (stage: Review, round = 0): Progress => ({
  round,
  left: REVIEWS[stage].cap,
  streak: 0,
  open: [],
  boxes: [],
});

export const progressOf = ({ reviews }: ContractRun, stage: Review): Progress =>
  reviews[stage] ?? newProgress(stage);

export const withProgress = (
  data: ContractRun,
  stage: Review,
  change: Partial<Progress>,
): Partial<ContractRun> => ({
  reviews: { ...data.reviews, [stage]: { ...progressOf(data, stage), ...change } },
});

const reviewOf = ({ stage }: ContractRun): Review =>
  stage === "review-contract" || stage === "review-plan" ? stage : "review-build";

/** Appends a review's receipt. Should the stage come round again, it starts with all its rounds. */
export async function closeReview(
  data: ContractRun,
  build: Build,
  stage: Review,
  more: string[],
): Promise<Next> {
  const { boxes, round } = progressOf(data, stage);
  await record(build, { stage, boxes: [...boxes, ...more] });
  return go("passed", withProgress(data, stage, newProgress(stage, round)));
}

/** The diff from the last contract that passed its review, if this is another. */
async function amendmentOf(build: Build): Promise<string | undefined> {
  const { receipts, checksum } = build;
  const review = receipts.of("review-contract").findLast(({ passed }) => passed);
  const reviewed = receipts
    .of("contract")
    .findLast(({ clean, line }) => clean && review && line < review.line);
  const before =
    reviewed?.checksum?.value === checksum ? undefined : await readCopy(build, reviewed?.checksum?.value);
  return before && diffBlock(FILES.contract, before, contractOf(build).source);
}

/** What a round reviews. */
async function subjectOf(
  data: ContractRun,
  context: StepContext,
  build: Build,
  stage: Review,
): Promise<Evidence[]> {
  return [
    ...evidenceOf({
      [FILES.contract]: contractOf(build).source,
      [FILES.plan]: stage === "review-contract" ? undefined : build.plan?.source,
    }),
    ...(stage === "review-build"
      ? await diffsOf(context.repository, await workOf(data, context, build))
      : []),
  ];
}

/** Why a quick run can do without this review, if it can. The result is always reviewed. */
function whyNeedless(
  { notes, reviews, touches }: ContractRun,
  build: Build,
  stage: Review,
): string | undefined {
  if (stage === "review-build" || reviews[stage] || notes[stage]?.length) return undefined;
  if (risksOf(contractOf(build)).length > 0) return undefined;
  const reason = "the contract names no risk";
  if (stage === "review-contract") return reason;
  const steps = build.plan?.fullSteps ?? [];
  const isSmall =
    steps.length <= SMALL_PLAN && steps.flatMap(({ files }) => files).every(footprintTest(touches));
  return isSmall ? `${reason}, and the plan has ${plural(steps.length, "step")} within its files` : undefined;
}

const round =
  (stage: Review): ContractStep =>
  async (data, context, { build }) => {
    const { quick } = context.run;
    const { prefix, subject } = REVIEWS[stage];
    const clean = quick ? 1 : REVIEWS[stage].clean;
    const before = progressOf(data, stage);
    const needless = quick && whyNeedless(data, build, stage);
    if (needless)
      return go("reviewed", withProgress(data, stage, { boxes: [`no review was held: ${needless}`] }));

    const amendment = stage === "review-contract" ? await amendmentOf(build) : undefined;
    const shown = [
      ...(await subjectOf(data, context, build, stage)),
      ...evidenceOf({ "the amendment, which is what to review": amendment }),
    ];
    const seen = digest(JSON.stringify(shown));
    // Nothing was mended, so another round could only find the same.
    if (quick && before.open.length > 0 && seen === before.seen) return go("findings");

    const number = before.round + 1;
    const question = INSTRUCTIONS[amendment ? "amendment" : stage];
    return think({
      show: `## ${stage}, round ${number}\n${question}\n\nThe build is in ${codeSpan(build.dir)}.`,
      question,
      evidence: [
        ...shown,
        ...evidenceOf({
          "earlier findings": before.open.map(describeObjection).join("\n"),
          notes: data.notes[stage]?.join("\n"),
        }),
      ],
      schema: critiqueSchema,
      form: critiqueForm(`the ${subject}`),
      async next({ tried, findings }, channel) {
        const open = findings.filter(isBlocking);
        if (open.length === 0) await settleRows(build, prefix, "CLOSED");
        await addRows(build, prefix, number, findings);
        const [left, streak] = [before.left - 1, open.length > 0 ? 0 : before.streak + 1];
        const outcome = open.length > 0 ? `had ${plural(open.length, "blocking finding")}` : "was clean";
        const boxes = [
          ...before.boxes,
          `round ${number}${amendment ? ", of the amendment alone," : ""} ${outcome}. Tried: ${tried} (${SOURCES[channel]})`,
        ];
        const change = withProgress(data, stage, { round: number, left, streak, open, boxes, seen });
        if (streak >= clean) return go("reviewed", change);
        if (left <= 0) return go("findings", change);
        if (open.length === 0) return go(stage, change);
        // Only a person may change the contract.
        return subject === "contract"
          ? go("findings", change)
          : redo(data, context, subject, open.map(describeObjection), change);
      },
    });
  };

export const reviewSteps = {
  "review-contract": round("review-contract"),
  "review-plan": round("review-plan"),
  "review-build": round("review-build"),

  findings(data, context) {
    const stage = reviewOf(data);
    const { subject, prefix, cap } = REVIEWS[stage];
    const { open, boxes, left } = progressOf(data, stage);
    const notes = open.map(describeObjection);
    const oneMore = withProgress(data, stage, { left: Math.max(left, 1) });
    return ask({
      show: `## The ${STAGE_NAMES[stage]} ${left <= 0 ? `has not settled in its ${cap} rounds` : "has findings"}\n${notes.length > 0 ? problemList(notes) : ""}`,
      question: "How should the build go on?",
      options: {
        mend:
          notes.length > 0 &&
          option(
            subject === "contract" ? "Amend the contract" : `Rework the ${subject}`,
            "Answer the findings, then review it again",
            () =>
              subject === "contract"
                ? go("reopen", {
                    ...oneMore,
                    amendment: { reason: `Answers ${stage}` },
                    revision: notes.join("\n"),
                  })
                : redo(data, context, subject, notes, oneMore),
          ),
        again:
          !context.run.quick &&
          option("Review it again", "One more round, as it stands", () => go(stage, oneMore)),
        overrule: textOption(
          "Overrule the review",
          "Go on as it is. The result says so",
          "Why may it stand?",
          async (why, channel) => {
            await settleRows(buildOf(data, context), prefix, "N/A — overruled");
            const box = `${plural(open.length, "open finding")} overruled: user-signed · ${why} (${SOURCES[channel]})`;
            return go("reviewed", withProgress(data, stage, { boxes: [...boxes, box] }));
          },
        ),
        amend: subject !== "contract" && AMEND,
        pause: pauseAt("findings"),
      },
    });
  },

  async reviewed(data, _, { build, checks }) {
    const stage = reviewOf(data);
    if (stage === "review-build") return go("ci");
    if (stage === "review-plan") await checks.gate(secretsGate, { root: build.root, paths: [build.dir] });
    if (checks.problems.length > 0) return stuck(checks.problems, "reviewed");
    if (stage === "review-plan") await updateRow(build, { status: "plan-LOCKED" });
    return closeReview(data, build, stage, checks.boxes);
  },
} satisfies Steps;
