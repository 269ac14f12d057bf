import { askCi, backfillReconGate, greenCiGate, SEAMS, type Build } from "@compass/contract-gates/internal";
import { bulletList } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { provedIn } from "../../brief/summary.js";
import { SOURCES } from "../../folder/receipts.js";
import { NOT_VERIFIED, unverifiedIn } from "../../folder/unverified.js";
import { placeholderError } from "../../spec/text.js";
import { problemList } from "../checks.js";
import { textOption } from "../menus.js";
import { contractOf } from "../open-build.js";
import { hasMoved } from "../own-work.js";
import {
  ask,
  askText,
  go,
  pauseAt,
  stuck,
  type ContractRun,
  type ContractStepId,
  type Next,
  type Steps,
} from "../state.js";
import { redo } from "../redo.js";
import { closeReview, progressOf, withProgress } from "./reviews.js";

const STAGE = "review-build";
/** These read what the receipt records, so they run once it is written. */
const READ_THE_RECEIPT = [greenCiGate, backfillReconGate];

const CI_STATES = { failed: "reports a failure", pending: "has not finished", none: "has run nothing" };

const goWithBox = (data: ContractRun, to: ContractStepId, box: string): Next =>
  go(to, withProgress(data, STAGE, { boxes: [...progressOf(data, STAGE).boxes, box] }));

const needsBackfillRecord = (build: Build): boolean =>
  Boolean(
    contractOf(build).enablingHeader("backfill") ?? contractOf(build).enablingHeader("destructive-backfill"),
  );

/** The end of review-build: CI, the backfill's tie-out, and a signature. */
export const signOffSteps = {
  async ci(data, context, { build, gates, checks }) {
    if (!contractOf(build).enablingHeader("ci")) {
      const box = `${data.scan?.ci} was not asked about this commit, as Compass does not push ${NOT_VERIFIED}`;
      return data.scan?.ci ? goWithBox(data, "backfill", box) : go("backfill");
    }
    context.run.progress("Asking GitHub for CI's state");
    const ci = await checks.attempt(() => askCi(build, gates));
    if (!ci) return go("ci-wait", { problems: checks.problems, ciFailed: false });
    const [commit, names] = [ci.commit.slice(0, 12), ci.names.join(", ")];
    if (ci.state === "passed")
      return goWithBox(data, "backfill", `green-ci: ${commit} passed, as GitHub reports (verified)`);
    const problems = [`CI ${CI_STATES[ci.state]} for ${commit}${names && `: ${names}`}.`];
    return go("ci-wait", { problems, ciFailed: ci.state === "failed" });
  },

  "ci-wait": (data, context) =>
    ask({
      show: `## CI is not known to be green\n${problemList(data.problems)}\nCompass does not push.`,
      question: "How should the build go on?",
      options: {
        retry: option("Ask again", "It is pushed, and CI has finished", () => go("ci")),
        attest:
          !data.ciFailed &&
          textOption(
            "It passed elsewhere",
            "Name the run. The result says that Compass did not see it",
            "Which run?",
            (name, channel) =>
              goWithBox(data, "backfill", `green-ci: passed in ${name} (${SOURCES[channel]})`),
          ),
        rework: option("Rework the build", "Mend what CI found", () =>
          redo(data, context, "build", data.problems),
        ),
        pause: pauseAt("ci-wait"),
      },
    }),

  backfill: (data, _, { build }) =>
    needsBackfillRecord(build)
      ? askText({
          question:
            "Compare the rows that it filled in with their source. What were the count and the checksum on each side?",
          check: (text) =>
            placeholderError(text) ??
            (/\bcounts?\b/i.test(text) && /\b(?:check)?sums?\b/i.test(text)
              ? undefined
              : 'name both, as in "count 1204 = 1204, checksum 9f3a = 9f3a"'),
          next: (text, channel) =>
            goWithBox(data, "sign-off", `backfill-recon: ${text} (${SOURCES[channel]})`),
        })
      : go("sign-off"),

  async "sign-off"(data, context, { build, checks }) {
    // What was reviewed is no longer what is there.
    if (await hasMoved(data, context, build))
      return go("route", withProgress(data, STAGE, { streak: 0, boxes: [] }));
    for (const gate of SEAMS[STAGE]) if (!READ_THE_RECEIPT.includes(gate)) await checks.gate(gate, build);
    if (checks.problems.length > 0) return stuck(checks.problems, "sign-off");
    const close = (box: string): Promise<Next> => closeReview(data, build, STAGE, [...checks.boxes, box]);
    if (build.unattendedSince) return close("auto-closed: the review settled, and every gate passed");
    return ask({
      show: [
        context.run.quick ? "## The result" : "## review-build",
        bulletList([
          ...new Set([
            ...unverifiedIn(build),
            ...(context.run.quick ? provedIn(contractOf(build), data.proof) : data.proof),
          ]),
          ...progressOf(data, STAGE).boxes,
        ]),
      ].join("\n"),
      question: `Sign off ${context.run.quick ? "the commit " : ""}${data.proved?.slice(0, 12)}?`,
      options: {
        sign: option("Sign it off", "It is what the contract asked for", (_, channel) =>
          close(`sign-off: ${SOURCES[channel]}`),
        ),
        rework: textOption("Rework the build", "Say what is wrong", "What should change?", (note) =>
          redo(data, context, "build", [note]),
        ),
        pause: pauseAt("sign-off"),
      },
    });
  },
} satisfies Steps;
