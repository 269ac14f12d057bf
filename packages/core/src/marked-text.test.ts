import { expect, it } from "vitest";
import { inlineMarkdown } from "./marked-text.js";

it.each([
  ['It gives "https://a.test/b?c=d".', 'It gives "`https://a.test/b?c=d`".'],
  ["Ask @ann, (see #12).", "Ask `@ann`, (see `#12`)."],
  ['f("www.a.test","www.b.test")', 'f("`www.a.test`","`www.b.test`")'],
])("keeps a link in %j from being followed, and leaves the sentence's marks outside it", (text, shown) => {
  expect(inlineMarkdown(text)).toBe(shown);
});
