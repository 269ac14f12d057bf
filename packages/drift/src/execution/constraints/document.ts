import { decodeText, DOCUMENT_MEBIBYTES, literal, readText, resolveInside } from "@compass/core/internal";
import type { Repository } from "@compass/git";
import type { PassedOver, Unchecked } from "../types.js";
import { findSection, pathOf } from "./find-section.js";
import { passedOverIn } from "./passed-over.js";
import { readRules } from "./rules/read-rules.js";
import { sectionsOf, sectionsWithin, type Section } from "./sections.js";
import type { Statement } from "./statements.js";

export const ARCHITECTURE_DOCUMENT = "docs/architecture/SAO.md";

/** A statement of a section that the scenario lists. */
export interface Listed extends Statement {
  /** The listed section's heading. */
  section: string;
  /** Its text as a compiled rule has it. */
  ruleText: string;
  /** The Markdown of the subsection that it stands in. */
  source: string;
  /** False if it was written after the skeleton, perhaps by the work that it is to judge. */
  isBaseline: boolean;
}

interface Version {
  sections: Section[];
  isBaseline: boolean;
}

/** Names that a scenario can list: the headings with constraints of their own. */
export async function listSections(root: string): Promise<string[]> {
  const sections = sectionsOf((await readToday(root)) ?? "");
  const names = (name: string, section: Section): boolean => {
    const found = findSection(sections, name);
    return found.status === "found" && found.section === section;
  };
  return sections
    .filter(({ statements }) => statements.length > 0)
    .flatMap((section) => [section.heading, pathOf(section)].find((name) => names(name, section)) ?? []);
}

/** The constraints of today's document that are not wholly import rules, for `rules compile`. */
export async function uncompiledConstraints(
  root: string,
): Promise<{ text: string; source: string; line: number }[]> {
  return sectionsOf((await readToday(root)) ?? "").flatMap((section) =>
    section.statements
      .filter((each) => readRules(each).unread.length > 0)
      .map((each) => ({ text: ruleTextOf(section, each), source: ARCHITECTURE_DOCUMENT, line: each.line })),
  );
}

/** Under another heading, the same words are another rule. */
const ruleTextOf = (section: Section, { text, topic }: Statement): string =>
  topic && text.startsWith(`${topic}: `) ? text : `${topic ?? (section.title || section.heading)}: ${text}`;

/** The skeleton's constraints, so that the work cannot edit them away. A section that it lacks is read from today's. */
export async function readConstraints(
  repository: Repository,
  skeleton: string | null,
  names: readonly string[],
): Promise<{ listed: Listed[]; passedOver: PassedOver[]; unchecked: Unchecked[] }> {
  const versions = await versionsFor(names, repository, skeleton);
  if (versions.length === 0) {
    const reason = `${literal(ARCHITECTURE_DOCUMENT)} does not exist. Write it, or take \`sao_sections\` out of the scenario.`;
    return { listed: [], passedOver: [], unchecked: [notChecked(reason)] };
  }

  const listed = new Map<string, Listed>();
  const passedOver = new Map<string, PassedOver>();
  const unchecked: Unchecked[] = [];
  for (const name of new Set(names)) {
    const found = sectionNamed(name, versions);
    if (typeof found === "string") {
      unchecked.push(notChecked(found));
      continue;
    }
    const { top, isBaseline } = found;
    const within = sectionsWithin(found.sections, top);
    if (within.every(({ statements }) => statements.length === 0)) {
      const reason = `Section ${literal(name)} of ${literal(ARCHITECTURE_DOCUMENT)} states no constraint. Write its rules as a list.`;
      unchecked.push(notChecked(reason));
    }
    for (const section of within) {
      const { statements, source } = section;
      for (const each of statements.filter((statement) => !listed.has(identity(statement))))
        listed.set(identity(each), {
          ...each,
          section: top.heading,
          ruleText: ruleTextOf(section, each),
          source,
          isBaseline,
        });
      for (const each of passedOverIn(section))
        passedOver.set(identity(each), { section: top.heading, ...each });
    }
  }
  return { listed: [...listed.values()], passedOver: [...passedOver.values()], unchecked };
}

/** Today's document is not opened while the skeleton's has every section. */
async function versionsFor(
  names: readonly string[],
  repository: Repository,
  skeleton: string | null,
): Promise<Version[]> {
  const earlier = await readAtSkeleton(repository, skeleton);
  const sections = sectionsOf(earlier ?? "");
  const versions = earlier === undefined ? [] : [{ sections, isBaseline: true }];
  if (names.every((name) => findSection(sections, name).status !== "missing")) return versions;
  const today = await readToday(repository.root);
  return today === undefined
    ? versions
    : [...versions, { sections: sectionsOf(today), isBaseline: skeleton === null }];
}

/** The section in the first version that has it, or why there is none. */
function sectionNamed(name: string, versions: readonly Version[]): (Version & { top: Section }) | string {
  const file = literal(ARCHITECTURE_DOCUMENT);
  let advice = "";
  for (const version of versions) {
    const found = findSection(version.sections, name);
    if (found.status === "found") return { ...version, top: found.section };
    if (found.status === "ambiguous")
      return `${literal(name)} fits several sections of ${file}. ${found.advice}`;
    advice = found.advice;
  }
  return `${file} has no section ${literal(name)}. ${advice}`;
}

const identity = ({ line, text }: Pick<Statement, "line" | "text">): string => `${line}\n${text}`;

const notChecked = (reason: string): Unchecked => ({
  check: "architecture",
  file: ARCHITECTURE_DOCUMENT,
  reason,
});

const readToday = (root: string): Promise<string | undefined> =>
  readText(resolveInside(root, ARCHITECTURE_DOCUMENT), DOCUMENT_MEBIBYTES);

async function readAtSkeleton(repository: Repository, skeleton: string | null): Promise<string | undefined> {
  if (skeleton === null) return undefined;
  const bytes = (await repository.readAt(skeleton, [ARCHITECTURE_DOCUMENT])).get(ARCHITECTURE_DOCUMENT);
  return bytes && decodeText(bytes);
}
