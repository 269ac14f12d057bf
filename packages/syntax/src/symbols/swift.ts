// https://docs.swift.org/swift-book/documentation/the-swift-programming-language/accesscontrol
import type { Node } from "web-tree-sitter";
import { swift } from "../swift/grammar.js";
import { fieldText, parse } from "../tree-sitter.js";
import { childOfType, childrenOf, defined, type Definition, type SymbolReader } from "./symbol-reader.js";

const TYPES = new Set(["class_declaration", "protocol_declaration", "typealias_declaration"]);

export const readSymbols: SymbolReader = (text) =>
  parse(swift, text, (root) => ({ items: root.namedChildren.flatMap((node) => declaredBy(node)) }));

function declaredBy(node: Node, holder?: string, isPublicByDefault = false): Definition[] {
  const modifiers = childOfType(node, "modifiers");
  const access = modifiers && childOfType(modifiers, "visibility_modifier")?.text;
  const isPublic = access ? access === "public" || access === "open" : isPublicByDefault;
  const isExtension = fieldText(node, "declaration_kind") === "extension";
  if (!isPublic && !(isExtension && !access)) return [];

  if (node.type.endsWith("function_declaration")) {
    const parameters = node.namedChildren
      .flatMap(({ type, text }) => (type === "parameter" ? text : []))
      .join(", ");
    return [{ ...defined(node, holder ? "method" : "function", holder), parameters }];
  }
  if (!TYPES.has(node.type)) return [];
  const type = defined(node, "type", holder);
  // The members of a public protocol or extension are public. Those of a public type are not.
  const handsDown = isPublic && (isExtension || node.type === "protocol_declaration");
  const members = childrenOf(node, "body").flatMap((member) => declaredBy(member, type.name, handsDown));
  return isExtension ? members : [type, ...members];
}
