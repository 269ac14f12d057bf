import { describeError } from "@compass/core/internal";
import { textTerms, weighTerms } from "@compass/rank/internal";
import { readLessonFile } from "../vault/files.js";
import { fieldsOf } from "../vault/front-matter.js";
import { parseNote } from "../vault/note.js";
import { passagesOf } from "../vault/passages.js";
import type { Note, Skipped } from "../vault/types.js";
import {
  entriesAt,
  passageOf,
  toEntry,
  weightOf,
  type IndexedFile,
  type LessonIndex,
} from "./lesson-index.js";
import { symptomsOf } from "./symptoms.js";

/** A word of the title counts as this many in the text. */
const TITLE_COUNT = 2;
/** Front matter that is the title again, or says nothing of the topic. */
const UNTELLING = /^(?:title|name|date|severity)$/;

/** `stored` with only its `fresh` files, and with `added`. It is `stored` itself if that changes nothing. */
export function updateIndex(
  stored: LessonIndex,
  fresh: ReadonlySet<IndexedFile>,
  added: readonly { file: string; stamp: number }[],
): { index: LessonIndex; skipped: Skipped[] } {
  const files = [...fresh];
  const postings = postingsOf(stored, fresh);
  const skipped: Skipped[] = [];
  let passage = files.reduce((count, { lines }) => count + lines.length, 0);

  for (const { file, stamp } of added) {
    let note: Note;
    try {
      note = parseNote(file.replace(/.*[\\/]/, ""), readLessonFile(file));
    } catch (error) {
      skipped.push({ path: file, reason: describeError(error) });
      continue;
    }
    const passages = passagesOf(note);
    const fields = fieldsOf(note.text);
    const symptoms = symptomsOf(note, fields);
    // The first passage starts at the top, so that a line of the front matter can be cited.
    const lines = [
      ...passages.map(({ line }, at) => (at === 0 ? 1 : line)),
      ...symptoms.map(({ line }) => line),
    ];
    files.push({ file, stamp, title: note.title, lines, symptoms: symptoms.length });
    const about = [...fields].flatMap(([key, value]) => (UNTELLING.test(key) ? [] : value)).join("\n");
    const title = `${note.title}\n`.repeat(TITLE_COUNT);
    const texts = passages.map(({ text }, at) => `${title}${at === 0 ? about : ""}\n${text}`);
    for (const all of [...texts, ...symptoms.map(({ text }) => text)]) {
      // Rarity is left to the query, so that no passage's weights depend on another's.
      for (const [stem, weight] of weighTerms(textTerms(all))) {
        const entries = postings.get(stem) ?? [];
        if (entries.push(toEntry(passage, weight)) === 1) postings.set(stem, entries);
      }
      passage++;
    }
  }
  const unchanged = files.length === fresh.size && fresh.size === stored.files.length;
  return { index: unchanged ? stored : packed(files, postings), skipped };
}

/** The entries of the files that stay, with their passages numbered anew. */
function postingsOf(stored: LessonIndex, fresh: ReadonlySet<IndexedFile>): Map<string, number[]> {
  let next = 0;
  const numbers = stored.files.flatMap((file) =>
    file.lines.map(() => (fresh.has(file) ? next++ : undefined)),
  );
  const postings = new Map<string, number[]>();
  stored.stems.forEach((stem, at) => {
    const kept: number[] = [];
    for (const entry of entriesAt(stored, at)) {
      const passage = numbers[passageOf(entry)];
      if (passage !== undefined) kept.push(toEntry(passage, weightOf(entry)));
    }
    if (kept.length > 0) postings.set(stem, kept);
  });
  return postings;
}

function packed(files: IndexedFile[], postings: ReadonlyMap<string, number[]>): LessonIndex {
  const lists = [...postings.values()];
  let size = 0;
  const ends = lists.map(({ length }) => (size += length));
  const entries = new Uint32Array(size);
  lists.forEach((list, at) => entries.set(list, ends[at - 1] ?? 0));
  return { files, stems: [...postings.keys()], ends, entries };
}
