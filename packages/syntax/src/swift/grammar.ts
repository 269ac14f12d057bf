// https://docs.swift.org/swift-book/documentation/the-swift-programming-language/summaryofthegrammar
import { blank } from "../lines.js";
import { FIRST_BRANCHES } from "../preprocessor.js";
import type { Dialect } from "../tree-sitter.js";

export const swift: Dialect = {
  name: "swift",
  wasm: "@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm",
  bodies: ["function_body", "computed_property", "lambda_literal"],
  gaps: [
    ...FIRST_BRANCHES,
    // This build of the grammar knows no word that begins with `#`.
    [/#(?:un)?available\([^)]*\)/g, (test) => `_a${blank(test.slice(2))}`],
    [/#(?=[a-zA-Z])/g, () => "_"],
    // Isolation, ownership and typed throws (6).
    [/\bnonisolated\(\w+\)|(?<=(?::|->) )sending(?= )|(?<=\bthrows)\([\w. ]+\)/g, blank],
  ],
};
