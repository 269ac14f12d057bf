import { namesOf } from "@compass/core/internal";
import type { Severity, Signal, TestsMeasure, Unavailable } from "../types.js";
import { architecture } from "./architecture.js";
import { bloat } from "./bloat.js";
import { cycles } from "./cycles.js";
import type { SignalDefinition } from "./define.js";
import { git } from "./git.js";
import { lint } from "./lint.js";
import { tests } from "./tests.js";
import { todos } from "./todos.js";

/** In the order of a report. */
export const SIGNALS = [git, tests, lint, bloat, todos, cycles, architecture] as const;
type Row = (typeof SIGNALS)[number];

/** @open */
export type SignalName = Row["name"];

/**
 * In the order of a report.
 * @open
 */
export const SIGNAL_NAMES = namesOf(SIGNALS);

/** @open */
export type Thresholds = { [Each in Row as Each["name"]]: Each["thresholds"] };

/** @open */
export type Signals = {
  [Each in Row as Each["name"]]:
    | Signal<Parameters<Each["grade"]>[0]>
    // Results that do not say how many tests failed are unavailable, and keep what they do say.
    | (Each["name"] extends "tests" ? Unavailable & TestsMeasure : never);
};

/** Source files in languages that some signals do not read: the changed ones, or for the totals all. */
export interface Unread {
  files: number;
  of: number;
  kinds: { extension: string; files: number; signals: SignalName[] }[];
}

export interface RotReport {
  severity: Severity | "INSUFFICIENT";
  signals: Signals;
  unread?: Unread;
  /** What was not used of the project's settings files, if anything. */
  warnings?: string[];
}

/** For code that treats every signal alike. */
export function definitionOf(name: SignalName): SignalDefinition<SignalName, object, unknown> {
  const row = SIGNALS.find((each) => each.name === name);
  if (!row) throw new TypeError(`There is no rot signal named ${name}.`);
  return row;
}

/** A report that an earlier version wrote lacks the signals that came later. */
export const namesIn = (signals: Signals): SignalName[] => SIGNAL_NAMES.filter((name) => name in signals);

export const byPriority = (names: readonly SignalName[]): SignalName[] =>
  names.toSorted((a, b) => definitionOf(a).priority - definitionOf(b).priority);
