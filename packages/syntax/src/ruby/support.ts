import type { LanguageSupport } from "../language-support.js";

export const ruby = {
  comments: {
    title: "Ruby",
    sample: ["sample.rb", "# note\n"],
    types: ["comment"],
    dialect: async () => (await import("./grammar.js")).ruby,
  },
  symbols: {
    signsOfTests:
      /\b(?:RSpec|Mini[tT]est|TestCase|(?:test|spec|rails)_helper)\b|^[ \t]*(?:def test_|(?:describe|it|test)[ (])/m,
    load: () => import("../symbols/ruby.js"),
  },
  tests: {
    collected: /_(?:spec|test)\.rb$|(?:^|\/)(?:spec|test|tc)_[^/]*$/,
    hint: /\b[xf]?it|test|specify|example|scenario/,
    load: () => import("../tests/languages/ruby.js"),
  },
  functions: () => import("./functions.js"),
} satisfies LanguageSupport;
