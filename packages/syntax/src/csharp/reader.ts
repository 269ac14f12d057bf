// https://learn.microsoft.com/dotnet/csharp/language-reference/language-specification/namespaces
import type { Node } from "web-tree-sitter";
import type { LanguageReader } from "../language-reader.js";
import { COMMENT_OR_STRING, dotted, parentOf, within } from "../namespaces/declarations.js";
import { namespaceReader, type Directive, type Mention, type Names } from "../namespaces/reader.js";
import type { Sources } from "../sources.js";
import { fieldText, lineOf } from "../tree-sitter.js";
import { csharp } from "./grammar.js";

const TOKENS = new RegExp(
  [
    String.raw`@\$?"(?:""|[^"])*"|${COMMENT_OR_STRING}|^[ \t]*#.*|[{}]`,
    String.raw`\bnamespace\s+(?<namespace>[\p{L}\w.]+)(?:\s|//.*|#.*)*[;{]`,
    String.raw`\bglobal\s+using\s+(?<opens>(?:global::)?[\p{L}\w.]+)\s*;`,
    String.raw`\b(?:(?:record\s+)?(?:class|struct)|record|interface|enum|delegate\s[^;{(]*?(?=\s\w+(?:<[^;{(]*>)?\s*\())\s+(?!where\b)(?<name>[\p{L}\w]+)`,
  ].join("|"),
  "gmu",
);
const NAMES = ["identifier", "qualified_name", "generic_name", "alias_qualified_name"];
const TYPE_LISTS = new Set(["base_list", "type_argument_list", "primary_constructor_base_type"]);
const VALUES = ["property_declaration", "variable_declarator", "parameter", "type_parameter"];
const DOTTED_NAME = /^[\p{L}\w.]+$/u;

export const openReader = (sources: Sources): LanguageReader =>
  namespaceReader(sources, {
    dialect: csharp,
    commentTypes: ["comment"],
    scanner: { languages: ["csharp"], tokens: TOKENS },
    readNames,
  });

const nameOf = ({ text }: Node): string => dotted(text).replace(/<.*/, "");
const outwards = (namespace: string): string[] =>
  namespace ? [namespace, ...outwards(parentOf(namespace))] : [""];

function readNames(root: Node): Names {
  const namespaces = root
    .descendantsOfType(["namespace_declaration", "file_scoped_namespace_declaration"])
    .map((node) => ({
      name: dotted(fieldText(node, "name") ?? ""),
      start: node.startIndex,
      end: node.type === "namespace_declaration" ? node.endIndex : Infinity,
    }));
  const scopesAt = ({ startIndex }: Node): string[] =>
    outwards(
      namespaces
        .filter(({ start, end }) => start <= startIndex && startIndex < end)
        .reduce((outer, { name }) => within(outer, name), ""),
    );

  const usings = root.descendantsOfType("using_directive");
  const items = usings.flatMap((node): Directive[] => {
    const target = node.namedChildren.findLast(({ type }) => NAMES.includes(type));
    const alias = node.childForFieldName("name");
    if (!target || alias?.equals(target)) return [];
    const name = nameOf(target);
    const brings = alias || node.children.some(({ type }) => type === "static") ? "name" : "namespace";
    return [{ specifier: name, name, line: lineOf(node), brings, scopes: scopesAt(node) }];
  });

  const aliases = new Set(usings.map((node) => fieldText(node, "name")));
  const values = new Set(root.descendantsOfType(VALUES).map((node) => fieldText(node, "name")));
  const mentions = root
    .descendantsOfType([...NAMES, "member_access_expression"])
    .flatMap((node): Mention[] => {
      const role = roleOf(node);
      const name = role ? nameOf(node) : "";
      const parts = name.split(".");
      if (!DOTTED_NAME.test(name) || aliases.has(parts[0]) || (role === "owner" && values.has(parts[0])))
        return [];
      // `Outer.Inner` is no full name, and a longer one in an expression may be a chain of properties.
      const isFull = parts.length > 1 && (parts[0] === "System" || (role === "type" && parts.length > 2));
      const mention = {
        name,
        line: lineOf(node),
        scopes: scopesAt(node),
        ...(isFull && { specifier: name }),
      };
      return role === "attribute" ? [{ ...mention, name: `${name}Attribute` }] : [mention];
    });
  return { items, mentions };
}

/** Where a name can be a type's: the grammar calls every name an identifier. */
function roleOf(node: Node): "type" | "attribute" | "owner" | undefined {
  const { parent } = node;
  if (!parent || NAMES.includes(parent.type)) return undefined;
  if (node.type === "member_access_expression")
    return parent.type === "member_access_expression" ? undefined : "owner";
  if (parent.type === "attribute") return "attribute";
  const fields = parent.type.endsWith("s_expression") ? ["right"] : ["type", "returns"];
  const isType =
    TYPE_LISTS.has(parent.type) || fields.some((field) => parent.childForFieldName(field)?.equals(node));
  return isType ? "type" : undefined;
}
