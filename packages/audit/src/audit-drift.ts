import { checkIntentDrift, type IntentDriftOptions } from "@compass/drift/intent";
import type { Workspace } from "@compass/git";
import type { Conversation } from "./conversation.js";
import { turnsOf } from "./history.js";
import { lockedContract } from "./locked-contract.js";
import type { Findings, ProgressEvent, SkippedDrift } from "./types.js";

/** How far back turns are looked for, however few are found. */
const HISTORY_BYTES = 32 * 1024 * 1024;

export interface DriftRequest extends Omit<IntentDriftOptions, "root" | "repository" | "history"> {
  only?: "drift" | "rot";
  /** Leaves out later turns, so that a question stays the same while the conversation goes on. */
  until?: Date;
  onProgress?(event: ProgressEvent): void;
}

const SKIPPED: SkippedDrift = {
  severity: "INSUFFICIENT",
  code: "not-requested",
  score: null,
  judge: "builtin",
  rationale: "Drift was not asked for.",
  citations: [],
  baseline: null,
  passedOver: [],
};

export async function auditDrift(
  workspace: Workspace,
  { transcript, choice }: Conversation,
  request: DriftRequest,
): Promise<Findings["drift"]> {
  if (request.only === "rot") return SKIPPED;
  const { root, cwd, repository } = workspace;
  request.onProgress?.({ step: "drift", state: "started" });
  const reading = transcript?.backwards({ maxBytes: HISTORY_BYTES, turnsOnly: true });
  const history = reading && turnsOf(reading, { root, sessionCwd: transcript?.cwd }, request.until);
  const drift = await checkIntentDrift({
    ...request,
    root,
    cwd,
    repository,
    history,
    contract: () => lockedContract(workspace),
  });
  request.onProgress?.({ step: "drift", state: "done" });

  if (drift.severity === "INSUFFICIENT") {
    return choice.status === "unavailable" ? { ...drift, rationale: choice.reason } : drift;
  }
  const bounded = drift.window.bounded || Boolean(reading?.bounded || reading?.subagentsBounded);
  return { ...drift, window: { ...drift.window, bounded } };
}
