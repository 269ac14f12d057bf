import { CompassError } from "@compass/core";
import { cleanLine, readDocument } from "@compass/markdown";

export interface Block {
  /** Where it opens. */
  line: number;
  /** The whole text with all else blanked, so that YAML's lines are the text's own. */
  yaml: string;
}

// The second form of each is a scenario hidden inside one comment.
const OPENING = /^\s*<!--\s*SCENARIO\s*(?:-->\s*)?$/i;
const CLOSING = /^\s*(?:<!--\s*(?:\/|END[ _])\s*SCENARIO\s*)?-->\s*$/i;
const FIELD = /^(?:skeleton|codebase|checkpoint|sao|scenarios)[\w -]*:/im;

export const invalidScenario = (place: string, cause: string, hint: string): CompassError =>
  new CompassError("invalid-scenario", `${place}: ${cause}`, hint);

/** Finds the scenario in an issue's body or a file. A file may also be the bare YAML. */
export function findBlock(text: string, source: string): Block {
  // Text pasted from a web page is indented with no-break spaces, which YAML takes for letters.
  const lines = text.split(/\r\n?|\n/).map(cleanLine);
  const [start, second] = lines.flatMap((line, index) => (OPENING.test(line) ? [index] : []));
  if (start === undefined) {
    if (FIELD.test(lines.join("\n"))) return { line: 1, yaml: lines.join("\n") };
    throw invalidScenario(
      source,
      "there is no scenario here.",
      "Put its YAML between the lines `<!-- SCENARIO -->` and `<!-- /SCENARIO -->`; `compass drift init` writes one.",
    );
  }
  if (second !== undefined) {
    throw invalidScenario(
      `${source}:${second + 1}`,
      `a second scenario opens here, after the one on line ${start + 1}.`,
      "Keep one of them.",
    );
  }

  const below = lines.slice(start + 1);
  const first = below.findIndex((line) => /\S/.test(line));
  // Read apart from the rest, since the markers themselves may be indented or stand in a fence.
  const indent = /^\s*/.exec(below[first] ?? "")?.[0] ?? "";
  const [fence] = readDocument(below.map((line) => line.replace(indent, "")).join("\n")).fences;
  const isFenced = fence?.line === first + 1;
  const top = isFenced ? start + fence.line : start;
  const bottom = start + (isFenced ? fence.end : below.findIndex((line) => CLOSING.test(line)) + 1);
  if (isFenced ? !fence.fence.isClosed : bottom === start) {
    throw invalidScenario(
      `${source}:${top + 1}`,
      `this ${isFenced ? "code fence" : "scenario"} is never closed.`,
      `End it with a line that reads ${isFenced ? "```" : "`<!-- /SCENARIO -->`"}.`,
    );
  }
  return { line: start + 1, yaml: "\n".repeat(top + 1) + lines.slice(top + 1, bottom).join("\n") };
}
