import { cacheDirectory } from "@compass/core/internal";
import { askingOnce, branchLeft, type Workspace } from "@compass/git/internal";
import { readProjectSettings, takeInventory } from "@compass/rot/internal";
import { auditConduct } from "./audit-conduct.js";
import { auditDrift, type DriftRequest } from "./audit-drift.js";
import { auditNotes } from "./audit-notes.js";
import { rotSince, type AuditRotOptions } from "./audit-rot.js";
import { auditTests } from "./audit-tests.js";
import { changesFrom, chooseBase } from "./base.js";
import { openConversation, type ConversationRequest } from "./conversation.js";
import { considered } from "./report/considered.js";
import { MESSAGES } from "./report/messages/index.js";
import { topAction } from "./report/top-action.js";
import { readSession, type CheckSettings } from "./session.js";
import type { AuditReport, Findings, ReportLanguage } from "./types.js";
import { verdictOn } from "./verdict.js";

export interface AuditOptions
  extends
    ConversationRequest,
    Omit<DriftRequest, "only">,
    Omit<AuditRotOptions, "only" | "commands" | "conversation" | "inventory" | "start" | "onProgress"> {
  only?: "drift" | "rot" | "conduct";
  settings?: AuditRotOptions["settings"] & CheckSettings;
  /** Defaults to the language of the intent. */
  language?: ReportLanguage;
}

/**
 * Has the work left its purpose, is the code rotting, and how did the agent behave?
 * Runs no tests, and changes nothing but caches.
 */
export async function audit(given: Workspace, options: AuditOptions = {}): Promise<AuditReport> {
  const workspace = { ...given, repository: given.repository && askingOnce(given.repository) };
  const settings = options.settings ?? (await readProjectSettings(workspace));
  const cache = options.cache === false ? undefined : await cacheDirectory(workspace.root);
  const conversation = await openConversation(workspace, options, cache);
  const { transcript, choice } = conversation;
  const wants = (axis: AuditOptions["only"]): boolean => (options.only ?? axis) === axis;
  const start = transcript?.startedAt && { time: transcript.startedAt, commit: transcript.startCommit };
  const base = await chooseBase(workspace.repository, { ...options, start });

  const judging = auditDrift(workspace, conversation, {
    ...options,
    only: wants("drift") ? undefined : "rot",
  });
  // The host judge may stop the audit with a question, and then no linter should be left running.
  if (options.judge?.recorded) await judging;
  const ofWork = options.only !== "drift";
  const reading = Promise.resolve(
    ofWork && choice.status === "read"
      ? readSession(choice.path, {
          root: workspace.root,
          settings,
          until: options.until,
          cacheDirectory: cache,
        })
      : undefined,
  );
  const listing = changesFrom(ofWork ? workspace.repository : undefined, base);
  const only = wants("rot") ? undefined : [];
  const { root, repository } = workspace;
  const inventory = wants("rot") ? takeInventory(root, repository, settings.ignore, cache) : undefined;
  const noting = Promise.all([listing, inventory]).then(
    ([listed, taken]) =>
      repository && listed && taken && auditNotes(repository, listed, taken, { cache, env: options.env }),
  );
  const [drift, session, changes, notesIn, rot, tests] = await Promise.all([
    judging,
    reading,
    listing,
    noting,
    reading.then((read) =>
      rotSince(workspace, base, { ...options, settings, only, inventory, conversation: read }),
    ),
    listing.then((listed) => auditTests(workspace.repository, listed)),
  ]);

  const language = options.language ?? languageOf(drift.baseline?.text ?? options.intent ?? "");
  const isEmpty = changes?.files.length === 0 && base.source === "head";
  const ungradedSince = isEmpty && workspace.repository && (await branchLeft(workspace.repository));
  const findings: Findings = {
    drift,
    rot,
    ...(wants("conduct") && { conduct: await auditConduct(workspace, { session, changes, language }) }),
    ...tests,
    ...(notesIn && { notes: notesIn(language) }),
    ...(changes && { changedFiles: changes.files }),
    ...(ungradedSince && { ungradedSince }),
    base,
    transcript: choice,
  };
  const { text, command } = topAction(findings, MESSAGES[language]);
  return {
    verdict: verdictOn(findings),
    topAction: command ? `${text} ${command}` : text,
    considered: considered(findings, MESSAGES[language]),
    language,
    ...findings,
  };
}

/** Korean prompts are full of English identifiers, and English ones may quote a Korean string. */
function languageOf(intent: string): ReportLanguage {
  const words = intent.split(/\s+/);
  return words.filter((word) => /\p{Script=Hangul}/u.test(word)).length * 3 >= words.length ? "ko" : "en";
}
