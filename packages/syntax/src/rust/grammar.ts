// https://doc.rust-lang.org/reference/items.html
import { blank, lineBreaks } from "../lines.js";
import type { Grammar } from "../tree-sitter.js";

const LINE_COMMENT = /^[ \t]*\/\/.*/gm;
// Only a body laid out as rustfmt does it: indented throughout, and closed at the margin.
const BODY =
  /^((?:pub(?:\([\w: ]+\))? )?(?:(?:unsafe|async|const) )*(?:impl|fn|trait|struct|enum)\b[^;{}]*\{)(\n(?:[ \t].*\n|\n)*)(?=\})/gm;

const ATTRIBUTE = String.raw`#\[(?:"(?:\\.|[^"\\])*"|[^[\]"]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]`;

export const rust: Grammar = {
  name: "rust",
  commentTypes: ["line_comment", "block_comment"],
  gaps: [
    // `safe` items of an `unsafe extern` block (1.82).
    [/\bsafe(?= +(?:fn|static)\b)/g, blank],
    // Tokens that only a macro takes, and macros that are named like a keyword or a type.
    [/~|\$(?=\s*[)\]},])/g, () => "+"],
    [/\b(?:try|str|bool|char|[uif]\d+)(?=!\s*[([{])/g, (name) => name.toUpperCase()],
    // An attribute on a field of a pattern.
    [/#\[cfg\(.*\)\](?=\s*(?:ref |mut )*\w+\s*[:,}])/g, blank],
    // Several attributes on a parameter, or one on a closure's or on a generic argument. Those of items are needed.
    [
      new RegExp(String.raw`(?=#\[)(?<=[(,|<]\s*(?://.*\n\s*)*)(?:${ATTRIBUTE}\s*(?://.*\n\s*)*)+`, "g"),
      blank,
    ],
    // `where` on a unit struct, a bound on `()`, and a lifetime that leads a `dyn` type.
    [/(?<=\bstruct \w+(?:<[^;{]*>)?\s+)where\b[^;{]*(?=;)/g, blank],
    [/(?<=(?:\bwhere|,)\s+)\(\)(?=: )/g, () => "T "],
    [/(?<=\bdyn )'\w+ \+/g, blank],
  ],
  outline: (text) =>
    text.replace(LINE_COMMENT, "").replace(BODY, (_, head: string, body: string) => head + lineBreaks(body)),
};
