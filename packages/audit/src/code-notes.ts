import { join } from "node:path";
import { attempt, literal, place } from "@compass/core/internal";
import { filesWithAny, readRegularFile } from "@compass/git/internal";
import { fileLanguage, isBenchmarkOrExample, isCode, isLockfile, kindOf } from "@compass/project";
import type { Inventory } from "@compass/rot/internal";
import { copiedCode, groupBy, unusedCode, type Block } from "@compass/syntax/internal";
import { MESSAGES } from "./report/messages/index.js";
import type { ChangedFile } from "./review/changed-files.js";
import type { CodeNote, ReportLanguage } from "./types.js";

/** A larger file is data. */
const MOST_BYTES = 2 ** 20;
const MOST_NAMES = 5;

const at = ({ file, line }: Pick<Block, "file" | "line">) => ({ file, line });
const span = ({ file, line, endLine }: Block): string => literal(`${file}:${line}-${endLine}`);

/** An audit learns its language from the intent, which is found while the search runs. */
export type CodeNotes = (language: ReportLanguage) => CodeNote[];

/** Code that the work copied, and code that it left unused: one note of each for a file. */
export async function codeNotes(
  changed: readonly ChangedFile[],
  inventory: Inventory,
  { cache, env }: { cache?: string; env?: NodeJS.ProcessEnv },
): Promise<CodeNotes> {
  const sources = changed.filter(({ kind }) => kind === "source");
  if (!changed.some(({ path }) => isCode(path))) return () => [];

  const withText = changed.filter(({ before, after }) => before ?? after);
  const known = new Set(withText.map(({ path }) => path));
  const paths = inventory.importable.filter((path) => !known.has(path) && !isLockfile(path));
  const isSource = (path: string): boolean =>
    kindOf(path, inventory) === "source" && !inventory.isIgnored(path);
  const languages = new Set(sources.map(({ path }) => fileLanguage(path)));

  const isLarge = (path: string): boolean => inventory.sizeOf(path) > MOST_BYTES;
  const except = inventory.importable.filter((path) => !isCode(path) && isLarge(path));
  // git searches only the files that it tracks.
  const perhapsUntracked = new Set(changed.map(({ path }) => path));
  async function holding(texts: readonly string[], words: boolean): Promise<string[]> {
    if (texts.length === 0) return [];
    const found = await filesWithAny(inventory.root, texts, { words, lines: !words, except }, env);
    return paths.filter((path) => !found || found.has(path) || perhapsUntracked.has(path));
  }
  const read = (path: string) => (isLarge(path) ? undefined : textOf(join(inventory.root, path)));

  const [copies, unused] = await Promise.all([
    copiedCode(sources, {
      holding: async (lines) =>
        (await holding(lines, false)).filter((path) => languages.has(fileLanguage(path)) && isSource(path)),
      read,
    }),
    unusedCode(withText, { holding: (names) => holding(names, true), read }, cache),
  ]);
  // Some generated files are known only by their text or their git attributes.
  const places = [...copies.map(({ original }) => original), ...unused].map(({ file }) => file);
  const own = new Set(await inventory.counted(places.filter(isSource)));

  const ofCopies = groupBy(
    copies.filter(({ original }) => own.has(original.file)),
    ({ file }) => file,
  );
  const ofUnused = groupBy(
    unused.filter(({ file }) => own.has(file) && !isBenchmarkOrExample(file)),
    ({ file, cause }) => `${cause} ${file}`,
  );
  return (language) => [
    ...[...ofCopies.values()].flatMap(([first, ...rest]): CodeNote[] => {
      if (!first) return [];
      const message = MESSAGES[language].notes.copied(span(first), span(first.original), rest.length);
      const related = [first.original, ...rest.flatMap((copy) => [copy, copy.original])].map(at);
      return [{ type: "copied-code", severity: "note", message, ...at(first), related }];
    }),
    ...[...ofUnused.values()].flatMap((all): CodeNote[] => {
      const [first, ...rest] = all;
      if (!first) return [];
      const names = all.slice(0, MOST_NAMES).map(({ name }) => literal(name));
      const listed = names.join(", ") + (all.length > MOST_NAMES ? ", …" : "");
      const message = MESSAGES[language].notes[first.cause](listed, place(first.file, first.line));
      return [{ type: "unused-code", severity: "note", message, ...at(first), related: rest.map(at) }];
    }),
  ];
}

function textOf(file: string): string | undefined {
  // The rot signals name the files that cannot be read.
  const bytes = attempt(() => readRegularFile(file));
  return bytes?.includes(0) ? undefined : bytes?.toString();
}
