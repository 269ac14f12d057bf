// https://github.com/tree-sitter/tree-sitter/tree/master/lib/binding_web
import { createRequire } from "node:module";
import { describeError, memoize } from "@compass/core/internal";
import type * as TreeSitter from "web-tree-sitter";
import type { Node, Parser } from "web-tree-sitter";
import type { Fault, LanguageReader, Reading } from "./language-reader.js";
import { PARSER_FAILED, syntaxFault, type Sources } from "./sources.js";
import type { Comment, Import } from "./types.js";

export type Gap = [pattern: RegExp, replace: (match: string, ...groups: string[]) => string];

export interface Dialect {
  /** As in `tree-sitter-<name>.wasm`. */
  name: string;
  /** The grammar's module, where VS Code's collection lacks it. */
  wasm?: string;
  /** Rewrites of valid syntax that the grammar lacks, tried after an error. Each keeps the text's length. */
  gaps: Gap[];
  /** For a grammar that lags behind its language: the nodes that hold statements. An error within one is let pass. */
  bodies?: string[];
}

/** A language whose imports and comments are read too. */
export interface Grammar extends Dialect {
  commentTypes: string[];
  /** The text without the bodies that cannot hold a `load` import, on the same lines. Parsing time goes by size. */
  outline(text: string): string;
}

const MAX_QUOTE_LENGTH = 40;
// The runtime reads text in chunks, and may cut a surrogate pair in two.
const SURROGATE_PAIRS: Gap = [/[\u{10000}-\u{10FFFF}]/gu, () => "\\n"];

const loadRuntime = memoize(async () => {
  // By `require`, which spares a CommonJS program the start of Node's loader for ES modules.
  const runtime: typeof TreeSitter = createRequire(import.meta.url)("web-tree-sitter");
  await runtime.Parser.init();
  return runtime;
});

const loadParser = memoize(async (module: string): Promise<Parser> => {
  const runtime = await loadRuntime();
  const wasm = createRequire(import.meta.url).resolve(module);
  return new runtime.Parser().setLanguage(await runtime.Language.load(wasm));
});

/** Hands `read` the root of the syntax tree, which it must not keep. After an error the tree is partial. */
export async function parse<T extends object>(
  grammar: Dialect,
  text: string,
  read: (root: Node) => T,
): Promise<T & { fault?: Fault }> {
  const wasm = grammar.wasm ?? `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar.name}.wasm`;
  const parser = await loadParser(wasm).catch((error: unknown) => {
    throw new Error(`${PARSER_FAILED}: ${describeError(error)}`, { cause: error });
  });
  // Go's grammar needs the last line to be ended.
  const source = `${text}\n`;
  let tree = parser.parse(source);
  try {
    if (tree?.rootNode.hasError) {
      tree.delete();
      tree = parser.parse(
        [SURROGATE_PAIRS, ...grammar.gaps].reduce(
          (code, [pattern, replace]) => code.replace(pattern, replace),
          source,
        ),
      );
    }
    if (!tree) throw new Error("the parser gave up");
    const root = tree.rootNode;
    const fault = firstError(root, grammar.bodies ?? []);
    return fault ? { ...read(root), fault } : read(root);
  } finally {
    tree?.delete();
  }
}

function firstError(node: Node, bodies: string[]): Fault | undefined {
  if (!node.hasError && !node.isMissing) return undefined;
  if (bodies.includes(node.type) && !node.lastChild?.isMissing) return undefined;
  const inner = node.children.filter((child) => child.hasError || child.isMissing);
  for (const child of inner) {
    const fault = firstError(child, bodies);
    if (fault) return fault;
  }
  if (inner.length > 0 && !node.isError) return undefined;
  const [quote] = node.text.slice(0, MAX_QUOTE_LENGTH).split("\n");
  return syntaxFault(lineOf(node), node.isMissing ? `expected ${node.type}` : `near \`${quote}\``);
}

export const lineOf = (node: Node): number => node.startPosition.row + 1;

export const fieldText = (node: Node, field: string): string | undefined =>
  node.childForFieldName(field)?.text;

export const commentsIn = (root: Node, types: string[], text: string): Reading<Comment> => ({
  items: root.descendantsOfType(types).map((node) => ({
    line: lineOf(node),
    text: text.slice(node.startIndex, node.endIndex).trimEnd(),
  })),
});

/** A file's facts from its outline alone, unless the whole has been read or the outline does not parse. */
type Outline<Facts> = (path: string) => Promise<Facts>;

/** `read` finds a file's facts, which are cached. What `linker` gives resolves them to imports. */
export function grammarReader<Facts extends { fault?: Fault }>(
  sources: Sources,
  grammar: Grammar,
  nothing: Facts,
  read: (root: Node) => Facts,
  linker: (outline: Outline<Facts>) => (path: string, facts: Facts) => Promise<Reading<Import>>,
): LanguageReader {
  const ofWhole = sources.facts(grammar.name, nothing, (text) => parse(grammar, text, read));
  const ofOutline = sources.facts(`${grammar.name}-outline`, nothing, async (text) => {
    const facts = await parse(grammar, grammar.outline(text), read);
    return facts.fault ? parse(grammar, text, read) : facts;
  });
  const readInFull = new Set<string>();
  const whole = (path: string): Promise<Facts> => {
    readInFull.add(path);
    return ofWhole(path);
  };
  const outline: Outline<Facts> = (path) => (readInFull.has(path) ? ofWhole(path) : ofOutline(path));
  const link = linker(outline);

  return {
    imports: async (path) => link(path, await whole(path)),
    skim: async (path) => link(path, await outline(path)),
    check: async (path) => (await whole(path)).fault,
    comments: sources.facts<Reading<Comment>>(`${grammar.name}-comments`, { items: [] }, (text) =>
      parse(grammar, text, (root) => commentsIn(root, grammar.commentTypes, text)),
    ),
  };
}
