import { oneLine } from "@compass/core/internal";
import { BOLD_LEVEL, markedText, readDocument, type Block } from "@compass/markdown";
import { statementsOf, type Statement } from "./statements.js";
import { BINDING, GENERIC_TITLE } from "./wording.js";

export interface Section {
  /** As written, without markup. */
  heading: string;
  /** `3.2` of "3.2. Services". */
  number: string | undefined;
  title: string;
  depth: number;
  parent: Section | undefined;
  /** Its own, without those of its subsections. */
  statements: Statement[];
  blocks: Block[];
  /** Its own Markdown. */
  source: string;
}

const DECORATION = /^[\s#§\p{Extended_Pictographic}\uFE0F\u200D]+|\s*\{#[\w-]+\}$|[\s:]+$/gu;
const NUMBERED =
  /^(?:(?:section|chapter|part) )?((?:\d+|[A-Z](?=\.\d))(?:\.\d+)*|[A-Z](?=[.)])|[IVX]+(?=[.)]))(?:[.):]+\s*|\s+|$)(?:[—–-] )?/i;

/** The number and the title in a heading, or in a scenario's name for one. */
export function headingParts(text: string): Pick<Section, "number" | "title"> {
  const bare = text.replace(DECORATION, "");
  const [prefix = "", number] = NUMBERED.exec(bare) ?? [];
  return { number: number?.toLowerCase(), title: bare.slice(prefix.length).replace(DECORATION, "") };
}

export function sectionsOf(markdown: string): Section[] {
  const document = readDocument(markdown.normalize(), { looseHeadings: true });
  const groups: { text: string; depth: number; line: number; end: number; body: Block[] }[] = [];
  for (const { heading, blocks, line, end } of document.sections) {
    if (!heading) continue;
    const [text, last] = [oneLine(markedText(heading)), groups.at(-1)];
    const isRule = BINDING.test(text);
    const body: Block[] = isRule ? [{ ...heading, kind: "paragraph" }, ...blocks] : blocks;
    // A bold rule is a rule, and what follows it is not its subsection.
    if (!isRule || heading.level < BOLD_LEVEL) groups.push({ text, depth: heading.level, line, end, body });
    else if (last) Object.assign(last, { end, body: [...last.body, ...body] });
  }

  const sections: Section[] = [];
  for (const { text, depth, line, end, body } of groups) {
    const parent = lineage(sections.at(-1)).find((above) => above.depth < depth);
    const parts = headingParts(text);
    sections.push({
      ...parts,
      heading: text.replaceAll("`", "").replace(/\s*(?::|\{#[\w-]+\})$/, ""),
      depth,
      parent,
      statements: statementsOf(body, topicOf(parts.title, parent), [parts.title, ...titlesAbove(parent)]),
      blocks: body,
      source: document.source.slice(line - 1, end).join("\n"),
    });
  }
  return sections;
}

/** A section, then each one that it is part of. */
export const lineage = (section: Section | undefined): Section[] =>
  section ? [section, ...lineage(section.parent)] : [];

/** The document's own title is about everything. */
const titlesAbove = (parent: Section | undefined): string[] =>
  lineage(parent).flatMap(({ depth, title }) => (depth > 1 ? title : []));

/** "Rules" under "Services" is about services. */
const topicOf = (title: string, parent: Section | undefined): string | undefined =>
  [title, ...titlesAbove(parent)].find((each) => !GENERIC_TITLE.test(each));

/** `top`, and the sections below it. */
export const sectionsWithin = (sections: readonly Section[], top: Section): Section[] =>
  sections.filter((section) => lineage(section).includes(top));
