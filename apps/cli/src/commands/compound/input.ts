import { existsSync } from "node:fs";
import { basename } from "node:path";
import {
  isCommentAddress,
  justFinishedFix,
  lessonFromComment,
  lessonFromFix,
  lessonsIn,
  type Harvest,
  type Lesson,
  type Library,
} from "@compass/compound-router/internal";
import { realPath, relativeInside } from "@compass/core/internal";
import { listRuns, readRun } from "@compass/flow";
import { openGitHub } from "@compass/git";
import { freeText } from "../../flags.js";
import { readTextArgument } from "../../text-argument.js";
import { fromCwd } from "../../user-paths.js";
import type { CompoundArguments } from "./index.js";
import { LESSON } from "./route.js";

/** A title with no words leaves a run named `fix` alone. */
const FIX_RUN = /^fix(?:-[^\s./\\]+)?$/;

const only = (lesson: Lesson): Harvest => ({ lessons: [lesson], passedOver: [] });

/** The lesson of the fix that has just ended, if one has. */
export async function offeredLesson(root: string): Promise<Harvest | undefined> {
  const fix = justFinishedFix((await listRuns(root)).runs);
  return fix && only(lessonFromFix(fix));
}

/** The lessons that the command line gives or points to; `undefined` when it has none. */
export async function readLessons(args: CompoundArguments, library: Library): Promise<Harvest | undefined> {
  const { root } = library.places;
  const argument = freeText(args.lesson, args["--"]) ?? "";
  const isFile = argument !== "" && existsSync(fromCwd(args, argument));
  if (isCommentAddress(argument)) return only(await lessonFromComment(argument, openGitHub({ cwd: root })));
  if (FIX_RUN.test(argument) && !isFile) return only(lessonFromFix(await readRun(root, argument)));

  const text = await readTextArgument(args, args.lesson, LESSON);
  if (text === undefined) return undefined;
  const path = isFile
    ? (relativeInside(realPath(root), realPath(fromCwd(args, argument))) ?? basename(argument))
    : undefined;
  return lessonsIn(text, path, library);
}
