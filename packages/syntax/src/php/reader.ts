// https://www.php.net/manual/en/language.namespaces.rules.php
import type { Node } from "web-tree-sitter";
import type { LanguageReader } from "../language-reader.js";
import { dotted, within } from "../namespaces/declarations.js";
import { namespaceReader, type Directive, type Mention, type Names } from "../namespaces/reader.js";
import type { Sources } from "../sources.js";
import { fieldText, lineOf } from "../tree-sitter.js";
import { php } from "./grammar.js";

const TOKENS = new RegExp(
  [
    String.raw`\?>[^]*?(?:<\?|$)|(?://|#(?!\[)).*|/\*[^]*?\*/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'`,
    String.raw`<<<\s*["']?(?<end>\w+)[^]*?\n\s*\k<end>\b|\buse\s+function\b|[{}]`,
    String.raw`\bnamespace\s*(?<namespace>[\p{L}\w\\]*)\s*[;{]`,
    String.raw`(?<![:>$])\b(?:class|interface|trait|enum|function)\s+(?!extends\b|implements\b)(?<name>[\p{L}\w]+)`,
  ].join("|"),
  "gu",
);
const INCLUDES = ["require", "require_once", "include", "include_once"].map((word) => `${word}_expression`);
/** `"a.php"`, `__DIR__ . "/a.php"` and `dirname(__DIR__) . "/a.php"`. */
const INCLUDED =
  /^\(?\s*(?:(__DIR__|dirname\(__FILE__\)|dirname\(__DIR__\))\s*\.\s*)?["']([^"'$]+)["']\s*\)?$/;
/** Nodes whose names are all of classes, and those whose first one is. */
const CLASS_LISTS = ["named_type", "base_clause", "class_interface_clause", "use_declaration"];
const CLASS_FIRST = [
  "object_creation_expression",
  "scoped_call_expression",
  "class_constant_access_expression",
  "scoped_property_access_expression",
  "attribute",
];

export const openReader = (sources: Sources): LanguageReader =>
  namespaceReader(sources, {
    dialect: php,
    commentTypes: ["comment"],
    scanner: { languages: ["php"], tokens: TOKENS },
    readNames,
  });

const isName = (node: Node | null): node is Node => node?.type === "name" || node?.type === "qualified_name";

function readNames(root: Node): Names {
  const items: Directive[] = [];
  const aliases = new Map<string, string>();
  for (const clause of root.descendantsOfType("namespace_use_clause")) {
    const group = clause.parent?.type === "namespace_use_group" ? clause.parent.parent : undefined;
    const prefix = group?.namedChildren.find(({ type }) => type === "namespace_name");
    const name = within(dotted(prefix?.text ?? ""), dotted(clause.namedChildren.find(isName)?.text ?? ""));
    aliases.set(fieldText(clause, "alias") ?? name.split(".").at(-1) ?? "", name);
    items.push({ specifier: name.replaceAll(".", "\\"), name, line: lineOf(clause), brings: "name" });
  }
  for (const node of root.descendantsOfType(INCLUDES)) {
    const [, base, path] = INCLUDED.exec(node.lastNamedChild?.text ?? "") ?? [];
    if (path === undefined || (!base && path.startsWith("/"))) continue;
    const name = `${base === "dirname(__DIR__)" ? ".." : "."}/${path.replace(/^\.?\//, "")}`;
    items.push({ specifier: name, name, line: lineOf(node), brings: "file" });
  }

  const namespaces = root.descendantsOfType("namespace_definition");
  const mentions = root
    .descendantsOfType([...CLASS_LISTS, ...CLASS_FIRST, "function_call_expression", "binary_expression"])
    .flatMap(namesIn)
    .flatMap((node): Mention[] => {
      const [name, line] = [dotted(node.text), lineOf(node)];
      const [head = "", ...rest] = name.split(".");
      if (node.text.startsWith("\\")) return [{ name, line, scopes: [""], specifier: node.text.slice(1) }];
      const alias = aliases.get(head);
      if (alias) return rest.length > 0 ? [{ name: [alias, ...rest].join("."), line, scopes: [""] }] : [];
      const around = namespaces.findLast(({ startIndex }) => startIndex < node.startIndex);
      return [{ name, line, scopes: [dotted((around && fieldText(around, "name")) ?? "")] }];
    });
  return { items, mentions };
}

function namesIn(node: Node): Node[] {
  if (CLASS_LISTS.includes(node.type)) return node.namedChildren.filter(isName);
  if (node.type !== "binary_expression") return [node.firstNamedChild].filter(isName);
  return fieldText(node, "operator") === "instanceof" ? [node.lastNamedChild].filter(isName) : [];
}
