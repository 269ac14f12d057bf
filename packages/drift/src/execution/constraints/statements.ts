import { oneLine } from "@compass/core/internal";
import { markedText, placedSentences, type Block, type Item, type Table, type Text } from "@compass/markdown";
import { isDrawn } from "./diagrams/arrows.js";
import { GRAPH_LANGUAGE, rowsOf, type Code } from "./diagrams/notations.js";
import { withArrows } from "./diagrams/read-diagram.js";
import { tableArrows } from "./diagrams/table.js";
import type { Reading } from "./rules/types.js";
import { opensWith } from "./sentences.js";
import {
  BINDING,
  EXCEPTION_OPENING,
  GENERIC_TITLE,
  LEAD_IN,
  PRONOUN_OPENING,
  STATES_RULE,
} from "./wording.js";

/** One constraint, as the document words it. */
export interface Statement {
  text: string;
  line: number;
  /** What it is about, if it does not say: the heading or the label above it. */
  topic: string | undefined;
  /** For a table's row. */
  cells?: { header: string; text: string }[];
  /** A table's row as `a → b, c`. */
  arrows?: string;
  /** For a diagram's row, whose rules depend on the other rows. */
  reading?: Reading;
}

const MARKER = /^(?:\[[ xX]\]|[\p{Extended_Pictographic}\uFE0F✓✗]+) /u;
const PLAIN_TEXT = /^(?:|text|txt|plain|plaintext|ascii|none)$/;
const IMAGE = /!\[[^\]]*\][([][^)\]]*[)\]]|<img\b[^>]*>/g;
const LONGEST_LABEL_WORDS = 6;

/** Every list item and table row, each diagram, and each sentence that states a rule. `headings` go from the nearest up. */
export function statementsOf(
  blocks: readonly Block[],
  topic: string | undefined,
  headings: readonly string[],
): Statement[] {
  const statements: Statement[] = [];
  for (const statement of read(
    blocks.filter(({ kind }) => kind !== "comment"),
    topic,
    headings,
  )) {
    const rule = statements.at(-1);
    // Apart from its exception, a rule would forbid too much.
    if (rule && EXCEPTION_OPENING.test(statement.text))
      statements[statements.length - 1] = {
        ...rule,
        text: `${rule.text} ${statement.text}`,
        cells: undefined,
        reading: rule.reading && { ...rule.reading, unread: [{ text: statement.text, mayExcuse: true }] },
      };
    else if (/[\p{L}\p{N}]/u.test(statement.text)) statements.push(statement);
  }
  return statements;
}

function read(blocks: readonly Block[], topic: string | undefined, headings: readonly string[]): Statement[] {
  const statements: Statement[] = [];
  let lead: Statement | undefined;
  let captions = headings;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === "list") {
      statements.push(...withArrows(list(block.items, lead, topic), captions));
    } else if (block.kind === "table") statements.push(...rows(block, topic, captions));
    else if (block.kind === "code") statements.push(...code(block, lead, captions));

    const sentences = block.kind === "paragraph" ? prose(markedText(block), block.line, topic) : [];
    captions = [...sentences.slice(-1).map(({ text }) => text), ...headings];
    const leadsOn = /^(?:list|code)$/.test(blocks[index + 1]?.kind ?? "");
    lead = leadsOn && sentences.at(-1)?.text.endsWith(":") ? sentences.pop() : undefined;
    const rules = sentences.filter(({ text }) => STATES_RULE.test(text) || EXCEPTION_OPENING.test(text));
    statements.push(...withArrows(rules, headings));
    for (const [text] of block.kind === "paragraph" ? block.markdown.matchAll(IMAGE) : [])
      statements.push({ text: oneLine(text), line: block.line, topic: undefined });
  }
  return statements;
}

const speaksOfImports = (text: string): boolean => /\b(?:import|depend)/i.test(text);

/** A diagram is a constraint, whether or not it can be read. Other code is one only if it is said to be. */
function code(block: Code, lead: Statement | undefined, captions: readonly string[]): Statement[] {
  const language = block.fence?.language ?? "";
  const isGraph = GRAPH_LANGUAGE.test(language);
  const isText = PLAIN_TEXT.test(language);
  const isDiagram = isGraph || (isText && isDrawn(block.text));
  const lines = isDiagram ? rowsOf(block).map((row) => ({ ...row, topic: undefined })) : [];
  const drawn = withArrows(lines, captions, isGraph ? "picture" : "list");
  // A line that is not understood could allow what the others forbid.
  if (lines.length > 0 && drawn.every((each) => !lines.some((line) => line === each)))
    return [...(lead ? demandsOf(lead) : []), ...drawn];

  const whole = { text: oneLine(block.text), line: block.line, topic: undefined };
  if (lead && (isDiagram || STATES_RULE.test(lead.text)))
    return [{ ...lead, text: `${lead.text} ${whole.text}` }];
  const isRule = block.text.split("\n").some((row) => speaksOfImports(row) && BINDING.test(row));
  return isDiagram || isRule || (isText && speaksOfImports(captions[0] ?? "")) ? [whole] : [];
}

