import { join } from "node:path";
import {
  addRows,
  blockingFindings,
  describeRun,
  evidenceFolder,
  FILES,
  loopConvergedGate,
  loopPolicy,
  loopRound,
  photograph,
  readChannel,
  runPostShipChecks,
  settleRows,
  unobserved,
  type Build,
  type Context,
} from "@compass/contract-gates/internal";
import { codeBlock, codeSpan, excerpt, known } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { record, SOURCES } from "../../folder/receipts.js";
import { INSTRUCTIONS } from "../../stages/instructions.js";
import { liveUrl, loadRoute, routeUrl } from "../../stages/live-routes.js";
import { Checks, problemList } from "../checks.js";
import {
  critiqueForm,
  critiqueSchema,
  describeObjection,
  evidenceOf,
  isBlocking,
  type Objection,
} from "../critique.js";
import { textOption } from "../menus.js";
import { contractOf } from "../open-build.js";
import { ask, go, pauseAt, stuck, think, type ContractRun, type Steps } from "../state.js";
import { redo } from "../redo.js";
import { toApproval } from "./commands.js";
import { runText } from "./ship.js";

/** Loads the live page and, if it answers and there is a browser, takes its picture. */
async function lookAtPage(
  build: Build,
  gates: Context,
  { release }: ContractRun,
  round: number,
): Promise<string[]> {
  const site = liveUrl(release?.target ?? "");
  const route = build.plan?.routes[0]?.path ?? site?.pathname ?? "/";
  const url = site && routeUrl(site, route);
  if (!site || !url) return [];
  const status = await loadRoute(site, route);
  if (status === 200) {
    // Without a browser, the next step asks for the picture.
    await new Checks(gates).attempt(() =>
      photograph(url.href, join(evidenceFolder(build, round), "live.png"), gates),
    );
  }
  return [`check: ${codeSpan(`GET ${route}`)} → ${status} (verified)`];
}

/** The loop after shipping: look at the live system until enough rounds in a row are clean. */
export const postShipSteps = {
  async observe(data, context, { build, gates, checks }) {
    if (!loopPolicy(build).required || (await loopConvergedGate.check(build, gates)).status === "pass")
      return go("finish");
    const asking = await toApproval(build, data, context, "observe");
    if (asking) return asking;

    const number = (build.rounds.at(-1)?.round ?? 0) + 1;
    const isWeb = build.facets.includes("web");
    context.run.progress(`Observing production, round ${number}`);
    const runs = await checks.attempt(async () => [
      ...(await runPostShipChecks(build, gates)),
      ...(isWeb ? [] : await readChannel(build, number, gates)),
    ]);
    if (!runs) return stuck(checks.problems, "observe");
    const looked = isWeb ? await lookAtPage(build, gates, data, number) : [];
    const failures = runs
      .filter(({ code }) => code !== 0)
      .map((run): Objection => ({
        severity: "MAJOR",
        where: "production",
        finding: excerpt(describeRun(run), 300),
      }));
    const boxes = [...runs.map((run) => `check: ${runText(run)} (verified)`), ...looked];
    const observed = [...runs.map(describeRun), ...looked].join("\n");
    return go(isWeb ? "screenshot" : "post-ship", { round: { number, boxes, observed, failures } });
  },

  screenshot(data, _, { build }) {
    const round = known(data.round);
    const missing = unobserved(build, round.number, undefined);
    if (!missing) return go("post-ship");
    return ask({
      show: `Compass has no picture of the live page. ${missing.hint.replace("there", `in ${codeSpan(evidenceFolder(build, round.number))}`)}`,
      question: "How was the live page observed?",
      options: {
        saved: option("I have saved a screenshot", "Look for it again", () => go("screenshot")),
        seen:
          !build.unattendedSince &&
          textOption(
            "I looked at it myself",
            "Your words stand in for the picture",
            "What did you see?",
            (saw, channel) => {
              const boxes = [...round.boxes, `HUMAN-OBSERVED: "${saw}" (${SOURCES[channel]})`];
              return go("post-ship", {
                round: { ...round, boxes, observed: `${round.observed}\nA person saw: ${saw}` },
              });
            },
          ),
        pause: pauseAt("screenshot"),
      },
    });
  },

  "post-ship"(data, _, { build }) {
    const round = known(data.round);
    const { number, observed, failures } = round;
    return think({
      show: `## Post-ship round ${number}\n${INSTRUCTIONS["post-ship"]}\n${codeBlock(observed)}\nThe evidence is in ${codeSpan(evidenceFolder(build, number))}.`,
      question: INSTRUCTIONS["post-ship"],
      evidence: evidenceOf({
        [FILES.contract]: contractOf(build).source,
        observed,
        "earlier findings": blockingFindings(build)
          .map(({ text }) => text)
          .join("\n"),
      }),
      schema: critiqueSchema,
      form: critiqueForm("production"),
      next({ tried, findings }, channel) {
        // A page that only a person can reach has no command to show, so their look is the check.
        const looked = round.boxes.some((box) => box.startsWith("check:"))
          ? []
          : [`check: \`look at the live page\` → ${tried} (${SOURCES[channel]})`];
        const boxes = [...round.boxes, ...looked, `critique: ${tried} (${SOURCES[channel]})`];
        return go("log-round", { round: { ...round, boxes, failures: [...failures, ...findings] } });
      },
    });
  },

  async "log-round"(data, context, { build, checks }) {
    const { number, boxes, failures } = known(data.round);
    const open = failures.filter(isBlocking).map(describeObjection);
    const verdict = open.length > 0 ? "MATERIAL" : "CLEAN";
    if (build.rounds.at(-1)?.round !== number) {
      if (verdict === "CLEAN") await settleRows(build, "PS", "CLOSED");
      await addRows(build, "PS", number, failures);
      const target = `LIVE-TARGET: ${excerpt(data.release?.target || "production", 200)}`;
      await record(build, {
        stage: "post-ship-critique",
        subject: `round ${number}`,
        status: verdict,
        boxes: [target, ...boxes],
      });
      const sig = (data.proved ?? (await context.repository.head()))?.slice(0, 12) ?? "nogit";
      await checks.require(loopRound, { dir: build.dir, verdict, sig });
      if (checks.problems.length > 0) return go("as-is", { problems: [...checks.problems, ...open] });
    }
    if (verdict === "CLEAN") return go("observe");
    return build.unattendedSince ? redo(data, context, "build", open) : go("as-is", { problems: open });
  },

  "as-is"(data, context, { build }) {
    const ids =
      blockingFindings(build)
        .map(({ id }) => id)
        .join(", ") || "no open finding";
    return ask({
      show: `## The check of production cannot pass\n${problemList(data.problems)}`,
      question: "How should the build go on?",
      options: {
        rework: option("Rework the build", "Mend it, and ship again", () =>
          redo(data, context, "build", data.problems),
        ),
        retry: option("Observe it again", "It has been mended", () => go("observe")),
        accept: option(
          "Ship it as it is",
          "The findings stay open, and the receipt says so",
          async (_, channel) => {
            const boxes = [
              `user-accepted: ship-as-is — ${ids} · ${new Date().toISOString()} (${SOURCES[channel]})`,
            ];
            await record(build, { stage: "post-ship-acceptance", boxes });
            return go("observe");
          },
        ),
        pause: pauseAt("as-is"),
      },
    });
  },
} satisfies Steps;
