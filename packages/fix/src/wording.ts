import { errorIn, failedTestIn, opensOutput } from "@compass/commands";
import { excerpt, slugify } from "@compass/core/internal";
import { markedText, readDocument, sentencesOf } from "@compass/markdown";
import { shorten } from "@compass/rank/internal";
import { layerOf } from "./layers.js";

export const TITLE_LENGTH = 60;
const SUBJECT_LENGTH = 72;
const CAUSE_LENGTH = 1000;
/** How a log opens, as a sentence does not. */
const LOG_OPENING = /^(?:Traceback|file:|at |[/>$=^#✖❯]|\w:\\|FAIL|PASS |TAP |\S+:\d+(?::\d+)?$|node:)/;
const LAYOUT_FOLDER = /^(?:src|source|apps?|packages|crates|internal|pkg|cmd|lib)$/;

const opensLog = (line: string): boolean => LOG_OPENING.test(line) || opensOutput(line);

/** The line of a report that says what is wrong: its first, or in a log the error's or the failed test's. */
export function symptomOf(report: string): string {
  const lines = report
    .split("\n")
    .map((line) => line.trim().replace(/^#+ (?=[A-Z])/, ""))
    .filter(Boolean);
  const [first = ""] = lines;
  if (!opensLog(first)) return excerpt(first, 300);
  const errors = lines.flatMap((line) => errorIn(line) ?? []);
  // Python prints the error that ended the program last.
  const error = first.startsWith("Traceback") ? errors.at(-1) : errors[0];
  const [test] = lines.flatMap((line) => failedTestIn(line) ?? []);
  // What an assertion compared says less than the name of its test.
  const byTest = test !== undefined && (error === undefined || error.startsWith("AssertionError"));
  return excerpt(byTest ? `${test} fails` : (error ?? first), 300);
}

export const titleOf = (report: string): string => shorten(symptomOf(report), TITLE_LENGTH);

/** A title for a fix that nobody has named: the report's own words, or the cause's where it is only a log. */
export function summaryOf(report: string, cause: string): string {
  const [sentence = cause] = sentencesOf(cause);
  const isLog = opensLog(report.trim().split("\n", 1)[0] ?? "");
  return titleOf(isLog ? sentence.replace(/\.$/, "") : report);
}

/** Where the trace points is no cause, so a draft does not give it as one. */
export const UNSTATED_CAUSE = "Not stated.";

/** The first paragraph of a plan's root cause, wrapped for a commit's body. The evidence stays in the plan. */
export function causeParagraph(rootCause: string): string {
  const paragraph = readDocument(rootCause).blocks.find((block) => block.kind === "paragraph");
  const cause = excerpt(paragraph ? markedText(paragraph) : rootCause, CAUSE_LENGTH);
  if (cause === UNSTATED_CAUSE) return "";
  return `Cause: ${cause}`.replace(/(.{1,72}|\S+)(?: |$)/g, "$1\n").trimEnd();
}

/** `fix(scope): summary`, where the scope is the first folder or file of the fix that says something. */
export function commitSubject(title: string, files: readonly string[]): string {
  const [path = ""] = [...files.filter((file) => !["test", "docs"].includes(layerOf(file))), ...files];
  const name = path.split("/").find((part) => !LAYOUT_FOLDER.test(part)) ?? "";
  const scope = slugify(name.replace(/(?<=.)\..*/, "")) || "core";
  return `fix(${scope}): ${shorten(excerpt(title, 300), SUBJECT_LENGTH)}`;
}
