import type { LanguageSupport } from "../language-support.js";

export const php = {
  imports: {
    title: "PHP",
    sample: ["sample.php", "<?php // note\n"],
    // PHP's own classes and functions are in no namespace.
    isStandard: (specifier) => !specifier.includes("\\"),
    by: "name",
    computed: /\b(?:require|include)(?:_once)?\b[^;]*\$|\bnew \$/,
    load: () => import("./reader.js"),
  },
  symbols: {
    signsOfTests: /\b(?:PHPUnit|TestCase|Codeception)\b|^(?:it|test)\(/m,
    load: () => import("../symbols/php.js"),
  },
} satisfies LanguageSupport;
