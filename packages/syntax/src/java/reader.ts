// https://docs.oracle.com/javase/specs/jls/se21/html/jls-7.html#jls-7.5
import type { Node } from "web-tree-sitter";
import type { LanguageReader } from "../language-reader.js";
import { COMMENT_OR_STRING, dotted } from "../namespaces/declarations.js";
import { namespaceReader, type Directive, type Mention, type Names } from "../namespaces/reader.js";
import type { Sources } from "../sources.js";
import { lineOf } from "../tree-sitter.js";
import { java } from "./grammar.js";

const TOKENS = new RegExp(
  String.raw`${COMMENT_OR_STRING}|[{}]|\bpackage\s+(?<namespace>[\p{L}\w.]+)|(?<![.:])\b(?:(?:enum\s+)?class|interface|enum|record|object)\s+(?<name>[\p{L}\w$]+)`,
  "gu",
);
const NAME = /^[\p{L}\w$.]+$/u;
const IN_A_PACKAGE = /^(?:\p{Ll}\w*\.)+\p{Lu}/u;

export const openReader = (sources: Sources): LanguageReader =>
  namespaceReader(sources, {
    dialect: java,
    commentTypes: ["line_comment", "block_comment"],
    // Java code imports the Kotlin classes of its project.
    scanner: { languages: ["java", "kotlin"], tokens: TOKENS },
    readNames,
  });

const nameIn = (node: Node | undefined): string =>
  dotted(node?.namedChildren.find(({ type }) => type.endsWith("identifier"))?.text ?? "");

function readNames(root: Node): Names {
  const own = nameIn(root.namedChildren.find(({ type }) => type === "package_declaration"));
  const items = root.namedChildren
    .filter(({ type }) => type === "import_declaration")
    .map((node): Directive => {
      const [name, line] = [nameIn(node), lineOf(node)];
      return node.namedChildren.some(({ type }) => type === "asterisk")
        ? { specifier: `${name}.*`, name, line, brings: "namespace" }
        : { specifier: name, name, line, brings: "name" };
    });
  const imported = new Set(items.map(({ specifier }) => specifier.split(".").at(-1)));

  const types = root
    .descendantsOfType(["type_identifier", "scoped_type_identifier"])
    .filter(({ parent }) => parent?.type !== "scoped_type_identifier");
  // `Prices.of(…)`, `Prices.FREE`, `Prices::of` and `@Priced`.
  const owners = root
    .descendantsOfType([
      "method_invocation",
      "field_access",
      "method_reference",
      "annotation",
      "marker_annotation",
    ])
    .flatMap((node) => node.firstNamedChild ?? [])
    .filter(({ type }) => type.endsWith("identifier") || type === "field_access");
  const mentions = [...types, ...owners]
    .toSorted((a, b) => a.startIndex - b.startIndex)
    .flatMap((node): Mention[] => {
      const [name, line] = [dotted(node.text), lineOf(node)];
      if (!NAME.test(name) || imported.has(name.split(".")[0])) return [];
      if (!IN_A_PACKAGE.test(name)) return /^\p{Lu}/u.test(name) ? [{ name, line, scopes: [own] }] : [];
      // In an expression, `config.limits.MAX` may as well be fields.
      const isSure = node.type !== "field_access" || /^javax?\./.test(name);
      return [{ name, line, scopes: [""], ...(isSure && { specifier: name }) }];
    });
  return { items, mentions };
}
