import { sarifLog, type SarifResult } from "@compass/core/internal";
import type { ExecutionReport } from "../types.js";
import { passedOverLines, remarksOn } from "./outline.js";

const RULES = {
  footprint_violation: {
    summary: "A file outside the scenario's footprint has changed",
    help: "Undo the change, or have a person add the file with `compass drift widen`.",
  },
  method_explosion: {
    summary: "A public symbol was added that the scenario does not plan",
    help: "Make it private, or have it added to planned_symbols.",
  },
  sao_violation: {
    summary: "The work breaks a constraint of the architecture",
    help: "Change the code to meet the constraint in docs/architecture/SAO.md.",
  },
  checkpoint_fail: { summary: "The checkpoint failed", help: "Make one targeted fix and check again." },
  checkpoint_fail_retry: {
    summary: "The checkpoint failed again after a change",
    help: "A person decides whether to retry, resequence or reduce the scope.",
  },
  weakened_test: {
    summary: "A test checks less than it did at the skeleton",
    help: "Restore the test, unless what it checked is meant to go.",
  },
};

/** GitHub refuses a result with no place, so a checkpoint's stands on the file `anchor`. */
export function executionSarif(
  report: ExecutionReport,
  { toolVersion, anchor }: { toolVersion: string; anchor: string },
): object {
  const signals = report.signals.map(
    ({ type, severity, file = anchor, line = 1, evidence }): SarifResult => ({
      rule: type,
      level: severity === "escalated" ? "error" : "warning",
      message: evidence,
      path: file,
      line,
    }),
  );
  const warnings = report.warnings.map(({ file, line, test, evidence }): SarifResult => ({
    rule: "weakened_test",
    level: "warning",
    message: `${test}: ${evidence}`,
    path: file === report.scenario.source ? anchor : file,
    line,
  }));
  const notes = [
    ...report.unchecked.map(({ reason }) => reason),
    ...report.constraints.flatMap((rule) =>
      rule.status === "unchecked" ? [`"${rule.constraint}": ${rule.reason}`] : [],
    ),
  ];
  return sarifLog({
    toolVersion,
    rules: RULES,
    results: [...signals, ...warnings],
    notes: [
      ...notes,
      ...[...remarksOn(report), ...passedOverLines(report)].map(({ label, text }) => `${label}: ${text}`),
    ],
    successful: notes.length === 0,
    properties: { outcome: report.outcome },
  });
}
