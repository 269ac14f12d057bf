import type { LanguageSupport } from "../language-support.js";

export const swift = {
  comments: {
    title: "Swift",
    sample: ["sample.swift", "// note\n"],
    types: ["comment", "multiline_comment"],
    dialect: async () => (await import("./grammar.js")).swift,
  },
  symbols: {
    signsOfTests: /\bimport (?:XCTest|Testing|Quick)\b|@testable\b/,
    load: () => import("../symbols/swift.js"),
  },
} satisfies LanguageSupport;
