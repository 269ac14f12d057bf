import { readDocument } from "@compass/markdown";
import { listOf, type Fields } from "../vault/front-matter.js";
import type { Note } from "../vault/types.js";
import { errorLines } from "./error-lines.js";

const MOST_ERRORS = 10;
const SYMPTOMS_HEADING = /^\W*symptoms?\W*$/i;

/** What a note says that one would see: its `symptoms`, the items under that heading, and the errors that it quotes. */
export function symptomsOf({ text, sections }: Note, fields: Fields): { line: number; text: string }[] {
  const rows = text.split("\n");
  const key = rows.findIndex((row) => /^symptoms:/i.test(row));
  const stated = listOf(fields, "symptoms").map((symptom) => {
    const at = rows.findIndex((row, index) => index >= key && row.includes(symptom));
    return { line: Math.max(at, key) + 1, text: symptom };
  });
  const listed = sections
    .filter(({ heading }) => SYMPTOMS_HEADING.test(heading))
    .flatMap((section) =>
      readDocument(section.text).blocks.flatMap((block) =>
        block.kind === "paragraph" ? { line: section.line + block.line - 1, text: block.markdown } : [],
      ),
    );
  return [...stated, ...listed, ...errorLines(text, MOST_ERRORS)];
}
