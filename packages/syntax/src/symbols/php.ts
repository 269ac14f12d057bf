// https://www.php.net/manual/en/language.oop5.visibility.php
import type { Node } from "web-tree-sitter";
import { php } from "../php/grammar.js";
import { parse } from "../tree-sitter.js";
import { childrenOf, defined, nameOf, type Definition, type SymbolReader } from "./symbol-reader.js";

const TYPE = /^(?:class|interface|trait|enum)_declaration$/;
// A function is often defined under `if (!function_exists(…))`.
const TRANSPARENT = /^(?:namespace_definition|compound_statement|if_statement|else_clause|else_if_clause)$/;

export const readSymbols: SymbolReader = (text) =>
  parse(php, text, (root) => ({ items: root.namedChildren.flatMap(declaredBy) }));

/** Names that begin with `__` are the constructor and the other methods that PHP itself calls. */
const isPublicMethod = (member: Node): boolean =>
  member.type === "method_declaration" &&
  !nameOf(member).startsWith("__") &&
  member.namedChildren.every((child) => child.type !== "visibility_modifier" || /^public$/i.test(child.text));

function declaredBy(node: Node): Definition[] {
  if (TRANSPARENT.test(node.type)) return node.namedChildren.flatMap(declaredBy);
  if (node.type === "function_definition") return [defined(node, "function")];
  if (!TYPE.test(node.type)) return [];
  const methods = childrenOf(node, "body").filter(isPublicMethod);
  return [defined(node, "type"), ...methods.map((method) => defined(method, "method", nameOf(node)))];
}
