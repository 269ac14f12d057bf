import type { Destination } from "../vault/layout.js";
import type { Place, Skipped } from "../vault/types.js";

export interface RecallRequest {
  /** A few words, or a whole bug report. */
  query: string;
  /** The project's root. Its solutions are searched, and it holds the cache. */
  root: string;
  /** The vault's root. */
  vault?: string;
  /** The memory folder. */
  memory?: string;
  /** 5 by default. */
  top?: number;
  cache?: boolean;
}

export interface RecalledLesson {
  place: Place;
  kind: Destination;
  /** From the root of its place, with `/`. */
  path: string;
  /** The absolute path. */
  file: string;
  title: string;
  /** The line that has most of the query, and its text. */
  line: number;
  excerpt: string;
  /** From 0 to 1. */
  score: number;
  /** The query's words that it has, the weightiest first. */
  matched: string[];
}

export interface Recall {
  lessons: RecalledLesson[];
  /** When no lesson matches: up to 20, the closest first, for a reader who can tell by a title what words cannot. */
  titles?: (Pick<RecalledLesson, "place" | "kind" | "path" | "file" | "title"> & { sharesWords: boolean })[];
  /** How many files were searched. */
  searched: number;
  skipped: Skipped[];
}
