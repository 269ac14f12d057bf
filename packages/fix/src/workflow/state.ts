import { movesFor, option, type Step } from "@compass/flow/internal";
import type { Repository } from "@compass/git";
import { snapshotSchema } from "@compass/prove";
import * as z from "zod";
import { planSchema } from "../plan/parse.js";
import { checkSchema } from "./checks.js";
import type { FixStepId } from "./declarations.js";
import { hypothesisSchema } from "./hypotheses.js";
import { pastLessonSchema, type PastLesson } from "./past-lessons.js";

const strings = z.array(z.string());

const tracedFile = z.object({
  path: z.string(),
  score: z.number(),
  layer: z.string(),
  evidence: z.array(z.object({ line: z.number(), why: z.string(), text: z.string().optional() })),
  recentCommit: z.object({ id: z.string(), subject: z.string(), date: z.string() }).optional(),
});

export const fixSchema = z.object({
  title: z.string(),
  report: z.string().optional(),
  /** It began with a plan that was already written, so an unattended run does not retry. */
  fromPlan: z.boolean().default(false),

  scope: z.enum(["ui", "api", "config", "unclear"]).optional(),
  /** What the person said when they sent it back to the trace. */
  hint: z.string().optional(),
  trace: z.object({ files: z.array(tracedFile), partialReason: z.string().optional() }).optional(),
  lessons: z.array(pastLessonSchema).default([]),
  /** In a quick run where no lesson matched: those to choose from by their titles. */
  titles: z.array(pastLessonSchema).optional(),
  hypotheses: z.array(hypothesisSchema).default([]),
  cause: hypothesisSchema.optional(),
  /** As it was read at the scope guard. A later edit to the file changes nothing until it is read again. */
  plan: planSchema.optional(),
  /** The next question shows all of the plan, or all of the diff. */
  inFull: z.boolean().default(false),

  /** The commands that may run, and those still to be asked about. `seal` ties the approval to this folder. */
  commands: z.object({ approved: strings, undecided: strings, seal: z.string() }).optional(),
  /** The plan's patch is Compass's draft, which names files and says nothing of the change. */
  isDrafted: z.boolean().optional(),
  /** For the lesson of such a fix: the start of the diff of its source. */
  sourceDiff: z.string().optional(),
  /** What a quick run's one question settled: where to commit, and the test command that it showed. */
  agreed: z.object({ stay: z.boolean(), tests: z.string().optional(), seal: z.string() }).optional(),
  /** The seal under which running the project's tests was approved. */
  testsSeal: z.string().optional(),
  /** The fix is applied and verified, and left for the person to commit. */
  noCommit: z.boolean().default(false),
  branch: z
    .object({ name: z.string().nullable(), created: z.boolean(), from: z.string().optional() })
    .optional(),
  /** What the verify commands did before the patch, and after it. */
  red: z.array(checkSchema).optional(),
  green: z.array(checkSchema).default([]),
  /** What the scratch checkout of `base` and the patch showed. */
  proof: z
    .object({
      base: z.string().nullable(),
      proven: z.boolean(),
      weak: z.boolean(),
      onOldSource: z.array(checkSchema),
      notes: strings,
    })
    .optional(),
  /** Files that those commands write. */
  byproducts: strings.default([]),

  /** The whitelisted files before the first attempt, and the whole tree before the latest. */
  originals: snapshotSchema.shape.files.optional(),
  snapshot: snapshotSchema.optional(),
  prompt: z.string().optional(),
  attempts: z.int().default(0),
  guidance: strings.default([]),
  failure: z.object({ reason: z.string(), output: z.string().optional() }).optional(),

  /** A digest of the whitelisted files as they were verified. */
  verified: z.string().optional(),
  weakened: strings.default([]),
  tests: z.enum(["passed", "failed", "skipped", "none"]).optional(),
  /** The project's tests, when they passed in a run of their own. */
  testsRun: z.object({ command: z.string(), notes: strings }).optional(),
  hookNotes: strings.optional(),
  message: z.string().optional(),
  /** HEAD when the commit was offered. */
  parent: z.string().nullable().optional(),
  commit: z.string().optional(),
  changed: strings.default([]),
});

/** @open */
export type Fix = z.infer<typeof fixSchema>;

export type { FixStepId };

export interface FixServices {
  /** Absent outside git. */
  repository?: Repository;
  /** By default it is told from the project's files, as is `techStack`. */
  testCommand?: string;
  techStack?: readonly string[];
  /** For each verify or test command. 300 s by default. */
  commandTimeoutMs?: number;
  /** Finds past lessons for a report, to show beside the hypotheses. */
  recall?: (report: string) => Promise<PastLesson[]>;
  /** For a report that matches no lesson: those that a judge may choose from. */
  lessonTitles?: (report: string) => Promise<PastLesson[]>;
  env?: NodeJS.ProcessEnv;
}

export type FixStep = Step<Fix, FixStepId, FixServices>;
export type FixContext = Parameters<FixStep>[1];

export const { go, done, blocked, cancelled, ask, askText, think, work } = movesFor<Fix, FixStepId>();

export type Next = ReturnType<typeof go>;

export const CANCEL = option(
  "Cancel",
  "Stop here. Nothing is committed, and every file stays as it is",
  (): Next => cancelled("It was cancelled. Nothing was committed."),
);

export const TO_CONTRACT = option(
  "Plan it as a feature",
  "Stop, and plan it with `compass contract new`",
  (): Next => cancelled("This is more than a hotfix. Plan it with `compass contract new`."),
);
