import { literal } from "@compass/core/internal";
import { BOLD_LEVEL } from "@compass/markdown";
import { distance } from "fastest-levenshtein";
import { headingParts, lineage, sectionsWithin, type Section } from "./sections.js";
import { wordKey } from "./sentences.js";

export type Found =
  | { status: "found"; section: Section }
  | { status: "missing" | "ambiguous"; advice: string };

type Match = (name: string, section: Section) => boolean;

const CHOICES_SHOWN = 5;
const LETTERS_PER_SLIP = 10;
const SUBTITLE = /\s*(?:\(|:|\s[—–-]\s).*/;
/** Where a note after a name may start. */
const NOTE = /\s*[(:：;,—–]|\s(?:--?|\/|→|->)\s|\s(?:rules?|items?|points?) \d|(?<=\p{L} \p{L}+) rules\b/giu;

const wordsOf = (text: string): string[] => (text.match(/[\p{L}\p{N}]+/gu) ?? []).map(wordKey);
const titlesOf = ({ title }: Section): string[] => [title, title.replace(SUBTITLE, "")];

/** Tried in turn, until one fits a heading. */
const EXACT: Match[] = [
  (name, { heading }) => name.replace(/^§\s*/, "").toLowerCase() === heading.toLowerCase(),
  (name, section) => {
    const { number, title } = headingParts(name);
    if (number !== undefined && number !== section.number) return false;
    return title === "" ? number !== undefined : wordKey(title) === wordKey(section.title);
  },
  // The title alone, since sections get renumbered.
  (name, section) => {
    const { number } = headingParts(name);
    const isElsewhere = number !== undefined && lineage(section).every((each) => each.number !== number);
    const fits = byTitle((wanted, title) => wordKey(wanted) === wordKey(title));
    return !(isElsewhere && section.depth === BOLD_LEVEL) && fits(name, section);
  },
];

const NEAR: Match[] = [
  byTitle((wanted, title) => wordsOf(wanted).every((word, index) => wordsOf(title)[index] === word)),
  // A heading's words in their order, with some left out. One word alone has to be all of a subtitle.
  byTitle((wanted, title) => {
    const [words, rest] = [wordsOf(wanted), wordsOf(title)];
    if (wordKey(SUBTITLE.exec(title)?.[0] ?? "") === wordKey(wanted)) return true;
    return words.length > 1 && words.every((word) => rest.splice(0, rest.indexOf(word) + 1).length > 0);
  }),
  // A note with no mark before it.
  byTitle((wanted, title) => {
    const [words, own] = [wordsOf(wanted), wordsOf(title)];
    const next = wanted.match(/[\p{L}\p{N}]+/gu)?.[own.length] ?? "";
    return own.length > 1 && /^\p{Ll}/u.test(next) && own.every((word, index) => words[index] === word);
  }),
  byTitle((wanted, title) => {
    const [one, other] = [wordKey(wanted), wordKey(title)];
    const hasSameDigits = one.replace(/\D/g, "") === other.replace(/\D/g, "");
    return hasSameDigits && distance(one, other) <= one.length / LETTERS_PER_SLIP;
  }),
];

function byTitle(fits: (wanted: string, title: string) => boolean): Match {
  return (name, section) => {
    const { title } = headingParts(name);
    return wordKey(title) !== "" && titlesOf(section).some((each) => fits(title, each));
  };
}

/**
 * `name` is a heading, its title or its number, with or without `§`, and perhaps shortened or with a note after it.
 * `Parent > Child` tells twins apart.
 */
export function findSection(sections: readonly Section[], name: string): Found {
  const [section, ...rivals] = candidates(
    sections,
    name
      .trim()
      .normalize()
      .replace(/^SAO(?:\.md)? +(?=§|\d)/, ""),
  );
  if (section && rivals.length === 0) return { status: "found", section };
  if (section) {
    const choices = new Set([section, ...rivals].map((each) => literal(pathOf(each))));
    const advice =
      choices.size > 1
        ? `Name one of ${[...choices].slice(0, CHOICES_SHOWN).join(", ")}.`
        : "Give them different headings.";
    return { status: "ambiguous", advice };
  }
  const near = nearest(sections, name);
  return {
    status: "missing",
    advice: near ? `The nearest is ${literal(near.heading)}.` : "It has no headings.",
  };
}

function candidates(sections: readonly Section[], name: string): Section[] {
  const heads = [name, ...[...name.matchAll(NOTE)].map(({ index }) => name.slice(0, index)).toReversed()];
  const tried = (matches: readonly Match[]): (() => Section[])[] =>
    heads.flatMap((head) =>
      matches.map((fits) => () => {
        const found = realFirst(sections.filter((section) => fits(head, section)));
        return byNote(sections, found, name.slice(head.length));
      }),
    );
  const exact = tried(EXACT);
  const attempts = [
    ...exact.slice(0, EXACT.length - 1),
    () => byPath(sections, name),
    ...exact.slice(EXACT.length - 1),
    () => byNumber(sections, heads.at(-1) ?? name),
    ...tried(NEAR),
  ];
  for (const attempt of attempts) {
    const found = attempt();
    if (found.length > 0) return found;
  }
  return [];
}

function realFirst(found: Section[]): Section[] {
  const headings = found.filter(({ depth }) => depth < BOLD_LEVEL);
  return headings.length > 0 ? headings : found;
}

function byPath(sections: readonly Section[], name: string): Section[] {
  const [, outer, inner] = /^(.{1,200}?) [>›/] (.{1,200})$/.exec(name) ?? [];
  if (!outer || !inner) return [];
  const parents = candidates(sections, outer);
  const within = sections.filter(({ parent }) => lineage(parent).some((above) => parents.includes(above)));
  return within.length > 0 ? candidates(within, inner) : [];
}

/** "§18.4 list_packages". Words that read as a title have to be in the section, which may have been renumbered. */
function byNumber(sections: readonly Section[], name: string): Section[] {
  const { number, title } = headingParts(name);
  const wanted = wordsOf(title).filter(({ length }) => length > 2);
  return sections.filter((section) => {
    if (number === undefined || section.number !== number) return false;
    if (/^\p{Ll}/u.test(title)) return true;
    const words = [...vocabularyOf(sections, section)];
    return wanted.filter((word) => words.some((each) => each.startsWith(word))).length * 2 > wanted.length;
  });
}

/** Of twins, the one that alone has most of the note's words. */
function byNote(sections: readonly Section[], twins: Section[], note: string): Section[] {
  const wanted = wordsOf(note).filter(({ length }) => length > 2);
  if (twins.length < 2) return twins;
  const fitting = twins.filter((twin) => {
    const words = vocabularyOf(sections, twin);
    for (const { heading } of lineage(twin)) for (const word of wordsOf(heading)) words.add(word);
    return wanted.filter((word) => words.has(word)).length * 2 > wanted.length;
  });
  return fitting.length === 1 ? fitting : twins;
}

const vocabularyOf = (sections: readonly Section[], top: Section): Set<string> =>
  new Set(sectionsWithin(sections, top).flatMap(({ source }) => wordsOf(source)));

export const pathOf = ({ parent, heading }: Section): string =>
  parent ? `${parent.heading} > ${heading}` : heading;

function nearest(sections: readonly Section[], name: string): Section | undefined {
  const { number = "", title } = headingParts(name);
  const wanted = wordKey(title || number);
  const gapTo = (section: Section): number => {
    const key = wordKey(title ? section.title : (section.number ?? section.title));
    const gap = distance(wanted, key) / Math.max(wanted.length, key.length, 1);
    return key.includes(wanted) ? gap - 1 : gap;
  };
  return sections.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
}
