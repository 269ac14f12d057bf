// https://learn.microsoft.com/dotnet/csharp/language-reference/keywords/accessibility-levels
import type { Node } from "web-tree-sitter";
import { csharp } from "../csharp/grammar.js";
import { parse } from "../tree-sitter.js";
import { childrenOf, defined, nameOf, type Definition, type SymbolReader } from "./symbol-reader.js";

const TYPE = /^(?:class|struct|interface|enum|record|delegate)_declaration$/;
const TRANSPARENT = /^(?:namespace_declaration|declaration_list|preproc_(?:if|elif|else))$/;
const HIDING = ["private", "protected", "internal"];

export const readSymbols: SymbolReader = (text) =>
  parse(csharp, text, (root) => ({ items: root.namedChildren.flatMap((node) => declaredBy(node)) }));

function declaredBy(node: Node, holder?: string, isInInterface = false): Definition[] {
  if (TRANSPARENT.test(node.type))
    return node.namedChildren.flatMap((child) => declaredBy(child, holder, isInInterface));
  const isType = TYPE.test(node.type);
  if (!isType && node.type !== "method_declaration") return [];
  // The grammar reads an `extension` block as a class `_`.
  if (nameOf(node) === "_") return childrenOf(node, "body").flatMap((member) => declaredBy(member, holder));

  const modifiers = node.namedChildren.filter(({ type }) => type === "modifier").map(({ text }) => text);
  const isUnstated = !modifiers.some((word) => word === "public" || HIDING.includes(word));
  // Another part of a partial type may be the one that says `public`.
  const isPart = isType && isUnstated && modifiers.includes("partial");
  if (!modifiers.includes("public") && !(isUnstated && isInInterface) && !isPart) return [];
  if (!isType) return [defined(node, "method", holder)];

  const type = defined(node, "type", holder);
  return [
    { ...type, isImplied: isPart },
    ...childrenOf(node, "body").flatMap((member) =>
      declaredBy(member, type.name, node.type === "interface_declaration"),
    ),
  ];
}