/** What a diagram's caption asks for besides, as in "Dependencies (no cycles):". */
const demandsOf = (lead: Statement): Statement[] =>
  [...lead.text.matchAll(/\(([^()]+)\)/g)].flatMap(([, text = ""]) =>
    STATES_RULE.test(text) ? { ...lead, text } : [],
  );

function prose(text: string, firstLine: number, topic: string | undefined): Statement[] {
  let isOnTopic = true;
  return placedSentences(text).map(({ sentence, start }) => {
    const line = firstLine + text.slice(0, start).split("\n").length - 1;
    const statement = { text: oneLine(sentence), line, topic: isOnTopic ? topic : undefined };
    isOnTopic = PRONOUN_OPENING.test(sentence) ? isOnTopic : opensWith(sentence, topic ?? "");
    return statement;
  });
}

function list(items: Item[], lead: Statement | undefined, topic: string | undefined): Statement[] {
  if (!lead) return items.flatMap((each) => item(each, topic));
  const label = lead.text.replace(/ ?:$/, "");
  const entries = items.flatMap((each) => item(each, GENERIC_TITLE.test(label) ? topic : label));
  if (LEAD_IN.ofNames.test(label) || EXCEPTION_OPENING.test(label))
    return [
      { ...lead, text: `${label}: ${entries.map(({ text }) => text.replace(/[,;.]$/, "")).join(", ")}` },
    ];
  if (LEAD_IN.ofPredicates.test(label))
    return entries.map(({ text, line }) => ({ text: `${label} ${text}`, line, topic }));
  // Under "In production code:" or "Before version 2:", an item does not hold as it stands.
  if (LEAD_IN.ofCases.test(label))
    return entries.map(({ text, line }) => ({ text: `${label}, ${text}`, line, topic: undefined }));
  return BINDING.test(label) && !LEAD_IN.ofRules.test(label) ? [lead, ...entries] : entries;
}

function item({ blocks, line }: Item, topic: string | undefined): Statement[] {
  const own = blocks.flatMap((block) =>
    block.kind === "code" ? block.text : block.kind === "paragraph" ? markedText(block) : [],
  );
  const statement = { text: oneLine(own.join(" ")).replace(MARKER, ""), line, topic };
  const tables = blocks.flatMap((block) => (block.kind === "table" ? rows(block, topic) : []));
  const nested = blocks.flatMap((block) => (block.kind === "list" ? block.items : []));
  if (nested.length === 0) return [statement, ...tables];

  const inner = list(nested, statement, topic);
  const isShort = statement.text.split(" ").length <= LONGEST_LABEL_WORDS;
  const isLabel = statement.text.endsWith(":") || (isShort && !/^(?:no|only|always)\b/i.test(statement.text));
  const isKept = isLabel || inner[0]?.line === statement.line;
  return [...(isKept ? [] : [statement]), ...inner, ...tables];
}

/** In a cell, `<br>` parts the names of a list. */
const cellText = (text: Text): string =>
  oneLine(markedText({ ...text, markdown: text.markdown.replace(/(?<!`)<br ?\/?>(?!\n|$)/gi, ", ") }));

function rows(
  { rows: [first, ...others] }: Table,
  topic: string | undefined,
  captions: readonly string[] = [],
): Statement[] {
  const header = first?.cells.map(cellText) ?? [];
  const statements = others.map(({ line, cells: texts }) => {
    const cells = texts
      .map((text, index) => ({ header: header[index] ?? "", text: cellText(text) }))
      .filter(({ text }) => text);
    const text = cells.map((cell) => (cell.header ? `${cell.header}: ${cell.text}` : cell.text)).join("; ");
    return { text, line, topic, cells };
  });
  const drawn = tableArrows(header, statements);
  return drawn.some(({ arrows }) => arrows) ? withArrows(drawn, [header.join(" "), ...captions]) : statements;
}
