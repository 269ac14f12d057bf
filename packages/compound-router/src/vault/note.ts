import { posix } from "node:path";
import { oneLine } from "@compass/core/internal";
import { markedText, readDocument } from "@compass/markdown";
import { parseFields } from "./front-matter.js";
import type { Note } from "./types.js";

const SCRIPT = /\.(?:sh|bash|py|[cm]?js)$/i;

export function parseNote(path: string, text: string): Note {
  const name = posix.parse(path).name;
  if (SCRIPT.test(path)) {
    return { path, title: name, description: "", text, sections: [{ heading: "", depth: 0, line: 1, text }] };
  }
  const document = readDocument(text);
  const fields = parseFields(document.frontMatter);
  const field = (key: string): string => [fields.get(key) ?? []].flat().join(" ");
  const sections = document.sections
    .map(({ heading, line, end }) => ({
      heading: heading ? oneLine(markedText(heading, { asTyped: true })) : "",
      depth: heading?.level ?? 0,
      line,
      text: document.source.slice(line - 1, end).join("\n"),
    }))
    .filter((section) => section.text.trim() !== "");
  const heading = sections.find(({ depth }) => depth === 1)?.heading;
  const title = field("title") || heading || field("name") || name.replace(/[-_]+/g, " ");
  return {
    path,
    title: oneLine(title),
    description: oneLine(field("description")),
    text,
    sections,
  };
}
