import { expect, it } from "vitest";
import { causeParagraph, commitSubject, summaryOf, titleOf } from "./wording.js";

it.each([
  ["# Login fails\nTypeError: x is null", "Login fails"],
  ["/app/a.js:3\n  x.y\n\nTypeError: x is null\n    at f (/app/a.js:3:5)", "TypeError: x is null"],
  ["Traceback (most recent call last):\nKeyError: 1\n\nValueError: no such cart", "ValueError: no such cart"],
  ["==== test session starts ====\nE       IndexError: out of range", "IndexError: out of range"],
  ["..F.   [100%]\nE   KeyError: 1\nFAILED tests/a.py::test_total - KeyError: 1", "KeyError: 1"],
  [
    "....   [ 50%]\nE   AssertionError: assert 1 == 2\nFAILED tests/a.py::test_ordinal[13-13th] - Ass...",
    "test_ordinal fails",
  ],
  ["=== RUN   TestTotal\n--- FAIL: TestTotal (0.00s)", "TestTotal fails"],
  ["   Compiling cart v0.1.0\ntest cart::total ... FAILED", "cart::total fails"],
  ["TAP version 13\nnot ok 1 - adds up", "adds up fails"],
  ["PASS a.test.js\nFAIL b.test.js\n  ● Console\n  ● cart › adds up", "cart › adds up fails"],
  [" RUN  v3.2.4 /app\nTypeError: x is null", "TypeError: x is null"],
])("takes a report's title from the line that says what is wrong, %#", (report, title) => {
  expect(titleOf(report)).toBe(title);
});

it.each([
  [["tests/test_cart.py", "shop/cart.py"], "shop"],
  [["packages/billing/src/index.ts"], "billing"],
  [["src/cart.js"], "cart"],
])("scopes a commit of %j as %s", (files, scope) => {
  expect(commitSubject("Round once", files)).toBe(`fix(${scope}): Round once`);
});

it("names a fix by its report, or by its cause when the report is a log", () => {
  const cause = "The sum has no starting value. It always had none.";
  expect(summaryOf("An empty cart throws", cause)).toBe("An empty cart throws");
  expect(summaryOf("TAP version 13\nnot ok 1 - adds up", cause)).toBe("The sum has no starting value");
});

it("wraps the cause for a commit, without the plan's escapes or its evidence", () => {
  expect(causeParagraph(`a\\_b is ${"very ".repeat(14)}wrong.\n\nEvidence:\n- a.js:1`)).toBe(
    `Cause: a_b is ${"very ".repeat(11).trim()}\nvery very very wrong.`,
  );
});
