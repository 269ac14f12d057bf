import { posix } from "node:path";
import { codeSpan, inlineMarkdown } from "@compass/core/internal";
import { heading, joinBlocks, linkTarget, nested } from "@compass/markdown";
import { withSymptomsListed } from "../../input/lesson.js";
import {
  joinParts,
  NOT_RECORDED,
  PART_IDS,
  partNamed,
  PARTS,
  partsOf,
  type Part,
  type Parts,
} from "../../input/parts.js";
import { usualFields, usual as usualValue } from "../../vault/conventions.js";
import { SOLUTIONS } from "../../vault/layout.js";
import type { Note } from "../../vault/types.js";
import type { Entry, Template } from "../entry.js";
import { addItemUnder } from "../lists.js";
import { frontMatter } from "../markdown.js";
import type { PendingEdits } from "../pending-edits.js";
import { addToContents } from "./note.js";

const listOf = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

function solutionParts({ lesson, target, related }: Entry): Parts {
  const parts = partsOf(nested(lesson.body, 2));
  const links = related
    .filter((path) => path !== target.path)
    .map((path) => posix.relative(posix.dirname(target.path), path))
    .map((path) => `[${inlineMarkdown(path)}](${linkTarget(path)})`);
  return {
    ...parts,
    related: joinBlocks(parts.related, listOf(links)),
    source: joinBlocks(parts.source, listOf(lesson.sources)),
  };
}

const OWN_KEYS = ["title", "category", "date"];

/** Compass's own form, without the headings that would have nothing under them. */
export const NO_EMPTY_PARTS: Entry["usual"] = { keys: OWN_KEYS, headings: {} };

/** The keys that its neighbours have, as far as their values are known, and its symptoms. */
function fieldsFor({ lesson, target, usual }: Entry, date: string): Record<string, string | string[]> {
  const { title, symptoms = [], fields } = lesson;
  const folder = posix.relative(SOLUTIONS, posix.dirname(target.path));
  const category = folder || lesson.category || "general";
  const known = new Map(Object.entries({ category, ...fields, title, date, symptoms }));
  const keys = new Set([...(usual?.keys ?? OWN_KEYS), "symptoms"]);
  return Object.fromEntries(
    [...keys].flatMap((key) => {
      const value = known.get(key);
      return value?.length ? [[key, value]] : [];
    }),
  );
}

/** What most of a project's solutions have. With none, Compass's own form is used. */
export function usualOf(notes: readonly Note[]): Entry["usual"] {
  if (notes.length === 0) return undefined;
  const headings = PART_IDS.flatMap((id) => {
    const used = notes.map(
      ({ sections }) => sections.find((each) => partNamed(each.heading) === id)?.heading ?? "",
    );
    const name = usualValue(used);
    return name ? [[id, name]] : [];
  });
  return { keys: usualFields(notes).map(({ key }) => key), headings: Object.fromEntries(headings) };
}

export const solution: Template = {
  create(entry, date) {
    const { lesson, usual } = entry;
    const parts = solutionParts(entry);
    const isKept = (id: Part): boolean => !usual || id in usual.headings;
    const everyPart = Object.fromEntries(
      PART_IDS.map((id) => [id, parts[id] || (isKept(id) ? NOT_RECORDED : "")]),
    );
    const fields = fieldsFor(entry, date);
    return joinBlocks(
      Object.keys(fields).length > 0 && frontMatter(fields),
      heading(1, lesson.title),
      joinParts(everyPart, usual?.headings),
    );
  },
  extend(pending, entry, date) {
    const parts = joinParts({ ...solutionParts(entry), related: undefined });
    const { title, body } = withSymptomsListed({ ...entry.lesson, body: parts });
    pending.insertBlock(
      entry.target.path,
      joinBlocks(heading(2, `Seen again on ${date}: ${title}`), nested(body, 2)),
    );
  },
  index: addToContents,
};

/** Notes in a solution what was promoted from it. */
export function linkPromotion(pending: PendingEdits, path: string, vaultPath: string, url?: string): void {
  const link = `Promoted to the vault: ${codeSpan(vaultPath)}`;
  if (pending.text(path)?.includes(link) !== false) return;
  const section = { heading: PARTS.related.heading, isIt: (name: string) => partNamed(name) === "related" };
  addItemUnder(pending, path, section, url ? `${link} (${url})` : link);
}
