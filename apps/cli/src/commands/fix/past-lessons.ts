import { recall } from "@compass/compound-router";
import { describeError, readText, truncate } from "@compass/core/internal";
import type { PastLesson } from "@compass/fix/internal";
import { findLessonPlaces, warnOfSkipped } from "../../lesson-places.js";

const LESSONS_SHOWN = 3;
const LINES_AROUND = 25;
const LONGEST_TEXT = 6000;

type Found = Pick<PastLesson, "title" | "place" | "path"> & { file: string; line?: number; excerpt?: string };

async function withText({ title, place, path, file, line = 1, excerpt = title }: Found): Promise<PastLesson> {
  const lines = (await readText(file))?.split("\n") ?? [];
  const text = lines.slice(Math.max(0, line - LINES_AROUND), Math.max(line, LINES_AROUND) + LINES_AROUND);
  return { title, place, path, line, excerpt, text: truncate(text.join("\n"), LONGEST_TEXT) };
}

/**
 * The lessons that bear on a bug or, if none matches, some to choose from by title. A vault that cannot be read
 * is reported, and does not stop the fix.
 */
export async function pastLessons(
  root: string,
  query: string,
): Promise<{ lessons: PastLesson[]; titles: PastLesson[] }> {
  try {
    const { vault, memory } = await findLessonPlaces({ cwd: root });
    const {
      lessons,
      titles = [],
      skipped,
    } = await recall({ query, root, vault, memory, top: LESSONS_SHOWN });
    warnOfSkipped(skipped);
    return {
      lessons: await Promise.all(lessons.map(withText)),
      titles: await Promise.all(titles.map(withText)),
    };
  } catch (error) {
    warnOfSkipped([{ path: root, reason: `past lessons: ${describeError(error)}` }]);
    return { lessons: [], titles: [] };
  }
}
