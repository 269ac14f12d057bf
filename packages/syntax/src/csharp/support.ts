import type { LanguageSupport } from "../language-support.js";

export const csharp = {
  imports: {
    title: "C#",
    sample: ["sample.cs", "// note\n"],
    isStandard: (specifier) => /^(?:System|Microsoft)(?:\.|$)/.test(specifier),
    by: "name",
    computed: /\b(?:Type\.GetType|Assembly\.Load\w*)\(/,
    load: () => import("./reader.js"),
  },
  symbols: {
    signsOfTests: /\b(?:Xunit|NUnit|TestTools)\b|\[(?:Fact|Theory|Test\w*)\b/,
    load: () => import("../symbols/csharp.js"),
  },
} satisfies LanguageSupport;
