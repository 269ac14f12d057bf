import type { FunctionReaders } from "./functions.js";
import type { LanguageReader } from "./language-reader.js";
import type { Sources } from "./sources.js";
import type { SymbolReader } from "./symbols/symbol-reader.js";
import type { TestReader } from "./tests/test-reader.js";
import type { Dialect } from "./tree-sitter.js";

/** What can be read in one language. Each part is optional, and loads its parser when it is first needed. */
export interface LanguageSupport {
  imports?: ImportSupport;
  /** For a language without `imports`. */
  comments?: CommentSupport;
  symbols?: {
    /** Text that shows a file to be a test, where its name (`ab_test.py`, `LoadTest.java`) leaves a doubt. */
    signsOfTests: RegExp;
    load(): Promise<{ readSymbols: SymbolReader }>;
  };
  tests?: TestLanguage;
  functions?(): Promise<FunctionReaders>;
}

interface Parser {
  /** For messages. */
  title: string;
  /** A file that parses, to show that the parser loads. */
  sample: [path: string, text: string];
}

export interface CommentSupport extends Parser {
  /** The grammar's names for comments. */
  types: string[];
  dialect(path: string): Promise<Dialect>;
}

/** The import graph and comments. */
export interface ImportSupport extends Parser {
  /** Code refers to declarations by name, wherever they are. Such files have no load order, and no aliases for paths. */
  by?: "name";
  /** Whether a specifier names the standard library. */
  isStandard(specifier: string): boolean;
  /** A line that imports a module whose name is computed, which the graph cannot show. */
  computed?: RegExp;
  load(): Promise<{ openReader(sources: Sources): LanguageReader }>;
}

export interface TestLanguage {
  /** The files that may hold tests. By default, those that `isTestPath` accepts. */
  holds?(path: string): boolean;
  /** The files that its runners collect unless told otherwise. */
  collected: RegExp;
  /** A file without this has no tests, and is not parsed for them. */
  hint: RegExp;
  /** Where parsing is slow: a whole test, whose first group is what `stub` completes. */
  bodies?: { pattern: RegExp; stub: string };
  load(): Promise<{ readTests: TestReader }>;
}
