import { inlineMarkdown, oneLine, truncate } from "@compass/core/internal";
import { linkTarget, readDocument, sentencesOf } from "@compass/markdown";
import { stringify } from "yaml";
import { isScript, type Lesson } from "../input/lesson.js";

const LONGEST_SUMMARY = 160;

/** Each value stays on its own line, quoted as YAML needs. */
export function frontMatter(fields: Record<string, string | string[]>): string {
  const values = Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(oneLine) : oneLine(value),
    ]),
  );
  // By the older rules, under which more words are not text: `no`, `1:30`.
  return `---\n${stringify(values, { lineWidth: 0, version: "1.1" })}---`;
}

/** The first sentence that says more than the title does; else the title. */
export function summaryOf({ title, body }: Lesson): string {
  const sentences = readDocument(isScript(body) ? "" : body).blocks.flatMap((block) =>
    block.kind === "paragraph" ? sentencesOf(oneLine(block.markdown)) : [],
  );
  const isTitle = (sentence: string): boolean => sentence.replace(/[.!?]$/, "") === title;
  return truncate(sentences.find((each) => /\p{L}/u.test(each) && !isTitle(each)) ?? title, LONGEST_SUMMARY);
}

/** The text of a list item that leads to a lesson. */
export function pointerTo(path: string, lesson: Lesson): string {
  const summary = summaryOf(lesson);
  const link = `[${inlineMarkdown(lesson.title)}](${linkTarget(path)})`;
  return summary === lesson.title ? link : `${link} — ${inlineMarkdown(summary)}`;
}
