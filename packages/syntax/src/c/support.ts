import type { LanguageSupport } from "../language-support.js";

export const c = {
  comments: {
    title: "C, C++",
    sample: ["sample.cc", "// note\n"],
    types: ["comment"],
    dialect: async (path) => (await import("./grammar.js")).dialectOf(path),
  },
  symbols: {
    signsOfTests: /\b(?:TEST\w*|BOOST_\w*TEST\w*|ASSERT\w*|EXPECT_\w+|assert\w*|main)\s*\(/,
    load: () => import("../symbols/c.js"),
  },
} satisfies LanguageSupport;
