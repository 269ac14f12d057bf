import type { Outcome } from "@compass/commands";
import type { Edge, Unparsed, Unresolved } from "@compass/syntax/internal";

export type Severity = "SAFE" | "SUSPICIOUS" | "CRITICAL";

/** @open */
export type UnavailableCode =
  | "not-requested"
  | "no-git"
  | "no-source"
  | "unparsed"
  | "no-results"
  | "stale-results"
  | "unreadable-results"
  | "no-linter"
  | "linter-missing"
  | "linter-failed"
  | "timed-out"
  | "failed";

/** A signal that could not be collected. It never counts as SAFE. */
export interface Unavailable {
  severity: "UNAVAILABLE";
  code: UnavailableCode;
  reason: string;
  /** The files at fault, when `code` is `unparsed`. */
  unparsed?: Unparsed[];
}

/** How much of a kind of debt the work did not add: 0 for the totals, `null` where counting would be slow. */
export type Inherited = number | null;

export type Signal<Measure> = ({ severity: Severity } & Measure) | Unavailable;

export interface GitMeasure {
  files: number;
  lines: number;
}

export interface TestsMeasure extends Omit<Outcome, "runner"> {
  sources: TestSource[];
  coverage?: { percent: number; path: string };
}

export type TestSource =
  | { kind: "file"; runner: string; path: string; ageSeconds: number }
  | { kind: "transcript"; runner: string; line: number; ageSeconds: number | null; editsAfter: string[] };

export interface LintFinding {
  linter: string;
  path: string;
  line: number;
  level: "warning" | "error";
  rule: string;
  message: string;
}

export interface LintMeasure {
  warnings: number;
  errors: number;
  findings: LintFinding[];
  /** Findings in the changed files that this work did not add. */
  inherited: number;
  linters: string[];
  /** Configured linters that gave no result, while others did. */
  unchecked: { linter: string; directory: string; code: UnavailableCode; reason: string }[];
}

export interface BloatMeasure {
  /** `before` is the length at the base: 0 for a new file, absent when the whole repository is graded. */
  files: { path: string; lines: number; before?: number }[];
  /** Long files that this work grew little or not at all. */
  inherited: Inherited;
  /** For the totals: `files` were changed in the last `days`, and `older` more long ones were not. */
  window?: { days: number; older: number };
  unparsed: Unparsed[];
}

export interface TodosMeasure {
  count: number;
  todos: { path: string; line: number; text: string }[];
  inherited: Inherited;
  unparsed: Unparsed[];
}

export interface Cycle {
  /** One strongly connected group. */
  files: string[];
  /** Its shortest loop, in order; when grading work, the shortest through an import that the work added. */
  loop: Edge[];
  /** The import to remove. It is the last of `loop`. */
  cut: Edge;
}

export interface CyclesMeasure {
  cycles: Cycle[];
  /** Imports that look local and lead to no file, so that a cycle through one would be missed. */
  unresolved?: Unresolved[];
  inherited: Inherited;
  unparsed: Unparsed[];
}

export type ArchitectureFinding = {
  path: string;
  line: number;
  weight: "minor" | "major";
  message: string;
} & (
  | { kind: "layer"; from: string; to: string; target: string }
  | { kind: "many-areas"; areas: string[] }
  | { kind: "pattern"; expected: string }
);

export interface ArchitectureMeasure {
  findings: ArchitectureFinding[];
  layers: "declared" | "inferred" | "none";
  inherited: Inherited;
  unparsed: Unparsed[];
}

/** A shell command from the conversation, which the tests signal falls back on. */
export interface RecordedCommand {
  line: number;
  command: string;
  output: string;
  exitCode: number | null;
  time?: Date;
  /** Files edited after it ran. */
  editsAfter: string[];
}
