import { literal, place, plural } from "@compass/core/internal";
import { findingItems } from "../report/finding-items.js";
import { isAlarm, type Item, type Outline, type Section } from "../report/outline.js";
import type { ProofChange, ReviewFinding, ReviewReport } from "./types.js";

const SHORT_ID = 7;

/** How many findings, files and changes are listed. */
export interface ReviewLimits {
  findings: number;
  files: number;
}

/** A review in words, for any format. */
export function outlineReview(report: ReviewReport, limits: ReviewLimits): Outline {
  const { verdict, topAction, base, head, files, folded, notChecked } = report;
  const far = `${literal(head.branch ?? head.commit.slice(0, SHORT_ID))}${head.uncommitted ? " and its uncommitted work" : ""}`;
  const sections = [findingsSection(report, limits.findings), proofSection(report, limits.findings)];
  return {
    title: `compass review — ${far} against ${literal(base.from)} at ${literal(base.commit.slice(0, SHORT_ID))}`,
    sections: files.length + folded.length > 0 ? [...sections, orderSection(report, limits.files)] : [],
    conclusion: { verdict, reason: verdictReason(report), action: { text: topAction } },
    considered: [...sourcesOf(report), ...notChecked.map((gap) => `not checked: ${gap}`)],
  };
}

const sourcesOf = ({ conversations, plans }: ReviewReport): string[] => [
  ...(conversations.length > 0 ? [`${plural(conversations.length, "conversation")} read`] : []),
  ...plans.map(({ kind, source }) => `the ${kind} ${literal(source)}`),
];

function verdictReason({ verdict, proof }: ReviewReport): string {
  if (verdict === null) return "The comparison is empty.";
  if (verdict === "STOP") return "Do not merge this as it is.";
  if (verdict === "CONSIDER") return "Something here needs a look before it is merged.";
  return proof.status === "not-run" ? "No alarm. The tests were not run." : "No alarm, and the tests pass.";
}

export const reviewItems = (findings: readonly ReviewFinding[], limit?: number): Item[] =>
  findingItems(
    findings.map(({ line, transcript, ...finding }) => ({
      ...finding,
      next: isAlarm(finding) ? finding.next : undefined,
      fileLine: line,
      line: transcript?.line,
    })),
    "en",
    limit,
  );

function findingsSection({ findings }: ReviewReport, limit: number): Section {
  const alarms = findings.filter(isAlarm).length;
  const notes = findings.length - alarms;
  const gravest = findings[0]?.severity ?? "note";
  return {
    heading: "Findings",
    severity: gravest === "note" ? "SAFE" : gravest,
    summary: `${alarms > 0 ? plural(alarms, "alarm") : "No alarm"}${notes > 0 ? `, and ${plural(notes, "note")}` : ""}.`,
    items: reviewItems(findings, limit),
  };
}

function proofSection({ proof }: ReviewReport, limit: number): Section {
  const { status, reason, output, untested, notReached, budget, notes } = proof;
  const listed = (changes: readonly ProofChange[]): string[] => [
    ...changes
      .slice(0, limit)
      .map(({ file, line, endLine, scope }) =>
        scope === "file"
          ? `${literal(file)}, all of its changes`
          : endLine > line
            ? literal(`${file}:${line}-${endLine}`)
            : place(file, line),
      ),
    ...(changes.length > limit ? [`and ${changes.length - limit} more`] : []),
  ];
  const items: Item[] = [];
  if (output)
    items.push({
      label: "Output",
      text: "its last lines",
      evidence: output.split("\n").filter(Boolean).map(literal),
    });
  if (untested.length > 0) {
    const text = `${plural(untested.length, "change")} can be undone with the tests still green`;
    items.push({ label: "Untested", text, severity: "SUSPICIOUS", evidence: listed(untested) });
  }
  if (notReached.length > 0) {
    const text = `${plural(notReached.length, "change")}; ${literal("--budget SECONDS")} gives it longer`;
    items.push({ label: "Not reached", text, severity: "UNAVAILABLE", evidence: listed(notReached) });
  }
  items.push(...notes.map((text): Item => ({ label: "Note", text, severity: "note" })));
  if (budget && budget.runs > 0) {
    const text = `${plural(budget.runs, "run")} with a change undone, in ${budget.usedSeconds} s, with a budget of ${budget.seconds} s`;
    items.push({ label: "Time", text });
  }
  const severities = {
    proven: untested.length > 0 ? "SUSPICIOUS" : "SAFE",
    unproven: proof.nothingToUndo ? "INSUFFICIENT" : "SUSPICIOUS",
    failing: "CRITICAL",
    "not-run": "INSUFFICIENT",
  } as const;
  return { heading: "Proof", severity: severities[status], summary: reason, items };
}

function orderSection({ files, folded, head }: ReviewReport, limit: number): Section {
  const items = files.slice(0, limit).map(({ path, reasons }, at): Item => ({
    label: String(at + 1),
    text: `${literal(path)} — ${reasons.join("; ")}`,
  }));
  if (files.length > limit)
    items.push({
      label: "More",
      text: `${plural(files.length - limit, "file")}, which ${literal("--json")} has`,
    });
  const sum = (side: "added" | "removed"): number => files.reduce((total, file) => total + file[side], 0);
  const away =
    folded.length > 0
      ? ` Folded away: ${plural(folded.length, "generated file or lockfile", "generated files and lockfiles")}.`
      : "";
  return {
    heading: "Read in this order",
    summary: `${plural(files.length, "file")}, +${sum("added")} −${sum("removed")}, ${plural(head.commits, "commit")}.${away}`,
    items,
  };
}
