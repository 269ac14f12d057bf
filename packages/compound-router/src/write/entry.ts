import * as z from "zod";
import { lessonSchema } from "../input/lesson.js";
import { targetSchema } from "../route/types.js";
import type { PendingEdits } from "./pending-edits.js";

/** A lesson, and where it goes. */
export const entrySchema = z.object({
  lesson: lessonSchema,
  target: targetSchema,
  /** The project's solutions on the same theme. */
  related: z.array(z.string()),
  /** What the project's other solutions have: keys of front matter, and headings by the part that they name. */
  usual: z.object({ keys: z.array(z.string()), headings: z.record(z.string(), z.string()) }).optional(),
});

export type Entry = z.infer<typeof entrySchema>;

/** How one destination is written. */
export interface Template {
  /** A new file's text. */
  create(entry: Entry, date: string): string;
  /** A file without one is a whole, and is never added to. */
  extend?(pending: PendingEdits, entry: Entry, date: string): void;
  /** Adds the line that leads to the file, where there is none yet. */
  index?(pending: PendingEdits, entry: Entry): void;
  executable?: true;
}
