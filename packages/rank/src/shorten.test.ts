import { expect, it } from "vitest";
import { shorten } from "./shorten.js";

it.each([
  ["Round once, at the end", "Round once, at the end"],
  ["Queue a job after the commit, or the worker finds nothing", "Queue a job after the commit"],
  ["Put a job on the queue only after the database commits", "Put a job on the queue"],
  ["TypeError: Cannot read properties of undefined", "TypeError: Cannot read properties"],
  ["缓".repeat(50), "缓".repeat(40)],
  [`a${"𠮷".repeat(30)}`, `a${"𠮷".repeat(19)}`],
])("shortens %j to a title", (text, title) => {
  expect(shorten(text, 40)).toBe(title);
});
