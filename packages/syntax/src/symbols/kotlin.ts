// https://kotlinlang.org/docs/visibility-modifiers.html
import type { Node } from "web-tree-sitter";
import { kotlin } from "../kotlin/grammar.js";
import { lineOf, parse } from "../tree-sitter.js";
import { childOfType, qualify, type Definition, type SymbolReader } from "./symbol-reader.js";

const TYPES = new Set(["class_declaration", "object_declaration", "type_alias"]);

export const readSymbols: SymbolReader = (text) =>
  parse(kotlin, text, (root) => ({ items: root.namedChildren.flatMap((node) => declaredBy(node)) }));

const membersOf = (node: Node, holder?: string): Definition[] =>
  (childOfType(node, "class_body", "enum_class_body")?.namedChildren ?? []).flatMap((member) =>
    declaredBy(member, holder),
  );

function declaredBy(node: Node, holder?: string): Definition[] {
  const modifiers = childOfType(node, "modifiers")?.namedChildren.map(({ text }) => text) ?? [];
  // An override is as visible as what it overrides, which is declared elsewhere.
  if (modifiers.some((word) => /^(?:private|protected|internal|override)$/.test(word))) return [];
  if (node.type === "companion_object") return membersOf(node, holder);

  const name = childOfType(node, "type_identifier", "simple_identifier");
  if (!name) return [];
  const line = lineOf(name);
  if (TYPES.has(node.type)) {
    const type = qualify(holder, name.text);
    return [{ name: type, kind: "type", line }, ...membersOf(node, type)];
  }
  if (node.type !== "function_declaration") return [];
  const receiver = node.namedChildren
    .find(({ type, endIndex }) => type.endsWith("_type") && endIndex <= name.startIndex)
    ?.text.replace(/[<?][^]*/, "");
  const parameters = childOfType(node, "function_value_parameters")
    ?.namedChildren.flatMap(({ type, text }) => (type === "parameter" ? text : []))
    .join(", ");
  return [
    { name: qualify(holder, receiver, name.text), kind: holder ? "method" : "function", line, parameters },
  ];
}
