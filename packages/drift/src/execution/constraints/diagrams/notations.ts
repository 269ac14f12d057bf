// Each way to draw a diagram in a code block, as rows of `a → b`.
import type { Block } from "@compass/markdown";

export type Code = Extract<Block, { kind: "code" }>;

export interface Row {
  text: string;
  line: number;
}

// https://mermaid.js.org/syntax/flowchart.html, https://graphviz.org/doc/info/lang.html, https://plantuml.com/component-diagram
export const GRAPH_LANGUAGE = /^(?:mermaid|dot|graphviz|plantuml|puml|d2)$/;
const LAYOUT =
  /^(?:(?:graph|flowchart|digraph|subgraph|direction|classDef|class|style|linkStyle|click|rankdir|node|edge|skinparam|title)\b(?!.*->)|end$|[{}]$|%%|\/\/|'|@\w+uml)/;
const SHAPE = /([\w.-]*\w)(?:\[+\(?|\(+\[?|\{+)"?([^\][(){}"]+)"?[\])}]+/g;
const NEUTRAL_LABEL =
  /\|"?(?:uses|calls|imports|may import|depends on)"?\||: (?:uses|calls|imports|depends on)$/gi;

const FRAME = /[\u2500-\u257F|]|[+-]{2,}(?![->])|\+$/g;
const DOWN = /^[↓▼⬇vV]\uFE0F?$/u;

export function rowsOf({ text, line, fence }: Code): Row[] {
  const rows = text
    .split("\n")
    .map((row, index) => ({ text: row.trim(), line: line + index + (fence ? 1 : 0) }))
    .filter((row) => row.text);
  if (GRAPH_LANGUAGE.test(fence?.language ?? "")) return edgesOf(rows);
  return columnOf(rows) ?? rows.filter((row) => !/^(?:#|\/\/) /.test(row.text));
}

function edgesOf(rows: readonly Row[]): Row[] {
  const labels = new Map<string, string>();
  const edges = rows
    .flatMap(({ text, line }) => text.split(";").map((part) => ({ text: part.trim(), line })))
    .filter(({ text }) => text && !LAYOUT.test(text))
    .map(({ text, line }) => ({
      line,
      text: text.replace(NEUTRAL_LABEL, "").replace(SHAPE, (_, id: string, label: string) => {
        // `W[web]` is `web`, and so is `web[The storefront]`.
        if (id.length < 3 || !label.includes(" ")) labels.set(id, label);
        return id;
      }),
    }));
  return edges
    .filter(({ text }) => !/^[\w.-]*\w$/.test(text))
    .map(({ text, line }) => ({
      line,
      text: text
        .replace(/\s*(?:-+|=+)>\s*/g, " → ")
        .replace(/[["\]]/g, "")
        .replace(/\S+/g, (id) => labels.get(id) ?? id),
    }));
}

/** One name below another, in boxes or not, with an arrow between each two. */
function columnOf(rows: readonly Row[]): Row[] | undefined {
  const bare = rows
    .map(({ text, line }) => ({ text: text.replace(FRAME, " ").trim(), line }))
    .filter(({ text }) => text);
  const [first] = bare;
  if (!first || bare.length < 3 || bare.some(({ text }, index) => DOWN.test(text) !== (index % 2 === 1)))
    return undefined;
  return [{ ...first, text: bare.map(({ text }) => (DOWN.test(text) ? "→" : text)).join(" ") }];
}
