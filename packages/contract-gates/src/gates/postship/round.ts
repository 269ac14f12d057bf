import { join } from "node:path";
import { updateText } from "@compass/core/internal";
import { badArgument, defineCheck, EXAMPLE_DIR, oneOf } from "../../define.js";
import { ARROW, beginsWith, isReal } from "../../markdown/values.js";
import { locateBuild, readBuild, type Build } from "../../model/build.js";
import { withRound, type Round } from "../../model/loop-log.js";
import type { Receipt } from "../../model/receipts.js";
import { blockingFindings } from "../../model/review-ledger.js";
import { FILES } from "../../state/files.js";
import { finding, judge, pass, type Finding, type Verdict } from "../../verdict.js";
import { unobserved } from "./observation.js";
import { loopPolicy } from "./required.js";

type Attempt = Pick<Round, "round" | "verdict" | "sig">;

const CHECK = new RegExp(`\`([^\`]+)\`\\s*${ARROW}(.*)`);
const TIME_BUDGET = /(\d+(?:\.\d+)?) ?(h|hrs?|hours?|min|minutes?)\b/i;
const ASK = "Stop, and ask a person how to go on.";

export const loopRound = defineCheck({
  name: "loop-round",
  usage: "DIR postship CLEAN|MATERIAL --sig SHA12|nogit",
  example: `${EXAMPLE_DIR} postship CLEAN --sig 3f9a1c07be42`,
  summary: "Log a post-ship round, if it has its evidence and the loop is getting somewhere.",
  evidence: "attested",
  parse({ words: [dir = "", loop = "", word = ""], flags }, context) {
    oneOf("The loop", loop, ["postship"]);
    const verdict = oneOf("The verdict", word, ["CLEAN", "MATERIAL"]);
    const sig = flags.sig?.toLowerCase() ?? "";
    if (!/^(?:[\da-f]{12}|nogit)$/.test(sig))
      throw badArgument(
        `--sig cannot be "${sig}".`,
        "Give the first 12 digits of the shipped commit, or nogit.",
      );

    return { dir: locateBuild(dir, context.cwd).dir, verdict, sig };
  },
  async check({ dir, verdict, sig }, context) {
    let outcome: Verdict = pass();
    await updateText(join(dir, FILES.loopLog), (log = "") => {
      // Read again under the lock, so that two callers cannot both log the same round.
      const build = readBuild(dir, context);
      const round = (build.rounds.at(-1)?.round ?? 0) + 1;
      outcome = judge(
        objections(build, { round, verdict, sig }, context.now()),
        `round ${round} is ${verdict}`,
      );
      const blocking = blockingFindings(build).length;
      return outcome.status === "pass"
        ? withRound(log, { round, verdict, sig }, blocking, context.now())
        : undefined;
    });
    return outcome;
  },
});

function objections(build: Build, attempt: Attempt, now: Date): (Finding | false | undefined)[] {
  const { round, verdict } = attempt;
  const { cap } = loopPolicy(build);
  const last = build.rounds.at(-1);
  const log = last ?? build.at(FILES.loopLog);
  const receipt = receiptOf(build, round);
  const shippedSince = (line = Infinity): boolean =>
    build.receipts.of("ship").some((ship) => ship.passed && ship.line > line);
  const stall = stallOf(build.rounds, attempt);
  return [
    round > cap && finding(log, `round ${round} is past the cap of ${cap}`, ASK),
    overBudget(build, now),
    ...(receipt
      ? receiptObjections(receipt, verdict)
      : [
          finding(
            build.receipts,
            `round ${round} has no receipt`,
            `Append \`## RECEIPT — post-ship-critique · round ${round} · ${verdict}\`.`,
          ),
        ]),
    unobserved(build, round, receipt),
    ...(verdict === "CLEAN"
      ? blockingFindings(build).map((row) =>
          finding(
            row,
            `the round cannot be clean while ${row.id} is open`,
            "Close it, or log the round as MATERIAL.",
          ),
        )
      : [
          !build.findings.some((row) => row.round === round) &&
            finding(
              build.at(FILES.reviewLedger),
              "a MATERIAL round has no finding",
              `Add a PS-${round}-1 row.`,
            ),
        ]),
    last?.verdict === "MATERIAL" &&
      !shippedSince(receiptOf(build, last.round)?.line) &&
      finding(
        log,
        "nothing was shipped since the last MATERIAL round",
        "Ship the fix, and append its ship receipt.",
      ),
    stall !== undefined && finding(log, `the loop has stalled: ${stall}`, ASK),
  ];
}

const receiptOf = ({ receipts }: Build, round: number): Receipt | undefined =>
  receipts.of("post-ship-critique").findLast(({ subject }) => subject.toLowerCase() === `round ${round}`);

function receiptObjections(receipt: Receipt, verdict: Round["verdict"]): (Finding | false)[] {
  const hasCheck = receipt.boxes.some(
    ({ ticked, label }) => ticked && CHECK.exec(label)?.slice(1).every(isReal),
  );
  return [
    !beginsWith(receipt.status, verdict) &&
      finding(receipt, `the round's receipt does not say ${verdict}`, "Log the verdict that it gives."),
    ...receipt.boxes.map((box) => !box.ticked && finding(box, "this box is open", "Do it, then tick it.")),
    !hasCheck &&
      finding(
        receipt,
        "the receipt shows no command and its output",
        "Add a box like - [x] check: `<command>` → <output>.",
      ),
  ];
}

function stallOf(rounds: readonly Round[], { verdict, sig }: Attempt): string | undefined {
  const [a, b, c] = rounds.slice(-3).map((round) => round.sig);
  if (a === c && b === sig && a !== b) return "it goes back and forth between two commits";
  if (verdict !== "MATERIAL") return undefined;
  if (sig !== "nogit") return sig === rounds.at(-1)?.sig ? "MATERIAL again on the same commit" : undefined;
  return rounds.some((round) => round.verdict === "MATERIAL" && round.sig === sig)
    ? "MATERIAL twice, with no commit to show progress"
    : undefined;
}

/** As in `4 hours`. */
export function minutesAllowed({ contract }: Build): number | undefined {
  const [, amount, unit = ""] = TIME_BUDGET.exec(contract?.header("budget")?.value ?? "") ?? [];
  return amount ? Number(amount) * (/^h/i.test(unit) ? 60 : 1) : undefined;
}

/** The share of its `budget` that an unattended run has used. Only time can be measured: from `.auto-mode`. */
export function budgetSpent(build: Build, now: Date): number | undefined {
  const { unattendedSince } = build;
  const minutes = minutesAllowed(build);
  if (minutes === undefined || !unattendedSince) return undefined;
  return (now.getTime() - unattendedSince.getTime()) / Math.max(minutes * 60_000, 1);
}

function overBudget(build: Build, now: Date): Finding | undefined {
  const budget = build.contract?.header("budget");
  return budget && (budgetSpent(build, now) ?? 0) >= 1
    ? finding(budget, "the unattended run has spent its budget", ASK)
    : undefined;
}
