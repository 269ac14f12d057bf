import type { LanguageSupport } from "../language-support.js";

export const kotlin = {
  comments: {
    title: "Kotlin",
    sample: ["sample.kt", "// note\n"],
    types: ["line_comment", "multiline_comment"],
    dialect: async () => (await import("./grammar.js")).kotlin,
  },
  symbols: {
    signsOfTests: /\b(?:junit|kotlin\.test|kotest|mockk)\b|@Test\b/,
    load: () => import("../symbols/kotlin.js"),
  },
} satisfies LanguageSupport;
