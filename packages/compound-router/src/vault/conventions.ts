// What most of a folder's files do, so that a new one looks like them.
import { posix } from "node:path";
import { tally } from "@compass/rank/internal";
import { fieldsOf, listOf } from "./front-matter.js";
import type { Note } from "./types.js";

const EXAMPLES = 5;

/** The value that more than half have. */
export function usual<Value extends string>(values: readonly Value[]): Value | undefined {
  const counts = tally(values);
  return values.find((value) => (counts.get(value) ?? 0) > values.length / 2);
}

const CASES = {
  kebab: { pattern: /^[^A-Z_]+-[^A-Z_]+$/, write: (slug: string) => slug },
  snake: { pattern: /^[^A-Z-]+_[^A-Z-]+$/, write: (slug: string) => slug.replaceAll("-", "_") },
  upper: { pattern: /^[^a-z-]+$/, write: (slug: string) => slug.replaceAll("-", "_").toUpperCase() },
};

const DATED = [
  { pattern: /^\d{4}-\d\d-\d\d-/, write: (name: string, date: string) => `${date}-${name}` },
  { pattern: /-\d{4}-\d\d-\d\d$/, write: (name: string, date: string) => `${name}-${date}` },
  { pattern: /-\d{8}$/, write: (name: string, date: string) => `${name}-${date.replaceAll("-", "")}` },
];

/** A file's name for `slug`, in the case of its peers' names, and with a date where they have one. */
export function nameLike(
  peers: readonly Pick<Note, "path">[],
  slug: string,
  { otherwise, date }: { otherwise: keyof typeof CASES; date: string },
): string {
  const names = peers.map(({ path }) => posix.parse(path).name);
  const isUsual = ({ pattern }: { pattern: RegExp }): boolean =>
    names.filter((name) => pattern.test(name)).length > names.length / 2;
  const name = (Object.values(CASES).find(isUsual) ?? CASES[otherwise]).write(slug);
  return DATED.find(isUsual)?.write(name, date) ?? name;
}

export interface UsualField {
  key: string;
  isList: boolean;
  /** Its commonest values. */
  examples: string[];
}

/** The keys of front matter that more than half of `notes` have, in the order in which they first stand. */
export function usualFields(notes: readonly Note[]): UsualField[] {
  const all = notes.map(({ text }) => fieldsOf(text));
  return [...tally(all.flatMap((fields) => [...fields.keys()]))].flatMap(([key, count]) => {
    if (count <= notes.length / 2) return [];
    const values = [...tally(all.flatMap((fields) => listOf(fields, key)))].toSorted((a, b) => b[1] - a[1]);
    const isList = all.filter((fields) => Array.isArray(fields.get(key))).length > count / 2;
    return { key, isList, examples: values.slice(0, EXAMPLES).map(([value]) => value) };
  });
}
