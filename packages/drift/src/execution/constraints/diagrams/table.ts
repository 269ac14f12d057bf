import { wordKey } from "../sentences.js";
import type { Statement } from "../statements.js";

const TARGETS =
  /^(?:depends (?:up)?on|imports(?: from)?|(?:may|can) use|allowed to (?:import|depend on)|to)$/i;
const REMARK = /^(?:why|reason|rationale|notes?|description|purpose|role|responsibilit(?:y|ies))$/i;
const YES = /^(?:[✅✓✔]\uFE0F?|yes|y|allowed|ok)$/iu;
const NO = /^(?:[❌✗✘⛔🚫·—–-]\uFE0F?|no|n|n\/a|forbidden)$/iu;

/** Gives each row its arrows, if the table has a column of dependencies or is a matrix of ticks. */
export function tableArrows(header: readonly string[], rows: readonly Statement[]): Statement[] {
  const subjects = new Set(rows.map(({ cells }) => wordKey(cells?.[0]?.text ?? "")));
  const [, ...columns] = header;
  const isMatrix = columns.length > 1 && columns.filter((each) => subjects.has(wordKey(each))).length > 1;
  const isList =
    columns.filter((each) => !REMARK.test(each)).length === 1 && columns.some((each) => TARGETS.test(each));
  return rows.map((row) => {
    const [subject, ...cells] = row.cells ?? [];
    const arrows = (targets: string[]): Statement => ({
      ...row,
      arrows: `${subject?.text} → ${targets.join(", ")}`,
    });
    if (subject?.header !== header[0]) return row;
    if (isList) return arrows(cells.filter((cell) => TARGETS.test(cell.header)).map(({ text }) => text));
    if (!isMatrix || !cells.every(({ text }) => YES.test(text) || NO.test(text))) return row;
    return arrows(cells.filter(({ text }) => YES.test(text)).map((cell) => cell.header));
  });
}
