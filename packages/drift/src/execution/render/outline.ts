import { literal, oneLine, place, plural } from "@compass/core/internal";
import { groupBy } from "@compass/syntax/internal";
import type { Constraint, DriftSignal, ExecutionReport, SignalType, Unchecked } from "../types.js";

// A report in words, before it has a format. Strings are marked text, as core's `spans` reads it.

export type Status = "holds" | "escalated" | "absorbed" | "warning" | "unchecked";

export interface Line {
  status: Status;
  label: string;
  text: string;
  /** A command's output, to show as it is. */
  output?: string;
}

export interface Outline {
  title: string;
  sections: { heading: string; lines: Line[] }[];
  outcome: ExecutionReport["outcome"];
  advice: string;
}

const ADVICE: Record<ExecutionReport["outcome"], string> = {
  clean: "The work stayed inside its plan.",
  absorbed: "Make one targeted fix and check again. A second failure escalates.",
  escalated: "A person decides: bring the work back inside the plan, or change the plan.",
  incomplete: "Nothing that was checked has drifted, but not everything could be checked.",
};

export function outlineOf(report: ExecutionReport): Outline {
  const signals = (...types: SignalType[]): Line[] =>
    report.signals.filter(({ type }) => types.includes(type)).map(signalLine);
  const section = (heading: string, check: Unchecked["check"], found: Line[], otherwise?: string) => {
    const gaps = report.unchecked.filter((gap) => gap.check === check);
    const lines = [...found, ...gaps.map(({ reason }) => unchecked(reason))];
    return { heading, lines: lines.length === 0 && otherwise ? [holds(otherwise)] : lines };
  };
  const { checkpoint, skeleton } = report;
  const warnings = report.warnings.map(({ file, line, test, evidence }): Line => ({
    status: "warning",
    label: "weakened test",
    text: `${place(file, line)} ${literal(test)}: ${evidence}`,
  }));
  const passed =
    checkpoint.status === "passed"
      ? [holds(checkpoint.retry ? "passed, after an earlier failure" : "passed")]
      : [];
  const rebased =
    "The skeleton is not in this branch's history, so other people's changes may be counted. After a rebase, pass its new id as --skeleton.";
  return {
    title: titleOf(report),
    sections: [
      { heading: "Since the start", lines: remarksOn(report) },
      section("Footprint", "footprint", signals("footprint_violation"), "no file outside it has changed"),
      section("Public symbols", "symbols", signals("method_explosion"), "none is unplanned"),
      section("Architecture", "architecture", [
        ...constraintLines(report.constraints),
        ...passedOverLines(report),
      ]),
      section("Tests", "tests", warnings, skeleton ? "none was weakened" : undefined),
      section("Checkpoint", "checkpoint", [
        ...passed,
        ...signals("checkpoint_fail", "checkpoint_fail_retry"),
      ]),
    ].filter(({ lines }) => lines.length > 0),
    outcome: report.outcome,
    advice: ADVICE[report.outcome] + (skeleton?.inHistory === false ? ` ${rebased}` : ""),
  };
}

/** How the plan itself has changed. */
export function remarksOn({ widened = [], editedSinceStart = [] }: ExecutionReport): Line[] {
  const widenings = widened.map(({ paths, reason, attested }): Line => ({
    status: "warning",
    label: "widened",
    text: `${paths.map(literal).join(", ")}: ${oneLine(reason)}${attested ? " (attested, not from a terminal)" : ""}`,
  }));
  const edits = editedSinceStart.map((field): Line => ({
    status: "warning",
    label: "edited",
    text: `${literal(field)} holds as it was started. A person can change it with ${literal(`compass drift ${field === "codebase_footprint" ? "widen" : "start"}`)}.`,
  }));
  return [...widenings, ...edits];
}

/** One line for each section. */
export function passedOverLines({ passedOver = [] }: ExecutionReport): Line[] {
  return [...groupBy(passedOver, ({ section }) => section)].map(([heading, items]) => {
    const lines = [...new Set(items.map(({ line }) => line))];
    const text = `${heading}: prose or example code that states no rule, on ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}.`;
    return { status: "warning", label: "passed over", text };
  });
}

function titleOf({ scenario, skeleton, changedFiles }: ExecutionReport): string {
  const name = `Scenario ${scenario.id ? `${literal(scenario.id)} ` : ""}in ${literal(scenario.source)}`;
  return skeleton
    ? `${name}: ${plural(changedFiles, "file")} changed since ${literal(skeleton.id.slice(0, 7))}`
    : name;
}

const unchecked = (text: string): Line => ({ status: "unchecked", label: "unchecked", text });
const holds = (text: string): Line => ({ status: "holds", label: "", text });

function signalLine({ type, severity, evidence }: DriftSignal): Line {
  const [text = "", ...output] = evidence.split("\n");
  return { status: severity, label: type, text, output: output.join("\n") };
}

/** A document can leave dozens of sentences unchecked for one reason, which is then given once. */
function constraintLines(rules: readonly Constraint[]): Line[] {
  const lines: Line[] = [];
  const left = new Map<string, string[]>();
  for (const rule of rules) {
    const stated = `${rule.section}: "${rule.constraint}"`;
    if (rule.status === "unchecked") {
      left.set(rule.reason, [...(left.get(rule.reason) ?? []), stated]);
      continue;
    }
    const text = [stated, rule.evidence, `(${rule.checkedBy})`].filter(Boolean).join(" ");
    lines.push(
      rule.status === "violation"
        ? { status: "escalated", label: "sao_violation", text }
        : { status: "holds", label: "complies", text },
    );
  }
  for (const [reason, stated] of left) {
    if (stated.length === 1) lines.push(unchecked(`${stated[0]} ${reason}`));
    else
      lines.push(...stated.map(unchecked), { ...unchecked(reason), label: `each of these ${stated.length}` });
  }
  return lines;
}
