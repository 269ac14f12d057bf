import { oneLine } from "@compass/core/internal";
import { cleanLine, sentencesOf, withoutCode } from "@compass/markdown";
import { shorten } from "@compass/rank/internal";
import { parseNote } from "../vault/note.js";

const LONGEST_TITLE = 80;

/** A lesson's own title, else its first sentence. */
export function titleOf(lesson: string): string {
  const { title, sections } = parseNote("", lesson);
  const text = sections[0]?.text ?? "";
  const firstLine = `${withoutCode(text)}\n${text}`
    .split("\n")
    .find((line) => /\p{L}/u.test(line) && !/^(?:```|#!)/.test(line));
  const [sentence = ""] = sentencesOf(cleanLine(firstLine ?? "").replace(/^[\s#>*-]+/, ""));
  return shorten(title || oneLine(sentence.replace(/[.!?。]$/, "")) || "Lesson", LONGEST_TITLE);
}
