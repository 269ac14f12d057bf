// Arrows become import rules only where the words around them say that they are about dependencies.
import { oneLine } from "@compass/core/internal";
import { EXCEPTING, NOT_IN_FORCE } from "../rules/phrases.js";
import type { ImportRule, Name } from "../rules/types.js";
import { wordKey } from "../sentences.js";
import type { Statement } from "../statements.js";
import { STATES_RULE } from "../wording.js";
import { arrowsIn, type Arrows } from "./arrows.js";

const MEANING = {
  dependencies: /\b(?:depend|import)/i,
  layers: /\blayer/i,
  /** Data, or arrows that point the other way. */
  otherwise:
    /\b(?:flows?|sequence|lifecycle|injection|(?:imported|used|depended on) by|dependents|current(?:ly)?|today)\b/i,
  forbidden: /\b(?:forbidden|prohibited|banned|disallowed|illegal|not allowed|(?:must|may) not|never)\b/i,
  /** "Forbidden imports:" stands over what is forbidden. "Imports never point up:" may stand over either. */
  overForbidden:
    /^(?:forbidden|prohibited|banned|disallowed|illegal|not allowed)\b|\b(?:are|is) (?:forbidden|prohibited|banned|not allowed):?$/i,
  whole: /\b(?:allowed|permitted|may|only)\b/i,
};
/** A list of layers that starts here is drawn from the inside out. */
const INNERMOST = /^(?:domain|entit|core|model|data|db)/i;
const VIA = /^(?:via|through) /i;

/** A `whole` diagram is said to show all that is allowed. */
type Meaning = "forbidden" | "whole" | "allowed";
type Drawn = Arrows & { statement: Statement; meaning: Meaning };

/**
 * `statements`, with rules for those that are arrows. `captions` are the words above them, the nearest first.
 * In a `picture` an arrow may be left out where others lead the same way, as it may not in a list.
 */
export function withArrows(
  statements: readonly Statement[],
  captions: readonly string[],
  form: "list" | "picture" = "list",
): Statement[] {
  const all: Drawn[] = statements.flatMap((statement) => {
    const arrows = arrowsIn(statement.arrows ?? statement.text);
    const meaning = arrows && meaningOf(arrows, [arrows.label, ...captions]);
    return meaning ? { ...arrows, statement, meaning } : [];
  });
  const allowed = all.filter(({ meaning }) => meaning !== "forbidden");
  const graph = graphOf(allowed);
  const nodes = distinct(all.flatMap(({ stops }) => stops.flat()));
  const seen = new Set<string>();
  const isFirst = (name: Name): boolean => !seen.has(keyOf(name)) && Boolean(seen.add(keyOf(name)));
  const upwards = (name: Name): ImportRule[] => {
    const above = nodes.filter((node) => graph.reaches(node, name) && !graph.reaches(name, node));
    return above.length > 0 ? [{ kind: "forbid", importers: [name], imported: above, nodes }] : [];
  };

  function rulesOf({ stops, meaning }: Drawn, notes: readonly string[]): ImportRule[] {
    const [importers = [], ...below] = stops;
    if (meaning === "forbidden") return [{ kind: "forbid", importers, imported: below.flat(), nodes }];
    if (below.length > 1 && form === "list") return below.flat().flatMap(upwards);
    const via = notes.filter((note) => VIA.test(note)).flatMap((note) => note.split(" ").map(wordKey));
    return stops
      .slice(0, -1)
      .flat()
      .filter(isFirst)
      .flatMap((name): ImportRule[] => {
        const targets = graph.targets(name);
        const imported = [...targets, ...nodes.filter((node) => via.includes(keyOf(node)))];
        const isOpen = (node: Name): boolean =>
          form === "picture" && meaning !== "whole" && graph.reaches(name, node);
        // What has no row of its own must still not import what depends on it.
        const ends = targets.filter((target) => !graph.hasRow(target) && isFirst(target)).flatMap(upwards);
        return [
          {
            kind: "confine",
            importers: [name],
            imported,
            nodes,
            ruledOut: nodes.filter((node) => !isOpen(node)),
          },
          ...ends.map((rule) => ({ ...rule, isImplied: true })),
        ];
      });
  }

  return statements.flatMap((statement) => {
    const drawn = all.find((each) => each.statement === statement);
    if (!drawn) return statement;
    // A second row from the same name is part of the first one's rule.
    const rows = allowed.includes(drawn)
      ? allowed.filter((each) => startOf(each) === startOf(drawn))
      : [drawn];
    const notes = rows.flatMap((row) => row.notes);
    const rules = rulesOf(drawn, notes);
    const unread = notes.filter((note) => EXCEPTING.test(note)).map((text) => ({ text, mayExcuse: true }));
    const text = oneLine(rows.map((row) => row.statement.text).join("; "));
    return [
      ...(rules.length > 0 ? [{ ...statement, text, reading: { rules, unread } }] : []),
      ...demandsIn(drawn),
    ];
  });
}

