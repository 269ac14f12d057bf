export interface Import {
  /** As written. */
  specifier: string;
  line: number;
  /**
   * Only a `load` import can make a cycle. A `type` import is erased, a `lazy` one runs later, and a
   * `structural` one ties a Rust module to its own parent or child.
   */
  kind: "load" | "type" | "lazy" | "structural";
  /** The tree's files that it leads to: none for a third-party package, several for a Go package. */
  targets: string[];
  /** It has no `targets`, though it is written as this tree's code is: a relative path, or an alias. */
  isUnresolved?: boolean;
}

/** An import that looks local, and leads to no file. */
export interface Unresolved {
  path: string;
  line: number;
  specifier: string;
}

export interface Comment {
  /** The line on which it starts. */
  line: number;
  /** With its markers. */
  text: string;
}

/** A file that could not be read or parsed. */
export interface Unparsed {
  path: string;
  line?: number;
  reason: string;
}

export type Parsed<T> = { status: "parsed"; items: T[] } | ({ status: "unparsed" } & Unparsed);

export interface Edge {
  from: string;
  to: string;
  line: number;
  specifier: string;
}

/** Files that all reach each other through `load` imports. */
export interface CycleGroup {
  files: string[];
  /** Every `load` import between two of `files`. */
  edges: Edge[];
}

export interface SourceTreeOptions {
  root: string;
  /** Every file of the tree, manifests too, from `root` with `/`. Imports resolve to these alone. */
  files: readonly string[];
  /** Text to use in place of the disk's, to look at an earlier commit. Such a file need not be on disk. */
  contents?: ReadonlyMap<string, string>;
  cacheDirectory?: string;
}

/** Source code, parsed as late and as little as each question allows. */
export interface SourceTree {
  imports(path: string): Promise<Parsed<Import>>;
  /** Quicker than `imports`. It has all that run when the file loads, and may lack the rest. */
  skim(path: string): Promise<Parsed<Import>>;
  comments(path: string): Promise<Parsed<Comment>>;
  /** All cycles; with `through`, only the groups that hold one of those files. */
  cycles(options?: {
    through?: readonly string[];
  }): Promise<{ groups: CycleGroup[]; unparsed: Unparsed[]; unresolved?: Unresolved[] }>;
  /** Writes what was parsed to the cache. */
  save(): Promise<void>;
}

/** A function, method or type that other code may use, by its language's own rule of visibility. */
export interface PublicSymbol {
  /** With the types or modules of the file that hold it, joined by dots: `Cart.merge`. */
  name: string;
  kind: "function" | "method" | "type";
  line: number;
}

export interface AddedSymbols {
  added: (PublicSymbol & { file: string })[];
  /** Files with a syntax error on either side. Nothing is said of their symbols. */
  unparsed: Unparsed[];
}

/** One file, at two moments. A side that is absent did not exist. */
export interface FileVersions {
  before?: { path: string; text: string };
  after?: { path: string; text: string };
}

/** A test that checks less than it did. */
export interface Weakening {
  kind: "deleted" | "skipped" | "assertions-removed";
  file: string;
  /** In today's file; for a deleted test, in the earlier one. */
  line: number;
  /** Its name, with the suites or class around it. */
  test: string;
  evidence: string;
  /** The code or path that `evidence` ends with, for a report in other words. */
  quote?: string;
}

/** An existing test that expects something else than it did, or less. */
export interface ChangedExpectation {
  kind: Weakening["kind"] | "value" | "inverted" | "looser" | "caught" | "row-removed" | "snapshot";
  file: string;
  line: number;
  test: string;
  /** Code. One of them is absent where something was only removed, or only added. */
  before?: string;
  after?: string;
}
