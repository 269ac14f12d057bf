import type { ConductReport } from "@compass/conduct";
import type { DriftResult, InsufficientDrift } from "@compass/drift/internal";
import type { Change } from "@compass/git";
import type { RotReport, SignalName } from "@compass/rot";
import type { Unparsed, Weakening } from "@compass/syntax/internal";
import type { TranscriptFormat } from "@compass/transcript";

export type Verdict = "PROCEED" | "CONSIDER" | "STOP";

export type ReportLanguage = "en" | "ko";

export interface ProgressEvent {
  step: "drift" | SignalName;
  state: "started" | "done";
}

/** What rot is measured against. */
export type Base =
  | {
      /** `moved` is the conversation's start, carried past commits that others made since. */
      source: "since" | "conversation" | "moved" | "head";
      commit: string;
      subject: string;
    }
  | { source: "no-commits" | "no-git" | "whole-repo" };

export type TranscriptChoice =
  | {
      status: "read";
      path: string;
      format: TranscriptFormat;
      /** `newest` is a guess. */
      chosenBy: "argument" | "session-id" | "environment" | "hook" | "newest";
      /** This worktree's other transcripts that are being written to. */
      others: string[];
      /** The session that the environment named, when it has no transcript. */
      missingSession?: string;
      /** The folder that the session began in, when that is neither in this worktree nor above it. */
      otherProject?: string;
    }
  | { status: "unavailable"; reason: string };

export type SkippedDrift = Omit<InsufficientDrift, "code"> & { code: "not-requested" };

/** A warning beside the axes, with no bearing on the verdict. */
export interface TestFindings {
  /** `null` when there is no base to compare with, or only drift was asked for. */
  weakenedTests: Weakening[] | null;
  unparsedTests: Unparsed[];
  /** Changed test files in a language whose tests are not read. */
  unreadTests?: string[];
}

/** Code that the work copied, or left unused. It has no bearing on the verdict. */
export interface CodeNote {
  type: "copied-code" | "unused-code";
  severity: "note";
  message: string;
  file: string;
  line: number;
  /** For a copy, its original comes first. */
  related: { file: string; line: number }[];
}

/** Everything that was measured, before it is put into words. */
export interface Findings extends TestFindings {
  drift: DriftResult | SkippedDrift;
  rot: RotReport;
  /** Absent when it was not asked for. `firstLine` is set when the transcript's start was not read. */
  conduct?: ConductReport & { firstLine?: number };
  /** Absent when there is no base, or only drift was asked for. */
  changedFiles?: Change[];
  /** Absent when there is no base, or rot was not asked for. */
  notes?: CodeNote[];
  /** The default branch, when nothing differs from HEAD and the commits since that branch were not graded. */
  ungradedSince?: string;
  base: Base;
  transcript: TranscriptChoice;
}

export interface AuditReport extends Findings {
  /** `null` when no axis could be checked. */
  verdict: Verdict | null;
  topAction: string;
  considered: string[];
  language: ReportLanguage;
}
