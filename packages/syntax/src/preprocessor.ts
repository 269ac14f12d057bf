import { blank } from "./lines.js";
import type { Gap } from "./tree-sitter.js";

const CONDITIONAL = /^[ \t]*#[ \t]*(if|el(?:if|se)|endif)(?:.*\\\n)*.*|.+/gm;

/** A grammar takes `#if` only around whole declarations and statements. This keeps the first branch of each. */
export const FIRST_BRANCHES: Gap[] = [
  [
    /^[^]+/g,
    (text) => {
      const skipping: boolean[] = [];
      return text.replace(CONDITIONAL, (line, word: string | undefined) => {
        if (word === "if") skipping.push(false);
        else if (word === "endif") skipping.pop();
        else if (word) skipping.splice(-1, 1, true);
        return word || skipping.includes(true) ? blank(line) : line;
      });
    },
  ],
];
