import { oneLine } from "@compass/core/internal";
import { flatten, markedText, placedSentences } from "@compass/markdown";
import type { Section } from "./sections.js";

/** A marker and a last sign may be lost where items are joined. */
const core = (text: string): string =>
  oneLine(text).replace(/^(?:\[[ xX]\]|[^\p{L}\p{N}]+) | ?[,;:.]$/gu, "");

/** The sentences and code blocks that are in no constraint. They are found by subtraction, so that none is lost. */
export function passedOverIn({ blocks, statements }: Section): { line: number; text: string }[] {
  const stated = statements.map(({ text }) => text).join("\n");
  return flatten(blocks).flatMap((block) => {
    if (block.kind === "code") {
      const isRead = statements.some(({ line }) => line >= block.line && line <= block.end);
      return isRead || stated.includes(core(block.text))
        ? []
        : { line: block.line, text: oneLine(block.text) };
    }
    const prose = block.kind === "paragraph" ? markedText(block) : "";
    return placedSentences(prose)
      .filter(({ sentence }) => !stated.includes(core(sentence)))
      .map(({ sentence, start }) => ({
        line: block.line + prose.slice(0, start).split("\n").length - 1,
        text: oneLine(sentence),
      }));
  });
}
