import type { Weakening } from "@compass/syntax/internal";

/** The plan that a piece of work was given. A field that it lacks is absent. */
export interface Scenario {
  /** The file or issue that holds it, as messages name it. */
  source: string;
  /** Where its block opens. */
  line: number;
  id?: string;
  skeleton?: { revision: string; line: number };
  /** Files, folders and globs, from the root with `/`. */
  footprint?: string[];
  plannedSymbols: string[];
  sections: string[];
  checkpoint?: Checkpoint;
  /** Keys that look like a slip for one of the fields that are absent. */
  misspelt: { key: string; line: number; field: string }[];
}

export interface Checkpoint {
  commands: { command: string; expectedExitCode: number }[];
  timeoutSeconds: number;
}

export type SignalType =
  | "footprint_violation"
  | "method_explosion"
  | "sao_violation"
  | "checkpoint_fail"
  | "checkpoint_fail_retry";

export interface DriftSignal {
  type: SignalType;
  /** Only `checkpoint_fail` is absorbed. */
  severity: "absorbed" | "escalated";
  file?: string;
  line?: number;
  /** For `method_explosion`. */
  symbol?: string;
  /** One line; for a checkpoint, that line and then the last 20 of its output. Secrets are redacted. */
  evidence: string;
}

/** One rule of the architecture document. */
export type Constraint = { section: string; constraint: string; line: number } & (
  | { status: "complies"; checkedBy: string; evidence?: string }
  | { status: "violation"; checkedBy: string; evidence: string; breaches: Breach[] }
  | { status: "unchecked"; reason: string }
);

/** A sentence or a code block of a listed section that was taken for description, and so was not checked. */
export interface PassedOver {
  section: string;
  line: number;
  text: string;
}

export interface Breach {
  file: string;
  line: number;
  evidence: string;
}

/** Something that the scenario asks for, or should, and that could not be checked. */
export interface Unchecked {
  check: "footprint" | "symbols" | "architecture" | "tests" | "checkpoint";
  file?: string;
  reason: string;
}

/** A failure of the checkpoint that is on record. A later pass does not wipe it: only one is absorbed. */
export interface FailedAttempt {
  /** The working tree's fingerprints before and after it. None for a record that Compass did not write. */
  trees: string[];
}

export type CheckpointResult =
  | { status: "unchecked" }
  /** `retry` is true when an earlier attempt failed on another tree. */
  | ({ status: "passed" | "failed"; retry: boolean } & FailedAttempt);

/** Paths that were added to the footprint after the scenario was started. */
export interface Widening {
  paths: string[];
  reason: string;
  at: string;
  /** `drift widen` was not run in a terminal, so only the caller's word says that a person decided. */
  attested?: boolean;
}

export interface ExecutionReport {
  /** The first that applies: escalated, absorbed, incomplete, clean. */
  outcome: "clean" | "absorbed" | "escalated" | "incomplete";
  signals: DriftSignal[];
  constraints: Constraint[];
  /** It does not change the outcome. Absent if there is none. */
  passedOver?: PassedOver[];
  /** Tests that were weakened since the skeleton. They do not change the outcome. */
  warnings: Weakening[];
  unchecked: Unchecked[];
  checkpoint: CheckpointResult;
  scenario: { id?: string; source: string };
  /** `inHistory` is false after a rebase, when the diff may hold other people's changes. */
  skeleton: { id: string; subject: string; inHistory: boolean } | null;
  /** How many files differ from the skeleton. */
  changedFiles: number;
  /** For the active scenario. */
  widened?: Widening[];
  /** For the active scenario: the fields that were edited after it was started, and that hold as they were. */
  editedSinceStart?: string[];
}
