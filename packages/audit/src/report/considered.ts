import { literal } from "@compass/core/internal";
import { definitionOf, few, namesIn, type RotReport } from "@compass/rot/internal";
import type { Findings } from "../types.js";
import type { Messages } from "./messages/en.js";
import { requestedSignals } from "./rot-section.js";

/** The audit trail: what was looked at and let pass, and what could not be looked at. */
export function considered(findings: Findings, say: Messages): string[] {
  const notes = [
    ...driftNotes(findings, say),
    ...signalNotes(findings.rot, say),
    ...rotCaveats(findings.rot, say),
    ...conductNotes(findings, say),
    ...testNotes(findings, say),
  ];
  return notes.length > 0 ? notes : [say.considered.allOver];
}

/** The part of that which a short report must not leave out, since it bears on how far a pass can be trusted. */
export function cautions(findings: Findings, say: Messages): string[] {
  const { rot, conduct } = findings;
  const unchecked = requestedSignals(rot).filter((name) => rot.signals[name].severity === "UNAVAILABLE");
  return [
    ...unchecked.map((name) => `${definitionOf(name).label} (${say.rot.unchecked})`),
    ...uncheckedByLinters(rot, say),
    ...unseenCode(rot, say),
    ...doubtsOnSource(findings, say),
    ...(conduct?.firstLine ? [say.considered.conductBounded(conduct.firstLine)] : []),
    ...testNotes(findings, say),
  ];
}

function conductNotes({ conduct }: Findings, say: Messages): string[] {
  if (!conduct) return [`${say.axes.conduct} (${say.considered.notRequested})`];
  const { notChecked, firstLine } = conduct;
  return [
    ...(notChecked.length > 0
      ? [`${say.axes.conduct} (${say.rot.unchecked}: ${notChecked.join(", ")})`]
      : []),
    ...(firstLine ? [say.considered.conductBounded(firstLine)] : []),
  ];
}

function driftNotes(findings: Findings, say: Messages): string[] {
  const { drift } = findings;
  const notes: string[] = [];
  if (drift.severity === "INSUFFICIENT") {
    const why = drift.code === "not-requested" ? say.considered.notRequested : say.rot.unchecked;
    notes.push(`${say.axes.drift} (${why})`);
  } else {
    if (drift.severity === "SAFE")
      notes.push(`${say.axes.drift} (${say.considered.below(drift.score.toFixed(2))})`);
    if (drift.window.bounded)
      notes.push(say.considered.bounded(drift.timeline[0]?.line ?? drift.window.firstLine));
  }
  for (const { path, reason } of drift.passedOver)
    notes.push(say.considered.specPassedOver(literal(path), say.considered.specReasons[reason]));
  return [...notes, ...doubtsOnSource(findings, say)];
}

function doubtsOnSource({ drift, transcript }: Findings, say: Messages): string[] {
  const notes = drift.fallback ? [say.considered.fallback(drift.fallback.judge, drift.fallback.reason)] : [];
  if (transcript.status === "read") {
    if (transcript.missingSession)
      notes.push(say.considered.missingSession(literal(transcript.missingSession)));
    if (transcript.others.length > 0) notes.push(say.considered.otherTranscripts(few(transcript.others)));
  }
  return notes;
}

function signalNotes(rot: RotReport, say: Messages): string[] {
  const requested = requestedSignals(rot);
  if (requested.length === 0) return [`${say.axes.rot} (${say.considered.notRequested})`];
  return namesIn(rot.signals).flatMap((name) => {
    const signal = rot.signals[name];
    const note = (text: string): string[] => [`${definitionOf(name).label} (${text})`];
    if (!requested.includes(name)) return note(say.considered.notRequested);
    if (signal.severity === "UNAVAILABLE") return note(say.rot.unchecked);
    return signal.severity === "SAFE" ? note(definitionOf(name).words(signal, say.pick).measure) : [];
  });
}

function testNotes(findings: Findings, say: Messages): string[] {
  const { rot, weakenedTests, unparsedTests, unreadTests, changedFiles } = findings;
  if (changedFiles?.length === 0) return [say.considered.empty];
  if (weakenedTests === null) return requestedSignals(rot).length > 0 ? [say.weakened.noBase] : [];
  const unparsed = unparsedTests.map(({ path, line }) => (line ? `${path}:${line}` : path));
  return [
    ...(unparsed.length > 0 ? [say.weakened.unparsed(few(unparsed))] : []),
    ...(unreadTests ? [say.weakened.unread(few(unreadTests))] : []),
  ];
}

/** What the signals that were collected leave out. */
export function rotCaveats(rot: RotReport, say: Messages): string[] {
  const { signals } = rot;
  const debts: string[] = [];
  const uncounted: string[] = [];
  const unparsed = new Set<string>();
  for (const name of namesIn(signals)) {
    const signal = signals[name];
    if (signal.severity === "UNAVAILABLE" || !("inherited" in signal)) continue;
    if (signal.inherited === null) uncounted.push(definitionOf(name).label);
    else if (signal.inherited > 0) debts.push(definitionOf(name).words(signal, say.pick).debt ?? "");
    if ("unparsed" in signal) for (const { path } of signal.unparsed) unparsed.add(path);
  }

  const notes = [...uncheckedByLinters(rot, say), ...unseenCode(rot, say)];
  if (unparsed.size > 0) notes.push(say.considered.unparsed(few([...unparsed])));
  if (debts.length > 0) notes.push(say.considered.inherited(debts.join(", ")));
  if (uncounted.length > 0) notes.push(say.considered.debtUncounted(uncounted.join(", ")));
  return notes;
}

/** Source in languages that are not read, and imports that could not be followed. */
export function unseenCode({ unread, signals: { cycles } }: RotReport, say: Messages): string[] {
  const notes: string[] = [];
  if (unread) {
    const kinds = unread.kinds.map(
      ({ extension, signals }) =>
        `${literal(extension)}: ${signals.map((name) => definitionOf(name).label).join(", ")}`,
    );
    notes.push(say.considered.unread(unread.files, unread.of, kinds.join("; ")));
  }
  if (cycles.severity !== "UNAVAILABLE" && cycles.unresolved) {
    const places = cycles.unresolved.map(({ path, line }) => `${path}:${line}`);
    notes.push(say.considered.unresolved(places.length, few(places)));
  }
  return notes;
}

const uncheckedByLinters = ({ signals: { lint } }: RotReport, say: Messages): string[] =>
  (lint.severity === "UNAVAILABLE" ? [] : lint.unchecked).map(
    (run) => `${run.linter} ${literal(run.directory || ".")} (${say.rot.unavailable(run)})`,
  );
