import { masked, splitOutside } from "@compass/markdown";
import { namesIn } from "../rules/names.js";
import type { Name } from "../rules/types.js";

/** `web → billing, mail`, or the chain `web → services → db`. */
export interface Arrows {
  /** The names at each stop, from the importers on. The last is empty in `mail → (none)`. */
  stops: Name[][];
  /** What stands before a colon. */
  label: string;
  /** What stands in brackets or in a comment. */
  notes: string[];
  isCrossedOut: boolean;
}

const ARROW = /\s*(?:[→⟶⇒➔➜]|[-=─]+[>►▶])\s*/g;
const DRAWING = /[→⟶⇒➔➜←↔↓↑⇄▼▲►▶\u2500-\u257F]|[-=.]>|<-|\+--/;
const CROSSED_ARROW = /↛|-+[/x✗]-*>/g;
const CROSS = /[❌✗✘⛔🚫]\uFE0F?|\((?:forbidden|never|banned|not allowed)\)/giu;
const TICK = /[✅✓✔]\uFE0F?|\((?:allowed|ok)\)/giu;
const COMMENT = /\s(?:#|\/\/|[—–])\s(.*)$/;
/** Brackets that hold only a path are part of the name. */
const NOTE = /\s*\((?!`[^`]*`\))([^()]*)\)/g;
const NOTHING = /^(?:|none|nothing|standalone|independent|no (?:deps|dependencies|imports)|[—–∅-])$/i;

export const isDrawn = (text: string): boolean => DRAWING.test(text) || text.search(CROSSED_ARROW) >= 0;

/** `undefined` unless all of `text` is names and arrows. */
export function arrowsIn(text: string): Arrows | undefined {
  const notes: string[] = [];
  const keep = (_: string, note: string): string => (NOTHING.test(note) || notes.push(note), "");
  const bare = text
    .replace(CROSSED_ARROW, "→")
    .replace(CROSS, "")
    .replace(TICK, "")
    .replace(COMMENT, keep)
    .replace(NOTE, keep)
    .trim()
    .replace(/^`([^`]*(?:→|->)[^`]*)`$|[.;]$/, "$1");
  const [label = ""] = /^[^:→>]{1,60}: /.exec(masked(bare)) ?? [];
  const body = bare.slice(label.length);
  const parts = splitOutside(body, ARROW);
  if (body.search(ARROW) <= 0) return undefined;
  if (parts.length === 1) parts.push("");

  const stops = parts.map((part, index) =>
    index === parts.length - 1 && NOTHING.test(part)
      ? []
      : namesIn(part.replace(/,(?=\S)(?![^{]*})/g, ", "), undefined),
  );
  if (!stops.every((names) => names !== undefined)) return undefined;
  const isCrossedOut = [CROSS, CROSSED_ARROW].some((mark) => text.search(mark) >= 0);
  return { stops, label, notes, isCrossedOut };
}
