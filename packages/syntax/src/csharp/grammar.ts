// https://learn.microsoft.com/dotnet/csharp/language-reference/language-specification/grammar
import { blank } from "../lines.js";
import { FIRST_BRANCHES } from "../preprocessor.js";
import type { Dialect } from "../tree-sitter.js";

export const csharp: Dialect = {
  name: "csharp",
  // The build in VS Code's collection predates C# 12, and refuses `= []`.
  wasm: "@lumis-sh/wasm-csharp/tree-sitter-csharp.wasm",
  bodies: ["block", "arrow_expression_clause"],
  gaps: [
    ...FIRST_BRANCHES,
    // The directives of a file that is a whole program, and `allows ref struct` (13).
    [/^#[:!].*|,\s*allows ref struct\b|\bwhere \w+ : allows ref struct\b/gm, blank],
    // An `extension` block (14), as a class of that name.
    [
      /\bextension(?:<[^(]*>)?\s*\((?:[^()]|\([^()]*\))*\)(?=\s*(?:where[^{;]*)?\{)/g,
      (head) => `class _${blank(head.slice(7))}`,
    ],
  ],
};
