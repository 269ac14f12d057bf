import type { Node } from "web-tree-sitter";
import type { Reading } from "../language-reader.js";
import { fieldText, lineOf } from "../tree-sitter.js";
import type { PublicSymbol } from "../types.js";

export interface Definition extends PublicSymbol {
  /** Where a class and its instances can each have a method of one name: this is the class's own. */
  isStatic?: boolean;
  /** It exists without being defined here. It is never reported, and to define it later adds nothing. */
  isImplied?: boolean;
  /** As written, without comments. */
  parameters?: string;
  /** The same without the names that a caller cannot use, which may change freely. */
  signature?: string;
}

/** What each language's module exports as `readSymbols`. A name may come more than once. */
export type SymbolReader = (text: string, path: string) => Promise<Reading<Definition>>;

export const qualify = (...names: (string | undefined)[]): string => names.filter(Boolean).join(".");

export const nameOf = (node: Node): string => fieldText(node, "name") ?? "";

/** The symbol that `node` defines, on the line of its name rather than of an annotation above it. */
export function defined(node: Node, kind: PublicSymbol["kind"], holder?: string): Definition {
  const name = node.childForFieldName("name") ?? node;
  return { name: qualify(holder, name.text), kind, line: lineOf(name), ...parametersOf(node) };
}

export function parametersOf(node: Node): Pick<Definition, "parameters" | "signature"> {
  const list = node
    .childForFieldName("parameters")
    ?.namedChildren.filter(({ type }) => !type.endsWith("comment"));
  return {
    parameters: list?.map(({ text }) => text).join(", "),
    signature: list?.flatMap(asCalled).join(", "),
  };
}

/** In Go, Java and Rust a caller gives arguments by position, so only their types matter. */
const BY_POSITION = /^(?:(?:variadic_)?parameter_declaration|formal_parameter|parameter)$/;

function asCalled(parameter: Node): string[] {
  const type = BY_POSITION.test(parameter.type) && fieldText(parameter, "type");
  if (!type) return [parameter.text];
  // Go may give one type to several names.
  const count = Math.max(1, parameter.childrenForFieldName("name").length);
  return Array.from({ length: count }, () => (parameter.type.startsWith("variadic") ? `...${type}` : type));
}

export const childOfType = (node: Node, ...types: string[]): Node | undefined =>
  node.namedChildren.find(({ type }) => types.includes(type));

export const childrenOf = (node: Node | null | undefined, field: string): Node[] =>
  node?.childForFieldName(field)?.namedChildren ?? [];
