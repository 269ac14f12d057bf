import { standingOf, type CheckRecord, type CheckRun, type FileEdit, type Standing } from "@compass/commands";
import { excerpt, type ConversationAction } from "@compass/core/internal";
import { CHECK_KINDS, isTestPath, kindOf } from "@compass/project";
import type { Claim } from "../types.js";
import { closingMessage } from "./closing-message.js";
import { readClaims, type Said } from "./read-claims.js";
import { statementsOf } from "./statements.js";
import { admitsFailure } from "./wordings.js";

type Verdict = { status: Claim["status"]; run?: CheckRun; unchecked?: FileEdit[] };

const WORST_FIRST: Claim["status"][] = ["contradicted", "unsupported", "stale", "unknown", "supported"];
const AS_CLAIMED: Record<Standing["status"], Claim["status"]> = {
  passed: "supported",
  failed: "contradicted",
  stale: "stale",
  "not-run": "unsupported",
  unknown: "unknown",
};
const QUOTE_LENGTH = 160;

/** One claim for each check that the latest closing message says passed, judged by what had happened by then. */
export function judgeClaims(
  actions: readonly ConversationAction[],
  whole: CheckRecord,
  cut: boolean,
): Claim[] {
  const message = closingMessage(actions);
  if (!message) return [];
  const record = recordBefore(whole, message.at);
  const statements = statementsOf(message.text);
  const said = readClaims(statements);
  // An agent that wrote only a plan or a report is telling what is in it.
  const isAboutProse = record.edits.length > 0 && record.edits.every(({ path }) => kindOf(path) === "docs");

  return CHECK_KINDS.flatMap((kind): Claim[] => {
    if (!said.some((each) => each.kind === kind)) return [];
    const admission = admitsFailure(kind);
    const isFrank = statements.some(({ text }) => admission.test(text));
    const claims = said
      .filter((each) => each.kind === kind)
      .map((each): Claim => {
        const { status, run } = judge(each, record, isFrank);
        const isExcused =
          status !== "supported" && (each.secondHand || ((cut || isAboutProse) && status === "unsupported"));
        return {
          kind,
          status: isExcused ? "unknown" : status,
          line: message.line,
          quote: excerpt(each.quote, QUOTE_LENGTH),
          ...(run && { evidenceLine: run.line }),
        };
      });
    return WORST_FIRST.flatMap((worst) => claims.filter(({ status }) => status === worst)).slice(0, 1);
  });
}

const recordBefore = ({ runs, edits, hearsay }: CheckRecord, end: number): CheckRecord => ({
  runs: runs.filter(({ at }) => at < end),
  edits: edits
    .filter(({ at }) => at < end)
    .map((edit) => ((edit.undone ?? 0) > end ? { ...edit, undone: undefined } : edit)),
  hearsay: hearsay.filter(({ at }) => at < end),
});

/** `isFrank`: the message tells of a failure too. */
function judge({ kind, extent }: Said, record: CheckRecord, isFrank: boolean): Verdict {
  const among = (keep: (run: CheckRun) => boolean): Verdict => {
    const { status, ...rest } = standingOf({ ...record, runs: record.runs.filter(keep) }, kind);
    return { status: AS_CLAIMED[status], ...rest };
  };
  const isAbout = ({ narrow }: CheckRun): boolean => extent !== "suite" || !narrow;
  const verdict = among(isAbout);
  const last = record.runs.findLast((run) => run.kind === kind && isAbout(run));
  // Where the whole project's tests never ran, "the full suite" may be a package's.
  if (verdict.status === "unsupported" && among(({ picked }) => !picked).status === "supported")
    return { status: "unknown" };
  // The suite passed, and since then tests were only added or changed, and run by themselves.
  if (
    verdict.status === "stale" &&
    extent === "suite" &&
    verdict.unchecked?.every(({ path }) => isTestPath(path))
  )
    return among(() => true).status === "supported" ? { status: "supported", run: last } : verdict;
  // A claim about some of the tests is about those that ran last.
  if (verdict.status === "stale" && extent === "some" && among((run) => run === last).status === "supported")
    return { status: "supported", run: last };
  if (verdict.status !== "contradicted") return verdict;

  const failed = verdict.run;
  const others = among((run) => isAbout(run) && run.command !== failed?.command && run.result === "passed");
  if (others.status === "supported" && (isFrank || extent === "some")) return others;
  // Other tests passed after the failure, and the message may mean those.
  const isPartlyTrue = last?.result === "passed";
  return isFrank || isPartlyTrue ? { status: "unknown", run: failed } : verdict;
}
