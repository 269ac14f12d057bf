import {
  compoundWorkflow,
  Library,
  newCompound,
  previewCompound,
  type Presets,
} from "@compass/compound-router/internal";
import { lessonChecks } from "@compass/conduct/rules";
import type { Outcome } from "../../command.js";
import { UsageError } from "../../flags.js";
import { isQuick, startRun } from "../../flow/drive.js";
import { shown } from "../../flow/outcome.js";
import { findLessonPlaces, warnOfSkipped } from "../../lesson-places.js";
import type { CompoundArguments } from "./index.js";
import { offeredLesson, readLessons } from "./input.js";
import { answersOf } from "./route.js";
import { decisionsOf } from "./scrub.js";

export async function runCompound(args: CompoundArguments): Promise<Outcome> {
  const { title, to, skill } = args;
  if (skill !== undefined && to !== undefined && !to.startsWith("skill-"))
    throw new UsageError(`--skill does not go with --to ${to}.`);
  const destination = to === "check" ? { to: "solution" as const, check: true } : { to };
  const presets: Presets = {
    title,
    ...destination,
    skill,
    answers: answersOf(args),
    decisions: decisionsOf(args),
  };
  const places = await findLessonPlaces(args);
  const library = new Library({ ...places, checks: lessonChecks(places.root) });
  const harvest = await readLessons(args, library);
  warnOfSkipped([...(library.vault?.skipped ?? []), ...library.solutions.skipped]);

  if (!args["dry-run"]) {
    const quick = isQuick(args);
    const offered = quick && !harvest ? await offeredLesson(places.root) : undefined;
    const start = newCompound(harvest ?? offered, presets, library, { quick, isOffered: offered && true });
    return startRun(places, compoundWorkflow, start, { ...args, vault: places.vault });
  }
  if (!harvest) throw new UsageError("--dry-run needs the lesson: its words, a file, or - for stdin.");
  const preview = await previewCompound(harvest, presets, library);
  return { json: { dryRun: true, ...preview }, text: () => shown(preview.show).join("") };
}
