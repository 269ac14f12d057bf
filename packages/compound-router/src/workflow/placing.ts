import { withSymptomsListed, type Lesson } from "../input/lesson.js";
import { TEMPLATE_HEADING } from "../input/parts.js";
import { cleanLesson } from "../promote/clean.js";
import type { Promotion } from "../promote/commit.js";
import type { Answers } from "../route/probe.js";
import { routeLesson } from "../route/route-lesson.js";
import { slugOf } from "../route/targets.js";
import { targetSchema, type Route, type RouteRequest, type Target } from "../route/types.js";
import type { Token } from "../scrub/types.js";
import type { Entry } from "../write/entry.js";
import { usualOf } from "../write/templates/solution.js";
import type { Library } from "./library.js";
import type { Presets } from "./presets.js";

/** With this many solutions on its theme, a lesson is drawn from them. */
const RECURRING = 2;

/** A lesson, and what has been said about it. */
export interface Placing {
  lesson: Lesson;
  presets: Presets;
  answers: Answers;
  closest?: string;
}

/** To name a solution is to ask for its promotion. */
export const firstAnswers = (lesson: Lesson, { answers }: Presets): Answers =>
  lesson.solution ? { scope: "cross-project", ...answers } : answers;

export function routeOf(
  { lesson, presets, answers, closest }: Placing,
  library: Library,
  { to, skill }: Pick<RouteRequest, "to" | "skill"> = presets,
): Route {
  const { vault, solutions: all, memory } = library;
  const solutions = { ...all, notes: all.notes.filter(({ path }) => path !== lesson.solution) };
  // A template's headings are in every solution, and would make any two alike.
  const text = lesson.body.replace(TEMPLATE_HEADING, "").trim() || lesson.body;
  return routeLesson({
    lesson: text,
    title: lesson.title,
    vault,
    solutions,
    memory,
    answers,
    to,
    skill,
    closest,
  });
}

const startsSkill = ({ destination, action }: Target): boolean =>
  destination === "skill-body" && action === "create";

/** A new file is named for the title as it now stands, which may be reworded or scrubbed. */
export function entryOf(placing: Placing, target: Target, library: Library, newSkill?: string): Entry {
  const { lesson } = placing;
  const skill = startsSkill(target) ? (newSkill ?? (slugOf(lesson.title) || "lessons")) : target.skill;
  const route = routeOf(placing, library, { to: target.destination, skill });
  if (target.destination === "solution" && lesson.solution)
    return { lesson, target: { ...target, path: lesson.solution }, related: [] };
  return {
    lesson,
    target: targetSchema.parse(target.action === "extend" ? target : route),
    related: route.relatedSolutions,
    usual: target.destination === "solution" ? usualOf(library.solutions.notes) : undefined,
  };
}

/** The lesson as it would reach the vault, with every name in it. */
export async function promotionOf(
  placing: Placing,
  target: Target,
  library: Library,
): Promise<{ promotion: Promotion; tokens: Token[] }> {
  const { decisions, skill: named } = placing.presets;
  const options = { ...(await library.scrubOptions()), decisions };
  const newSkill = startsSkill(target) ? named : undefined;
  // The scrub reads a title and a body, so nothing else of the writer's goes along.
  const bare = { ...placing.lesson, symptoms: undefined, fields: undefined };
  const whole =
    target.destination === "skill-reference"
      ? withSymptomsListed({ ...placing.lesson, fields: undefined })
      : bare;
  const { lesson, skill, tokens } = cleanLesson(whole, newSkill, options);
  const { duplicate, relatedSolutions } = routeOf(placing, library);
  const links = new Set([
    ...(lesson.solution ? [lesson.solution] : []),
    ...(duplicate?.destination === "solution" ? [duplicate.path] : []),
    ...(relatedSolutions.length >= RECURRING ? relatedSolutions : []),
  ]);
  return {
    promotion: { ...entryOf({ ...placing, lesson }, target, library, skill), links: [...links] },
    tokens,
  };
}
