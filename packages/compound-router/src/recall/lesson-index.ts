// Packed, since plain JSON of 5,000 lessons takes ten times as long to load, which would nearly double a search.
import { endianness } from "node:os";
import { readCacheBytes, writeCacheBytes } from "@compass/core/internal";

// Raise this when terms, weights, passages or the layout change.
const FORMAT = `recall 4 ${endianness()}`;

export interface IndexedFile {
  /** Absolute. */
  file: string;
  /** 0 matches no file, so that it is read again. */
  stamp: number;
  title: string;
  /** The first line of each passage. Passages are numbered through all files, in order. */
  lines: number[];
  /** How many of them, at the end, are single symptoms. */
  symptoms: number;
}

/** An inverted index, so that a search touches only the entries of its own words. */
export interface LessonIndex {
  files: IndexedFile[];
  stems: string[];
  /** Where each stem's entries end. */
  ends: number[];
  entries: Uint32Array;
}

export const EMPTY_INDEX: LessonIndex = { files: [], stems: [], ends: [], entries: new Uint32Array() };

/** An entry is a passage's number, with a weight from 0 to 1 in its lowest bits. */
const WEIGHT_BITS = 10;
const FULL_WEIGHT = 2 ** WEIGHT_BITS - 1;

export const toEntry = (passage: number, weight: number): number =>
  (passage << WEIGHT_BITS) | Math.round(weight * FULL_WEIGHT);
export const passageOf = (entry: number): number => entry >>> WEIGHT_BITS;
export const weightOf = (entry: number): number => (entry & FULL_WEIGHT) / FULL_WEIGHT;

export const entriesAt = ({ ends, entries }: LessonIndex, stem: number): Uint32Array =>
  entries.subarray(ends[stem - 1] ?? 0, ends[stem]);

/** The file is the number of entries, the entries, which are used where they lie, and the rest as JSON. */
export async function loadIndex(file: string): Promise<LessonIndex | undefined> {
  const bytes = await readCacheBytes(file, FORMAT);
  if (!bytes) return undefined;
  const entries = new Uint32Array(bytes.buffer, bytes.byteOffset + 4, bytes.readUInt32LE());
  return { ...JSON.parse(bytes.toString("utf8", 4 + entries.byteLength)), entries };
}

export function saveIndex(file: string, { entries, ...rest }: LessonIndex): Promise<void> {
  const count = Buffer.alloc(4);
  count.writeUInt32LE(entries.length);
  const body = new Uint8Array(entries.buffer, entries.byteOffset, entries.byteLength);
  return writeCacheBytes(file, FORMAT, Buffer.concat([count, body, Buffer.from(JSON.stringify(rest))]));
}
