// In a report's strings, backticks mark a path, a command or a quotation. Each format escapes what is
// inside them and what is outside, so no text of anyone's becomes markup.
import { oneLine, printable } from "./text.js";

/** Someone else's text, marked so that every format shows it as it is. */
export const literal = (text: string): string => `\`${oneLine(text).replaceAll("`", "'") || " "}\``;

export const place = (path: string, line?: number): string => literal(line ? `${path}:${line}` : path);

export interface SpanStyle<T> {
  prose(text: string): T;
  literal(text: string): T;
}

/** Splits marked text at its backticks, and formats each part. */
export function spans<T>(text: string, style: SpanStyle<T>): T[] {
  return oneLine(text)
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? style.literal(part) : style.prose(part)));
}

// An underscore inside a word has no meaning. Links, mentions and references do, on GitHub.
const MEANINGFUL = /[\\`*[\]<>~|]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=^\d+)[.)](?!\S)/g;
const AUTOLINKED = /((?:[a-z]{1,20}:\/\/|www\.|@|#(?=\d))[^\s`"]*[^\s`"'.,;:!?)])/i;

const escapeProse = (text: string): string => text.replace(MEANINGFUL, "\\$&");

/** Marked text as one line of Markdown. */
export const inlineMarkdown = (text: string): string =>
  spans(text, {
    literal: (part) => `\`${part}\``,
    prose: (part) =>
      part
        .split(AUTOLINKED)
        .map((piece, index) => (index % 2 === 1 ? `\`${piece}\`` : escapeProse(piece)))
        .join(""),
  })
    .join("")
    // Two code spans that touch would read as one longer fence.
    .replaceAll("``", "` `");

/** Someone else's lines, in a Markdown fence that they cannot close. */
export function codeBlock(text: string, language = ""): string {
  const shown = printable(text).trimEnd();
  const fence = "`".repeat(Math.max(longestTicks(shown) + 1, 3));
  return `${fence}${language}\n${shown}\n${fence}`;
}

/** A command or a path as Markdown that reads back as the very same text, backticks and all. */
export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestTicks(text) + 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** Lines of marked text, as a Markdown list. */
export const bulletList = (lines: readonly string[]): string =>
  lines.map((line) => `- ${inlineMarkdown(line)}`).join("\n");
