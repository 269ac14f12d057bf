import { CompassError, slugify } from "@compass/core/internal";
import { DESTINATIONS, type Destination } from "../vault/layout.js";
import { notesOf } from "../vault/read.js";
import { decide, readingOf, relatedSolutions, type Decision } from "./decide.js";
import { likenesses, repeats, type Likeness } from "./likeness.js";
import { openQuestions } from "./probe.js";
import { skillRanker } from "./rank-skills.js";
import { remembered } from "./remembered.js";
import { isInSkill, placeOf, slugOf, targetFor, type Survey } from "./targets.js";
import { titleOf } from "./title.js";
import type { Duplicate, Route, RouteRequest, Target } from "./types.js";

const OTHER_SKILLS = 3;
const rankerFor = remembered(skillRanker);

/** Proposes where a lesson goes. It reads and writes nothing. */
export function routeLesson(request: RouteRequest): Route {
  const { lesson, vault, solutions, memory, answers = {} } = request;
  if (lesson.trim() === "")
    throw new CompassError("empty-lesson", "The lesson is empty.", "Say what you learned.");
  const title = request.title?.trim() || titleOf(lesson);
  const text = request.title ? `${title}\n${lesson}` : lesson;

  const byWords = rankerFor(vault?.skills ?? [])(text);
  const judged = byWords.find(({ skill }) => skill.name === request.closest);
  const ranked = judged
    ? [{ ...judged, isJudged: true as const }, ...byWords.filter((each) => each !== judged)]
    : byWords;
  const alike = likenesses(text, notesOf(vault, solutions, memory));
  const reading = readingOf(lesson, answers, alike, ranked[0]);
  const survey = { lesson, title, vault, reading, alike };

  const chosen = choiceOf(request);
  const decision = chosen ?? decide(survey, answers, ranked[0]);
  const skills = ranked.map(({ skill }) => skill.name);
  const owner =
    decision.skill ?? (decision.startsSkill ? undefined : skills[0]) ?? (slugOf(title) || "lessons");
  // A reference or an asset needs a skill to point to it.
  const startsSkill = isInSkill(decision.destination) && !skills.includes(owner);
  const target = targetFor(startsSkill ? "skill-body" : decision.destination, owner, survey);
  const twins = alike.filter(repeats);
  const twin = twins.find(({ note }) => note.path === target.path) ?? twins[0];

  return {
    ...target,
    title,
    rationale: decision.rationale,
    alternatives: alternativesTo(target, skills, survey),
    questions: chosen ? [] : openQuestions(answers, reading, vault !== undefined),
    ...(twin && { duplicate: duplicateOf(twin) }),
    relatedSolutions: relatedSolutions(alike).map(({ note }) => note.path),
  };
}

function choiceOf({ to, skill, vault }: RouteRequest): Decision | undefined {
  const destination = to ?? (skill === undefined ? undefined : "skill-reference");
  if (destination === undefined) return undefined;
  if (!vault && placeOf(destination) === "vault") {
    throw new CompassError(
      "no-vault",
      `There is no vault to hold a ${destination}.`,
      "Name one with --vault, or start one with `compass compound init-vault`.",
    );
  }
  const known = vault?.skills.find(({ name }) => name.toLowerCase() === skill?.toLowerCase());
  return {
    destination,
    skill: known?.name ?? (slugify(skill ?? "") || undefined),
    rationale: "You chose it.",
  };
}

function alternativesTo(target: Target, skills: readonly string[], survey: Survey): Target[] {
  const references = skills
    .filter((skill) => skill !== target.skill)
    .slice(0, OTHER_SKILLS)
    .map((skill) => targetFor("skill-reference", skill, survey));
  const owner = skills.find((skill) => skill === target.skill) ?? skills[0];

  function isOpen(destination: Destination): boolean {
    if (destination === target.destination) return false;
    if (destination === "skill-reference" && owner !== target.skill) return false;
    return isInSkill(destination) ? owner !== undefined : placeOf(destination) !== "vault" || !!survey.vault;
  }
  const others = DESTINATIONS.filter(isOpen).map((destination) =>
    targetFor(destination, owner ?? "", survey),
  );
  return [...references, ...others];
}

function duplicateOf({ kind, note, line, heading, overlap }: Likeness): Duplicate {
  const rounded = Math.round(overlap * 100) / 100;
  return { destination: kind, place: placeOf(kind), path: note.path, line, heading, overlap: rounded };
}
