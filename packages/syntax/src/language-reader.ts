import type { Comment, Import, Unparsed } from "./types.js";

export type Fault = Omit<Unparsed, "path">;

/** What was found in a file. With a `fault`, it is what could be recovered. */
export interface Reading<T> {
  items: T[];
  fault?: Fault;
}

/** What each language's folder provides. */
export interface LanguageReader {
  imports(path: string): Promise<Reading<Import>>;
  comments(path: string): Promise<Reading<Comment>>;
  /** Whether the whole file parses. */
  check(path: string): Promise<Fault | undefined>;
  /** The cheap reading. It has every `load` import, and may leave out the other kinds. */
  skim(path: string): Promise<Reading<Import>>;
  /** Where `skim` may take too many imports for `load`: their true kinds, or just of those that lead into `among`. */
  confirm?(path: string, among?: ReadonlySet<string>): Promise<Reading<Import>>;
}
