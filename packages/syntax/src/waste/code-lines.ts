// Whole repositories are searched, so lines are told by how they begin, without a parser.

/** `*` also begins a dereference or a generator, and `#` a private field or an attribute. */
const COMMENT = /^(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$))/;
/** With the entries of a list of imports or of names. */
const IMPORT =
  /^(?:import|from|use|using|require|package|#include)\s|^(?:type |\w+ )?["']?[\w$@./-]+["']?,?$|\bfrom ["']/;
const DOCSTRING = /^[ \t]*r?"""[^]*?"""/gm;

export interface CodeLine {
  line: number;
  /** Without its indentation. */
  text: string;
}

export const isCommentLine = (trimmed: string): boolean => COMMENT.test(trimmed);

/** The lines that do something: no comments, imports, lone names or lone brackets. */
export function codeLines(text: string): CodeLine[] {
  const plain = text.includes('"""')
    ? text.replace(DOCSTRING, (found) => found.replace(/[^\n]+/g, ""))
    : text;
  return plain
    .split("\n")
    .map((raw, at) => ({ line: at + 1, text: raw.trim() }))
    .filter(({ text: code }) => /\w/.test(code) && !isCommentLine(code) && !IMPORT.test(code));
}

/** The files that the work did not change. */
export interface Texts {
  /** Those that may hold one of `texts`. It may name more, never fewer. */
  holding(texts: readonly string[]): Promise<string[]>;
  /** `undefined` for a file without text. */
  read(path: string): string | undefined;
}

function middleOf(lines: readonly string[], other: readonly string[]): [start: number, end: number] {
  const shorter = Math.min(lines.length, other.length);
  let [start, fromEnd] = [0, 0];
  while (start < shorter && lines[start] === other[start]) start++;
  while (start + fromEnd < shorter && lines.at(-1 - fromEnd) === other.at(-1 - fromEnd)) fromEnd++;
  return [start, lines.length - fromEnd];
}

/** The lines, without their indentation, that one text has more often than the other. */
export function differingLines(before = "", after = ""): { added: Set<string>; removed: Set<string> } {
  const [was, is] = [before.split("\n"), after.split("\n")];
  const gains = new Map<string, number>();
  // Most lines are the same in both, from the start or from the end, and would only cancel out.
  for (const [lines, other, step] of [
    [was, is, -1],
    [is, was, 1],
  ] as const) {
    for (const raw of lines.slice(...middleOf(lines, other))) {
      const line = raw.trim();
      gains.set(line, (gains.get(line) ?? 0) + step);
    }
  }
  const [added, removed] = [new Set<string>(), new Set<string>()];
  for (const [line, gain] of gains) if (gain !== 0) (gain > 0 ? added : removed).add(line);
  return { added, removed };
}
