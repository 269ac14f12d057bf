import type { LanguageSupport } from "../language-support.js";

export const java = {
  imports: {
    title: "Java",
    sample: ["Sample.java", "// note\n"],
    isStandard: (specifier) => /^(?:javax?|jdk)(?:\.|$)/.test(specifier),
    by: "name",
    computed: /\bClass\.forName\(/,
    load: () => import("./reader.js"),
  },
  symbols: {
    signsOfTests: /\b(?:junit|testng|assertj|mockito)\b|@Test\b/,
    load: () => import("../symbols/java.js"),
  },
  tests: { collected: /\.java$/, hint: /Test/, load: () => import("../tests/languages/java.js") },
  functions: () => import("./functions.js"),
} satisfies LanguageSupport;
