// https://kotlinlang.org/docs/reference/grammar.html
import { blank } from "../lines.js";
import type { Dialect } from "../tree-sitter.js";

export const kotlin: Dialect = {
  name: "kotlin",
  wasm: "@lumis-sh/wasm-kotlin/tree-sitter-kotlin.wasm",
  bodies: ["function_body", "lambda_literal"],
  gaps: [
    // A primary constructor on a line of its own. It is no symbol, so its bracket can move up.
    [
      /(?<=\bclass \w+(?:<.*>)?)(?:\s*\/\/.*)*\n\s*(?:@?[\w.]+(?:\(.*\))?\s+){0,5}?constructor\(/g,
      (words) => `(${blank(words.slice(0, -1))}`,
    ],
    // `actual` on a property of a constructor.
    [/\bactual(?= (?:\w+ )*va[lr] )/g, blank],
    // The last member of a body that is written on one line.
    [/(?<=\b(?:class|object|interface)\b.*\{.*\b(?:fun|va[lr])\b.*) \}$/gm, () => ";}"],
    // Context parameters (2.2).
    [/^[ \t]*context\(.*\)/gm, blank],
  ],
};
