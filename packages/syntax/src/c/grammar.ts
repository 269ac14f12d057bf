// https://en.cppreference.com/w/cpp/language
import { blank } from "../lines.js";
import { FIRST_BRANCHES } from "../preprocessor.js";
import type { Dialect, Gap } from "../tree-sitter.js";

const MACRO = String.raw`\b_*[A-Z][A-Z\d]*_[A-Z\d_]*\b(?:\((?:[^()]|\([^()]*\))*\))?`;

// Macros are not expanded. One in capitals that stands where only an attribute could is taken for one.
const gaps: Gap[] = [
  ...FIRST_BRANCHES,
  [/^[ \t]*#[ \t]*define\b(?:\/\*[^]*?\*\/|\\\n|.)*/gm, blank],
  [new RegExp(String.raw`^${MACRO}(?=[ \t]*$|[ \t]+[\w:<>]+[ \t*&]+[\w*])`, "gm"), blank],
  [new RegExp(String.raw`(?<=(?:[)\]]|\bconst|\w_)\s+)${MACRO}(?=\s*[;{=:])`, "g"), blank],
  [new RegExp(String.raw`(?<=[\w>][ *&]+[a-z]\w*\s+)${MACRO}(?=\s*[;=,)])`, "g"), blank],
  // Qt's sections.
  [/\b(?:signals:|slots(?=:)|Q_OBJECT\b)/g, blank],
];

const bodies = ["compound_statement"];

export const c: Dialect = {
  name: "c",
  wasm: "@repomix/tree-sitter-wasms/out/tree-sitter-c.wasm",
  gaps,
  bodies,
};
export const cpp: Dialect = { name: "cpp", gaps, bodies };

/** A `.h` may be either, and C++'s grammar reads nearly all of C's declarations. */
export const dialectOf = (path: string): Dialect => (/\.c$/i.test(path) ? c : cpp);
