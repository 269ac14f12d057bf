import { known } from "@compass/core/internal";
import { movesFor, option, textOption, type Choice, type Step } from "@compass/flow/internal";
import * as z from "zod";
import { lessonFromText, lessonSchema } from "../input/lesson.js";
import { branchSchema } from "../promote/branch.js";
import { commitPlanSchema, promotionSchema } from "../promote/commit.js";
import { answersSchema } from "../route/probe.js";
import { editSchema } from "../write/edits.js";
import { targetSchema } from "../route/types.js";
import { writtenSchema } from "../write/plan.js";
import type { CompoundStepId } from "./declarations.js";
import type { Library } from "./library.js";
import type { Placing } from "./placing.js";
import { presetsSchema } from "./presets.js";

export const requestSchema = z.object({
  /** What the command line settled. Stored runs have it under this name. */
  wishes: presetsSchema,
  /** Still to be placed; the first is at hand. */
  lessons: z.array(lessonSchema),
  passedOver: z.array(z.string()),
  /** A recent review, to offer when no lesson was given. */
  review: z.string().optional(),
  /** Nobody gave the lesson: it is that of the fix which has just ended. */
  isOffered: z.boolean().optional(),
});

export const compoundSchema = requestSchema.extend({
  /** Ties the stored plans to this folder, so that a repository cannot ship one. */
  seal: z.string().optional(),
  /** Marks this run's commit and its note in the pull request. */
  key: z.string().default(""),
  date: z.string().default(""),

  /** For the lesson at hand. */
  answers: answersSchema.default({}),
  closest: z.string().optional(),
  /** How many places a quick run has listed already. */
  listed: z.int().optional(),
  target: targetSchema.optional(),
  rules: z.array(z.unknown()).optional(),
  plan: z.object({ written: writtenSchema, edits: z.array(editSchema) }).optional(),

  /** In the project and in memory. */
  written: z.array(writtenSchema).default([]),
  /** Scrubbed and confirmed, for the run's one commit. */
  promotions: z.array(promotionSchema).default([]),
  names: z
    .array(z.object({ text: z.string(), class: z.string(), replacement: z.string().optional() }))
    .default([]),
  branch: branchSchema.optional(),
  commitPlan: commitPlanSchema.optional(),
  commit: z.string().optional(),
  pushed: z.boolean().default(false),
  url: z.string().optional(),
  notes: z.array(z.string()).default([]),
});

/** @open */
export type Compound = z.infer<typeof compoundSchema>;

export type { CompoundStepId };

export interface CompoundServices {
  library: Library;
}

export type CompoundStep = Step<Compound, CompoundStepId, CompoundServices>;

export const { go, done, blocked, cancelled, ask, askText, think } = movesFor<Compound, CompoundStepId>();

export type Next = ReturnType<typeof go>;

/** Drops the lesson at hand. With no other, that is the end of the run. */
export function leaving({ lessons, written, promotions, isOffered }: Compound): Choice<Next> {
  if (isOffered) {
    return textOption(
      "Not this lesson",
      "Give another, or stop",
      "What did you learn? Enter to stop",
      (text) =>
        text
          ? go("next", { lessons: [lessonFromText(text)], isOffered: false })
          : cancelled("Nothing was written."),
    );
  }
  return lessons.length + written.length + promotions.length > 1
    ? option("Skip this lesson", "Go on with the others", () => go("next", { lessons: lessons.slice(1) }))
    : option("Cancel", "Write nothing", () => cancelled("Nothing was written."));
}

export const ELSEWHERE = option("Somewhere else", "List the other places", (): Next =>
  go("destination", { listed: 0 }),
);

export const placingOf = ({ lessons, wishes: presets, answers, closest }: Compound): Placing => ({
  lesson: known(lessons[0]),
  presets,
  answers,
  closest,
});
