// https://en.cppreference.com/w/cpp/language/storage_duration#Linkage, https://en.cppreference.com/w/cpp/language/access
import type { Node } from "web-tree-sitter";
import { dialectOf } from "../c/grammar.js";
import { blank } from "../lines.js";
import { lineOf, parse } from "../tree-sitter.js";
import {
  childrenOf,
  defined,
  parametersOf,
  qualify,
  type Definition,
  type SymbolReader,
} from "./symbol-reader.js";

const TRANSPARENT = /^(?:linkage_specification|declaration_list|template_declaration|preproc_(?:if|el)\w*)$/;
const TYPE = /^(?:class|struct|union|enum)_specifier$/;
const DECLARATIONS = new Set(["function_definition", "declaration", "field_declaration", "type_definition"]);
// `class SHOP_EXPORT Cart {` parses without an error, as a function.
const EXPORT_MACRO =
  /(?<=\b(?:class|struct)[ \t]+)[A-Z][A-Z\d_]+(?=[ \t]+(?!final\b)\w+\s*(?:final\s*)?[:{])/g;

interface Place {
  isHeader: boolean;
  holder?: string;
}

export const readSymbols: SymbolReader = async (text, path) => {
  const isHeader = /\.h\w*$/.test(path);
  const { items, fault } = await parse(dialectOf(path), text.replace(EXPORT_MACRO, blank), (root) => ({
    items: root.namedChildren.flatMap((node) => declaredBy(node, { isHeader })),
  }));
  return {
    items,
    fault: fault && { ...fault, reason: `a macro that is not expanded, or a ${fault.reason}` },
  };
};

/** A header offers what it declares. Any other file offers the functions that it defines for the linker. */
function declaredBy(node: Node, place: Place): Definition[] {
  const isNamedSpace = node.type === "namespace_definition" && node.childForFieldName("name") !== null;
  if (isNamedSpace || TRANSPARENT.test(node.type))
    return node.namedChildren.flatMap((child) => declaredBy(child, place));
  if (!place.isHeader) return node.type === "function_definition" ? functionOf(node, place) : [];
  if (node.type === "alias_declaration") return [defined(node, "type", place.holder)];
  if (TYPE.test(node.type)) return typeOf(node, place);
  if (!DECLARATIONS.has(node.type)) return [];

  const type = node.childForFieldName("type");
  const inner = type && TYPE.test(type.type) ? typeOf(type, place) : [];
  if (node.type !== "type_definition") return [...inner, ...functionOf(node, place)];
  const aliases = node
    .childrenForFieldName("declarator")
    .flatMap((declarator) => declarator.descendantsOfType("type_identifier").slice(0, 1));
  return [...inner, ...aliases.map((alias) => defined(alias, "type", place.holder))];
}

function typeOf(node: Node, place: Place): Definition[] {
  if (!node.childForFieldName("name") || !node.childForFieldName("body")) return [];
  const type = defined(node, "type", place.holder);
  const found = [type];
  let isPublic = node.type !== "class_specifier";
  for (const member of childrenOf(node, "body")) {
    if (member.type === "access_specifier") isPublic = member.text.startsWith("public");
    else if (isPublic) found.push(...declaredBy(member, { ...place, holder: type.name }));
  }
  return found;
}

function functionOf(node: Node, { isHeader, holder }: Place): Definition[] {
  let declarator = node.childForFieldName("declarator");
  while (declarator && /^(?:pointer|reference)_declarator$/.test(declarator.type))
    declarator = declarator.lastNamedChild;
  const name = declarator?.type === "function_declarator" ? declarator.childForFieldName("declarator") : null;
  // With no type it is a constructor or a macro's call; with `Cart::` before it, it is declared elsewhere.
  if (!declarator || !name || !node.childForFieldName("type") || !/^(?:field_)?identifier$/.test(name.type))
    return [];
  if (name.text === "main" || (!isHeader && node.namedChildren.some(({ text }) => text === "static")))
    return [];
  const kind = holder ? "method" : "function";
  return [{ name: qualify(holder, name.text), kind, line: lineOf(name), ...parametersOf(declarator) }];
}
