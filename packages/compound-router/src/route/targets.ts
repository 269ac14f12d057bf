import { posix } from "node:path";
import { slugify } from "@compass/core/internal";
import { shorten } from "@compass/rank/internal";
import { nameLike, usual } from "../vault/conventions.js";
import { skillOf, SOLUTIONS, type Destination } from "../vault/layout.js";
import type { Agent, Note, Place, Vault } from "../vault/types.js";
import { today } from "../write/today.js";
import { likenesses, repeats, sameTheme, sameTopic, type Likeness } from "./likeness.js";
import type { Reading } from "./probe.js";
import type { Target } from "./types.js";

/** What is known of a lesson when its file is chosen. */
export interface Survey {
  lesson: string;
  title: string;
  vault: Vault | undefined;
  reading: Reading;
  /** Every note, the closest first. */
  alike: Likeness[];
}

export const placeOf = (destination: Destination): Place =>
  destination === "solution" ? "project" : destination === "memory" ? "memory" : "vault";

export const isInSkill = (destination: Destination): boolean => destination.startsWith("skill-");

/** When a note that exists takes the lesson. A rule is read in every session, so a new one is the last resort. */
const JOINS: Partial<Record<Destination, (likeness: Likeness) => boolean>> = {
  solution: repeats,
  memory: repeats,
  command: repeats,
  tool: repeats,
  "skill-reference": sameTopic,
  rule: sameTheme,
  agent: () => true,
};

const LONGEST_NAME = 40;

/** Names that Windows keeps for devices, and those of a folder's list of contents. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d|readme|index|memory)$/;

/** The file for a destination: one that fits, else a new one. `skill` counts only for those inside a skill. */
export function targetFor(destination: Destination, skill: string, survey: Survey): Target {
  const owner = isInSkill(destination) ? skill : undefined;
  const peers = survey.alike.filter(({ kind, note }) => kind === destination && skillOf(note.path) === owner);
  const fresh = newPath(destination, skill, survey);
  const namesake = peers.find(({ note }) => note.path.toLowerCase() === fresh.toLowerCase());
  const joined = (peers.find((peer) => JOINS[destination]?.(peer)) ?? namesake)?.note;
  const agent = survey.vault?.agents.find((note) => note === joined);
  const section = agent && closestPass(survey.lesson, agent);
  return {
    destination,
    ...(owner !== undefined && { skill: owner }),
    place: placeOf(destination),
    path: joined?.path ?? fresh,
    action: joined ? "extend" : "create",
    ...(section !== undefined && { section }),
  };
}

/** For a file's name. `slugify` alone may cut after a word such as "the". */
export const slugOf = (title: string): string => slugify(shorten(title, LONGEST_NAME));

/** Where most solutions are sorted into folders, a new one goes beside the closest. */
function solutionsFolder(solutions: readonly Note[]): string {
  const folders = solutions.map(({ path }) => posix.dirname(path));
  const sorted = folders.filter((folder) => folder !== SOLUTIONS);
  return (sorted.length > folders.length / 2 && sorted[0]) || SOLUTIONS;
}

function newPath(destination: Destination, skill: string, survey: Survey): string {
  const { lesson, title, reading, vault, alike } = survey;
  const peers = alike.flatMap(({ kind, note }) => (kind === destination ? note : []));
  const words = slugOf(title) || "lesson";
  const slug = RESERVED.test(words) ? `${words}-lesson` : words;
  const snake = slug.replaceAll("-", "_");
  const named = (otherwise: "kebab" | "upper"): string => nameLike(peers, slug, { otherwise, date: today() });
  const isUnprefixed = usual(peers.map(({ path }) => (/\/RULE_/.test(path) ? "yes" : "no"))) === "no";
  const assets = vault?.skills.flatMap((each) => each.assets) ?? [];
  const extension = /^\s*#!.*sh\b/.test(lesson) ? ".sh" : ".md";
  const paths: Record<Destination, string> = {
    solution: `${solutionsFolder(peers)}/${named("kebab")}.md`,
    "skill-reference": `skills/${skill}/references/${named("upper")}.md`,
    "skill-asset": unused(`skills/${skill}/assets/${slug}`, extension, assets),
    "skill-body": `skills/${skill}/SKILL.md`,
    rule: `rules/${isUnprefixed ? named("kebab") : `RULE_${slug}`}.md`,
    agent: "agents/AGENT_reviewer.md",
    command: `commands/${named("kebab")}.md`,
    tool: `tools/${slug}.sh`,
    memory: `${reading.shape === "preference" ? "feedback" : "reference"}_${snake}.md`,
  };
  return paths[destination];
}

/** An asset is a whole, so it is never added to. */
function unused(stem: string, extension: string, taken: readonly string[]): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ""}${extension}`;
    if (!taken.some((other) => other.toLowerCase() === path.toLowerCase())) return path;
  }
}

function closestPass(lesson: string, agent: Agent): string | undefined {
  const passes = agent.passes.map((pass) => ({
    kind: "agent" as const,
    note: { ...agent, sections: [pass] },
  }));
  return likenesses(lesson, passes)[0]?.heading;
}
