import { mapProse, plainText, readDocument } from "@compass/markdown";

/** The sections of a solution, and what else people call them. */
export const PARTS = {
  problem: { heading: "Problem", names: "Problem|Symptoms?" },
  cause: { heading: "Root cause", names: "Root [Cc]ause|Cause" },
  fix: { heading: "Fix", names: "Fix|Solution" },
  prevention: { heading: "How to avoid it", names: "How to avoid(?: it)?|Prevention" },
  related: { heading: "Related", names: "Related(?: links)?" },
  source: { heading: "Source", names: "Sources?|Provenance" },
};

export type Part = keyof typeof PARTS;
export type Parts = Partial<Record<Part, string>>;

export const NOT_RECORDED = "_Not recorded._";

const isPart = (name: string): name is Part => Object.hasOwn(PARTS, name);
export const PART_IDS = Object.keys(PARTS).filter(isPart);

const NAMES = Object.values(PARTS)
  .map(({ names }) => names)
  .join("|");
/** `Fix: …` or `**Fix:** …`, at the start of a line or a sentence. */
const LABEL = new RegExp(String.raw`(?:^|(?<=[.!?]) +)(\*\*|)(${NAMES})(?::\1|\1:)(?:\s+|$)`, "gm");

export const TEMPLATE_HEADING = new RegExp(String.raw`^#+ (?:${NAMES})$`, "gm");

export const partNamed = (heading: string): Part | undefined =>
  PART_IDS.find((id) => new RegExp(String.raw`^\W*(?:the )?(?:${PARTS[id].names})\W*$`, "i").test(heading));

/** Splits a lesson at the headings and labels that name a part. What comes before any is the problem. */
export function partsOf(body: string): Parts {
  const headed = mapProse(body, (prose) => prose.replace(LABEL, "\n\n## $2\n\n"));
  const parts: Parts = {};
  let current: Part = "problem";
  const { source, sections } = readDocument(headed);
  for (const { heading, line, end } of sections) {
    const named = heading && partNamed(plainText(heading));
    current = named ?? current;
    const content = source
      .slice(named ? heading.end : line - 1, end)
      .join("\n")
      .replace(/^\s*\n/, "")
      .trimEnd();
    if (content !== "" && content !== NOT_RECORDED)
      parts[current] = [parts[current], content].filter(Boolean).join("\n\n");
  }
  return parts;
}

/** The parts that have text, each under its heading. */
export const joinParts = (parts: Parts, headings: Parts = {}): string =>
  PART_IDS.flatMap((id) => (parts[id] ? `## ${headings[id] ?? PARTS[id].heading}\n\n${parts[id]}` : [])).join(
    "\n\n",
  );

/** A solution without its links and sources, which mean nothing outside its project. */
export function withoutRecord(solution: string): { body: string; sources: string[] } {
  const { source = "", ...parts } = partsOf(solution);
  return {
    body: joinParts({ ...parts, related: undefined }),
    sources: source.split("\n").flatMap((line) => line.replace(/^[-*+] /, "").trim() || []),
  };
}
