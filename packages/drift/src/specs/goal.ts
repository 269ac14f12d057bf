import { excerpt } from "@compass/core";
import type { Outline, Section } from "./outline.js";
import { isFilled } from "./placeholders.js";

const anyOf = (...headings: string[]): RegExp => new RegExp(`^(?:${headings.join("|")})$`);

/** Headings over a goal, the surest first. A row is read only if those above it give nothing. */
const GOAL_HEADINGS = [
  anyOf(
    "(?:the |core )?problems?(?: statement| description| definition| to solve| we.re solving)?",
    "(?:the |design |project )?(?:goals?|objectives?|purpose|motivation|concept|intent)",
    "why(?: now| this(?: change| exists| matters)?)?|what changes|introduction",
    "(?:핵심 ?)?(?:문제(?:점| ?정의| ?상황)?|동기|목표|목적|개념|컨셉|콘셉트|소개)",
  ),
  anyOf("(?:executive )?(?:summary|overview|background|context|tl;dr)", "배경|개요|요약"),
  anyOf("(?:(?:primary )?user story|requirement)(?: 1)?"),
];
const NOT_THE_GOAL = /^\P{L}*(?:non[- ]?goal|out of scope|not in scope|acceptance|비목표|범위 ?(?:밖|외))/iu;
const NUMBERING = /^(?:[^\p{L}]|[ivx]+[.)]|[a-z][.)]|(?:section|part) \d)+/u;
const SECOND_PART = / (?:and|및|[-–—]) .*|[과와] .*| ?[&/(:：,?·].*/;

const TITLE_PREFIX =
  /^(?:feature specification|change|proposal|(?:bugfix )?requirements(?: document)?)(?:$| ?[:–—-] ?)/i;
const SPEC_KIT_INPUT = /^user description: *["“]?/i;
/** The same in any language: a second label, and the request in quotes. */
const QUOTED_REQUEST = /^[\p{L} '’]{2,32}[:：] *["“„«「] ?(.+?)[ »」“]*$/u;

const SECTIONS_KEPT = 2;
const SECTION_LENGTH = 400;
const TITLE_LENGTH = 120;
/** In bytes, since a CJK sentence has few characters. */
const SHORTEST_OPENING = 20;

/** A spec's title and the start of its problem or goal, or `undefined` if it states neither. */
export function goalOf(outline: Outline, name: string): string | undefined {
  const goals = [...fieldGoals(outline), ...sectionGoals(outline.sections)].filter(({ text }) => text);
  // "Purpose" under a component is the component's; the spec's own stands higher.
  const depth = Math.min(...goals.map((goal) => goal.depth));
  const highest = goals.filter((goal) => goal.depth === depth);
  const rank = Math.min(...highest.map((goal) => goal.rank));
  const texts = new Set(highest.filter((goal) => goal.rank === rank).map(({ text }) => opening(text)));
  if (texts.size === 0) return goalByShape(outline, name);
  const title = excerpt(titleOf(outline, name), TITLE_LENGTH);
  return [title, ...[...texts].slice(0, SECTIONS_KEPT)].filter(Boolean).map(asSentence).join(" ");
}

/** Where no heading is known, as in another language: the quoted request, else the first prose. */
function goalByShape({ fields, sections }: Outline, name: string): string | undefined {
  if (sections.some(({ heading }) => rankOf(heading) >= 0)) return undefined;
  const request = [...fields.values()].map((value) => QUOTED_REQUEST.exec(value)?.[1] ?? "").find(isFilled);
  const prose = sections.filter((each) => each.opening && !NOT_THE_GOAL.test(each.heading));
  // Words under the title are often about the document itself, so a section's come first.
  const { opening: start = "", paragraphs = [] } = prose.find(({ depth }) => depth > 1) ?? prose[0] ?? {};
  const withList = /[:：]$/.test(start) ? paragraphs.slice(paragraphs.indexOf(start)).join(" ") : start;
  const first = request ?? withList;
  if (!isFilled(first) || (!request && Buffer.byteLength(first) < SHORTEST_OPENING)) return undefined;
  // What stands before a colon, or alone, is most often the template's own title.
  const [, own = ""] = /[:：] ?(.+)/.exec(sections.find(({ depth }) => depth === 1)?.heading ?? "") ?? [];
  return [excerpt(isFilled(own) ? own : spoken(name), TITLE_LENGTH), opening(first)]
    .filter(Boolean)
    .map(asSentence)
    .join(" ");
}

interface Goal {
  text: string;
  depth: number;
  rank: number;
}

function rankOf(heading: string): number {
  const words = heading
    .toLowerCase()
    .replace(NUMBERING, "")
    .replace(SECOND_PART, "")
    .replace(/[^\p{L}\d]+$/u, "");
  return GOAL_HEADINGS.findIndex((pattern) => pattern.test(words));
}

function fieldGoals({ fields }: Outline): Goal[] {
  return [...fields].flatMap(([label, value]) => {
    const rank = label === "input" && SPEC_KIT_INPUT.test(value) ? 0 : rankOf(label);
    const text = value.replace(SPEC_KIT_INPUT, "");
    return rank >= 0 && isFilled(text) ? [{ text, depth: 2, rank }] : [];
  });
}

function sectionGoals(sections: readonly Section[]): Goal[] {
  return sections.flatMap((section, index) => {
    const rank = rankOf(section.heading);
    if (rank < 0) return [];
    // A story is its first paragraph. The template's own labels and scenarios follow it.
    const isStory = rank === GOAL_HEADINGS.length - 1;
    const paragraphs = isStory
      ? section.paragraphs.slice(0, 1)
      : proseUnder(section, sections.slice(index + 1));
    const text = paragraphs.filter(isFilled).map(asSentence).join(" ");
    return [{ text, depth: Math.max(2, section.depth), rank }];
  });
}

function proseUnder(section: Section, later: readonly Section[]): string[] {
  const ends = ({ heading, depth }: Section): boolean => depth <= section.depth || NOT_THE_GOAL.test(heading);
  const prose = [section, ...before(later, ends)].flatMap(({ paragraphs }) => paragraphs);
  return before(prose, (paragraph) => NOT_THE_GOAL.test(paragraph));
}

function before<Item>(items: readonly Item[], ends: (item: Item) => boolean): Item[] {
  const end = items.findIndex(ends);
  return items.slice(0, end < 0 ? undefined : end);
}

function titleOf({ fields, sections }: Outline, name: string): string {
  const heading = sections.find((section) => section.heading && section.depth === 1)?.heading ?? "";
  const title = (fields.get("title") ?? (rankOf(heading) < 0 ? heading : "")).replace(TITLE_PREFIX, "");
  // Kiro's and OpenSpec's titles are the same in every spec, so the name says more.
  return isFilled(title) ? title : spoken(name);
}

const spoken = (name: string): string => name.replace(/^(?:\d+-)+/, "").replace(/[-_]+/g, " ");

/** As many whole sentences as fit, or a cut one where even the first does not. */
function opening(text: string): string {
  const start = excerpt(text, SECTION_LENGTH);
  return start.endsWith("…") ? (/^.{80,}(?:[.!?](?= )|。)/.exec(start)?.[0] ?? start) : start;
}

const asSentence = (text: string): string => (/[.!?:;,…。]$/.test(text) ? text : `${text}.`);
