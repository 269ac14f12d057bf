// https://www.php.net/manual/en/langref.php
import { blank } from "../lines.js";
import type { Dialect } from "../tree-sitter.js";

export const php: Dialect = {
  name: "php",
  gaps: [
    // Asymmetric visibility of a promoted property (8.4), and the `(void)` cast (8.5).
    [/\b(?:public|protected|private)\(set\)|\(void\)/g, blank],
  ],
};
