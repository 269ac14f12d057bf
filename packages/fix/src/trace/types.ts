import type { Repository } from "@compass/git";
import type { Layer } from "../layers.js";
import type { GitNexusStatus } from "./gitnexus/status.js";
import type { Weights } from "./weights.js";

export type Scope = "ui" | "api" | "config" | "unclear";

export interface TraceOptions {
  /** A worktree's root, or any folder. Only what lies below it is searched. */
  root: string;
  /** That of `root`, if it is open already. */
  repository?: Repository;
  report: string;
  /** Favours the files of that layer, and excludes none. */
  scope?: Scope;
  /** The most files to give. Defaults to 10. */
  top?: number;
  /** With `false`, no cache is read or written. */
  cache?: boolean;
  /** Defaults to a minute. */
  timeLimitMs?: number;
  env?: NodeJS.ProcessEnv;
  /** In place of `WEIGHTS`, to evaluate others. */
  weights?: Weights;
}

export interface Evidence {
  /** A line that the file has, from 1. */
  line: number;
  why: string;
  /** That line, shortened and without secrets. */
  text?: string;
}

export type SignalName = keyof Weights;

export interface TracedFile {
  path: string;
  /** Comparable within one trace. */
  score: number;
  layer: Layer;
  /** Never empty. The strongest comes first. */
  evidence: Evidence[];
  /** The newest of the recent commits that changed it. `date` is as in `2026-03-01`. */
  recentCommit?: { id: string; subject: string; date: string };
  /** How strongly each signal points to it, up to 1. */
  signals: Partial<Record<SignalName, number>>;
}

export interface Trace {
  /** Best first, and empty when nothing matches. */
  files: TracedFile[];
  partial: boolean;
  partialReason?: string;
  /** Present where GitNexus has indexed the tree. */
  gitnexus?: GitNexusStatus;
}

/** Without a `line`, it is about the whole file. */
export interface Citation {
  line?: number;
  why: string;
}

/** What one signal makes of one file. */
export interface Finding {
  /** From 0 to 1. */
  strength: number;
  /** Asked only of the files that are shown. A file that no signal can cite is not shown. */
  cite?: (lines: readonly string[]) => Citation[];
}

/** By path. */
export type Findings = Map<string, Finding>;
