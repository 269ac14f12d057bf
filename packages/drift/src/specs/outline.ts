import {
  BOLD_LEVEL,
  flatten,
  plainText,
  readDocument,
  readField,
  type Block,
  type Text,
} from "@compass/markdown";

/** A heading, or a bold line in place of one, and the prose down to the next. */
export interface Section {
  heading: string;
  depth: number;
  paragraphs: string[];
  /** Its first paragraph that is no list item, quotation or run of fields. */
  opening?: string;
}

/** What a Markdown file says, without its comments, code blocks and markup. */
export interface Outline {
  /** `Label: value` from the front matter and from above the first subheading. Labels are in lower case. */
  fields: Map<string, string>;
  sections: Section[];
}

// Goals stand near the top.
const PARSED_CHARACTERS = 32_000;
const CHECKBOX = /^\[[ xX]\] /;
const LABEL = /^[\p{L}\w -]{1,24}$/u;

type Field = [label: string, value: string];

export function outlineOf(markdown: string): Outline {
  const document = readDocument(markdown.slice(0, PARSED_CHARACTERS).normalize(), { looseHeadings: true });
  const { blocks, frontMatter = "" } = document;
  const subheading = blocks.findIndex(
    (block) => "level" in block && block.level > 1 && block.level < BOLD_LEVEL,
  );
  const top = blocks.slice(0, subheading < 0 ? undefined : subheading);
  const fields = new Map<string, string>();
  for (const [label, value] of [...fieldsIn({ markdown: frontMatter }), ...top.flatMap(fieldsOf)])
    if (!fields.has(label)) fields.set(label, value);

  let level = 1;
  const sections = document.sections.flatMap(({ heading, blocks: body }) => {
    if (!heading) return [];
    const depth = heading.level === BOLD_LEVEL ? level + 1 : (level = heading.level);
    const paragraphs = flatten(body)
      .map((block) => (block.kind === "paragraph" ? plainText(block).replace(CHECKBOX, "") : ""))
      .filter((prose) => prose && !prose.startsWith("|"));
    const opening = body
      .flatMap((block) => (block.kind === "paragraph" ? block : []))
      .filter((block) => !/^\s*[>|]/.test(document.lines[block.line - 1] ?? ""))
      .filter((block) => depth > 1 || fieldsIn(block).length === 0)
      .map((block) => plainText(block))
      .find(Boolean);
    return { heading: plainText(heading), depth, paragraphs, opening };
  });
  return { fields, sections };
}

function fieldsOf(block: Block): Field[] {
  if (block.kind !== "table") return block.kind === "paragraph" ? fieldsIn(block) : [];
  return block.rows.flatMap(({ cells }) =>
    fieldsIn({ markdown: cells.map((cell) => cell.markdown).join(": ") }),
  );
}

function fieldsIn(paragraph: Text): Field[] {
  const lines = paragraph.markdown.split("\n");
  // Where labels are bold, a plain line with a colon continues the value above it.
  const dash = readField(lines[0] ?? "", { dash: true })?.isBold;
  const fields: Field[] = [];
  for (const line of lines) {
    const { label = "", value = "", isBold } = readField(line, { dash }) ?? {};
    const [name, last] = [plainText({ markdown: label }), fields.at(-1)];
    if (dash ? isBold : LABEL.test(name)) fields.push([name, value]);
    else if (last) last[1] += ` ${line}`;
  }
  return fields.map(([label, markdown]) => [
    label,
    plainText({ ...paragraph, markdown }).replace(/^[>|] |^["']| ?["”']$/g, ""),
  ]);
}
