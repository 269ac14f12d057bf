import { join, sep } from "node:path";
import { cacheDirectory, excerpt } from "@compass/core/internal";
import { textTerms } from "@compass/rank";
import { readLessonFile } from "../vault/files.js";
import { memoryFiles, solutionFiles, vaultFiles, type LessonFile } from "../vault/layout.js";
import type { Place } from "../vault/types.js";
import { currentIndex } from "./current-index.js";
import type { IndexedFile } from "./lesson-index.js";
import { search, type QueryWord } from "./relevance.js";
import type { Recall, RecalledLesson, RecallRequest } from "./types.js";

const EXCERPT_LENGTH = 200;
const WORDS_SHOWN = 8;
const TITLES_OFFERED = 20;

/** The lessons that bear on a query, the best first; none when none does. */
export async function recall(request: RecallRequest): Promise<Recall> {
  const { query, root, top = 5, cache = true } = request;
  const sources = lessonFiles(request);
  // A project with nothing to search is left without a state folder.
  const folder = cache && sources.size > 0 ? await cacheDirectory(root) : undefined;
  const { index, skipped } = await currentIndex(sources, folder && join(folder, "lessons"));

  const lessons = new Map<string, RecalledLesson>();
  const { matches, scores } = search(query, index);
  for (const { passage, score, words } of matches) {
    if (lessons.size === top) break;
    const { indexed, at = 0 } = locate(index.files, passage) ?? {};
    const source = indexed && sources.get(indexed.file);
    if (!source || lessons.has(indexed.file)) continue;
    const { file, title, lines, symptoms } = indexed;
    const [first = 1, pages] = [lines[at], lines.length - symptoms];
    const next = at >= pages ? first + 1 : at + 1 < pages ? lines[at + 1] : undefined;
    lessons.set(file, {
      ...source,
      file,
      title: excerpt(title, EXCERPT_LENGTH),
      ...bestLine(file, first, next, words),
      score: Math.min(1, Math.round(score * 100) / 100),
      matched: words.slice(0, WORDS_SHOWN).map(({ word }) => word),
    });
  }
  const found = { lessons: [...lessons.values()], searched: index.files.length, skipped };
  if (lessons.size > 0 || index.files.length === 0) return found;
  const titles = closestFirst(index.files, scores).flatMap(({ file: { file, title }, best }) => {
    const source = sources.get(file);
    return source ? { ...source, file, title: excerpt(title, EXCERPT_LENGTH), sharesWords: best > 0 } : [];
  });
  return { ...found, titles };
}

/** The files whose best passage scores highest, however low that is. */
function closestFirst(
  files: readonly IndexedFile[],
  scores: Float64Array,
): { file: IndexedFile; best: number }[] {
  let end = 0;
  return files
    .map((file) => {
      const own = scores.subarray(end, (end += file.lines.length));
      return { file, best: own.reduce((best, score) => Math.max(best, score), 0) };
    })
    .toSorted((a, b) => b.best - a.best)
    .slice(0, TITLES_OFFERED);
}

/** The file that has a passage, and which of its own that is. */
function locate(
  files: readonly IndexedFile[],
  passage: number,
): { indexed: IndexedFile; at: number } | undefined {
  let at = passage;
  for (const indexed of files) {
    if (at < indexed.lines.length) return { indexed, at };
    at -= indexed.lines.length;
  }
  return undefined;
}

/** By absolute path. */
function lessonFiles({ root, vault, memory }: RecallRequest): Map<string, LessonFile & { place: Place }> {
  const places = [
    ["project", root, solutionFiles],
    ["vault", vault, vaultFiles],
    ["memory", memory, memoryFiles],
  ] as const;
  const files = new Map<string, LessonFile & { place: Place }>();
  for (const [place, folder, list] of places) {
    if (folder === undefined) continue;
    const prefix = join(folder, sep);
    for (const { kind, path } of list(folder)) {
      if (kind !== "skill-asset") files.set(prefix + path.replaceAll("/", sep), { place, kind, path });
    }
  }
  return files;
}

function bestLine(file: string, first: number, next: number | undefined, words: readonly QueryWord[]) {
  const rows = readLessonFile(file)
    .split("\n")
    .slice(first - 1, next && next - 1);
  const scored = rows.map((text, at) => {
    const stems = new Set(textTerms(text).map(({ stem }) => stem));
    const weight = words.reduce((total, word) => total + (stems.has(word.stem) ? word.weight : 0), 0);
    // The title is shown anyway.
    return {
      line: first + at,
      text,
      weight: /^(?:# |title:)/i.test(text) ? Math.min(weight, Number.EPSILON) : weight,
    };
  });
  const { line = first, text = "" } = scored.toSorted((a, b) => b.weight - a.weight)[0] ?? {};
  return { line, excerpt: excerpt(text, EXCERPT_LENGTH) };
}
