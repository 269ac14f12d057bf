/** What a rule calls some code. */
export type Name =
  /** An exact name is in backticks or is a path. Any other is a word, such as "Use cases". */
  | { kind: "exact" | "word"; text: string }
  | { kind: "standard-library" | "third-party" | "own-code"; text: string };

export interface ImportRule {
  /**
   * - `forbid`: the importers must not import the imported.
   * - `confine`: they may import nothing else.
   * - `reserve`: nothing else may import the imported.
   * - `permit`: they may, which can be an exception to another rule.
   * - `acyclic`: no import may close a loop. It has no names.
   */
  kind: "forbid" | "confine" | "reserve" | "permit" | "acyclic";
  importers: Name[];
  imported: Name[];
  /** Under a layer's heading, "`x` must not be imported" may bind that layer alone. */
  statedUnder?: Name[];
  /** All the names of the diagram that it is from. */
  nodes?: Name[];
  /** A diagram confines only as to these. It says nothing of packages, and leaves other code in doubt. */
  ruledOut?: Name[];
  /** It follows from a diagram, whose end may be a package and so bind nothing. */
  isImplied?: boolean;
}

export interface Reading {
  rules: ImportRule[];
  /** Clauses that are no import rule. One that `mayExcuse` could be an exception to those that are. */
  unread: { text: string; mayExcuse: boolean }[];
}