function meaningOf({ stops, isCrossedOut }: Arrows, captions: readonly string[]): Meaning | undefined {
  if (captions.some((each) => NOT_IN_FORCE.test(each))) return undefined;
  const at = captions.findIndex((each) => MEANING.dependencies.test(each) || MEANING.layers.test(each));
  const said = captions
    .slice(0, at + 1)
    .join(" ")
    .replace(/\([^()]*(?:circular|cycl)[^()]*\)/gi, "");
  if (at < 0 || MEANING.otherwise.test(said)) return undefined;
  if (!MEANING.dependencies.test(said) && INNERMOST.test(stops[0]?.[0]?.text ?? "")) return undefined;
  if (isCrossedOut) return stops.length === 2 ? "forbidden" : undefined;
  if (!MEANING.forbidden.test(said)) return MEANING.whole.test(said) ? "whole" : "allowed";
  const isLabel = captions.slice(0, at + 1).some((each) => MEANING.overForbidden.test(each));
  return isLabel && stops.length === 2 ? "forbidden" : undefined;
}

interface Graph {
  hasRow(name: Name): boolean;
  targets(name: Name): Name[];
  reaches(from: Name, to: Name): boolean;
}

function graphOf(rows: readonly Arrows[]): Graph {
  const edges = new Map<string, Name[]>();
  for (const { stops } of rows)
    for (const [index, targets] of stops.slice(1).entries())
      for (const name of stops[index] ?? [])
        edges.set(keyOf(name), [...(edges.get(keyOf(name)) ?? []), ...targets]);
  const reached = new Map<string, Set<string>>();
  for (const [start, first] of edges) {
    const found = new Set(first.map(keyOf));
    for (const key of found) for (const next of edges.get(key) ?? []) found.add(keyOf(next));
    reached.set(start, found);
  }
  return {
    hasRow: (name) => edges.has(keyOf(name)),
    targets: (name) => distinct(edges.get(keyOf(name)) ?? []),
    reaches: (from, to) => reached.get(keyOf(from))?.has(keyOf(to)) ?? false,
  };
}

const startOf = ({ stops }: Drawn): string => (stops[0] ?? []).map(keyOf).join();

/** A note that asks for more than its arrow does is a constraint of its own. */
function demandsIn({ stops, notes, statement }: Drawn): Statement[] {
  const subject = (stops[0] ?? []).map(({ text }) => text).join(", ");
  return notes
    .filter((note) => (VIA.test(note) || STATES_RULE.test(note)) && !EXCEPTING.test(note))
    .map((note) => ({ text: `${subject}: ${note}`, line: statement.line, topic: subject }));
}

const keyOf = ({ text }: Name): string => wordKey(text);
const distinct = (names: readonly Name[]): Name[] => [
  ...new Map(names.map((name) => [keyOf(name), name])).values(),
];
