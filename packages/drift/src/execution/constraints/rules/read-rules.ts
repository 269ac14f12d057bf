import { masked, sentencesOf, splitOutside } from "@compass/markdown";
import type { Statement } from "../statements.js";
import { BINDING } from "../wording.js";
import { namesIn, topicNames } from "./names.js";
import {
  ASIDE,
  BUT_NOT,
  EXCEPTING,
  EXCUSING,
  INDIRECTLY,
  NEXT_CLAUSE,
  NEXT_PREDICATE,
  NO_CYCLES,
  NOT_IN_FORCE,
  phrasesFor,
  REFERENCE,
  RULE_LABEL,
} from "./phrases.js";
import { rowAsSentences } from "./table-row.js";
import type { ImportRule, Reading } from "./types.js";

const LABELLED = /^(.{1,60}?)(?::| [—–-]) (?=\S)/;
/** "…must not import: `a`, `b`" */
const LIST_COLON = /(?<=\b(?:imports?|dependencies|on|from|only|by))(?: any of)?(?: the following| these)?:/i;
const SUBJECT =
  /^(.+?) (?:must|shall|should|may|can|cannot|does|do|never|is|are|has|have|only|imports?|depends?)\b/i;

/** The import rules in a statement, and whatever else it says. */
export function readRules(statement: Statement): Reading {
  if (statement.reading) return statement.reading;
  const row = statement.cells && rowAsSentences(statement.cells);
  const reading: Reading = { rules: [], unread: [] };
  let topic = row?.topic ?? statement.topic;
  for (const sentence of row?.sentences ?? sentencesOf(statement.text.replace(RULE_LABEL, ""))) {
    const text = sentence
      .replace(/[.!]$/, "")
      .replace(LIST_COLON, "")
      .replace(BUT_NOT, " but must not import ");
    const [prefix = ""] = LABELLED.exec(masked(text)) ?? [];
    const label = text.slice(0, prefix.length).replace(/(?::| [—–-]) $/, "");
    const isLabelled = label !== "" && namesIn(label, topic)?.length === 1 && !EXCUSING.test(masked(label));
    if (isLabelled) topic = label;
    for (const clause of splitOutside(isLabelled ? text.slice(prefix.length) : text, NEXT_CLAUSE)) {
      for (const predicate of splitOutside(clause, NEXT_PREDICATE)) {
        const isRead = readClause(predicate, topic, reading);
        // What follows an unread clause could be about anything in it.
        topic = subjectOf(predicate, topic) ?? (isRead ? topic : undefined);
      }
    }
  }
  return reading;
}

function subjectOf(clause: string, topic: string | undefined): string | undefined {
  const subject = clause.slice(0, SUBJECT.exec(masked(clause))?.[1]?.length ?? 0);
  if (/^(?:it|they|this \w+)$/i.test(subject)) return topic;
  return namesIn(subject, topic)?.length ? subject : undefined;
}

function readClause(clause: string, topic: string | undefined, { rules, unread }: Reading): boolean {
  const stated = clause.replace(REFERENCE, (aside) => (EXCUSING.test(aside) ? aside : ""));
  const direct = stated.replace(INDIRECTLY, "");
  const end = ASIDE.exec(masked(direct))?.index ?? direct.length;
  const found = rulesOf(direct.slice(0, end), topic);
  const leave = (text: string): void => {
    const isDemand =
      BINDING.test(text) || rules.length === 0 || /^(?:use|call|go|inject|keep|put)\b/i.test(text);
    unread.push({ text, mayExcuse: EXCUSING.test(text) || !isDemand });
  };
  if (!found) {
    leave(clause);
    return false;
  }
  rules.push(...found);
  const aside = direct.slice(end).replace(/^,? /, "");
  if (BINDING.test(aside) || EXCEPTING.test(aside)) leave(aside);
  if (direct !== stated)
    unread.push({ text: stated.slice(direct.length).replace(/^,? /, ""), mayExcuse: false });
  return true;
}

function rulesOf(clause: string, topic: string | undefined): ImportRule[] | undefined {
  if (NOT_IN_FORCE.test(topic ?? "")) return undefined;
  if (NO_CYCLES.test(clause))
    return [{ kind: "acyclic", importers: [], imported: [], statedUnder: topicNames(topic) }];
  const text = masked(clause);
  for (const { kind, pattern } of phrasesFor(text)) {
    const match = pattern.exec(text);
    if (!match) continue;
    const [importers, imported] = ["importers", "imported"].map((side) => {
      const span = match.indices?.groups?.[side];
      return span ? namesIn(clause.slice(...span), topic) : topicNames(topic);
    });
    if (
      !importers ||
      !imported ||
      (importers.length === 0 && kind !== "reserve") ||
      importers.some(({ kind: of }) => of !== "exact" && of !== "word")
    )
      continue;
    if (kind === "reserve" && importers.length === 0)
      return [{ kind: "reserve", importers, imported, statedUnder: topicNames(topic) }];
    if (kind !== "independent") return [{ kind, importers, imported }];
    if (imported.length > 0)
      return [
        { kind: "forbid", importers, imported },
        { kind: "forbid", importers: imported, imported: importers },
      ];
    if (importers.length < 2) return undefined;
    return importers.map((one) => ({
      kind: "forbid",
      importers: [one],
      imported: importers.filter((other) => other !== one),
    }));
  }
  return undefined;
}
