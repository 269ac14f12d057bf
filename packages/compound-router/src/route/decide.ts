import { plural } from "@compass/core/internal";
import { skillOf, type Destination } from "../vault/layout.js";
import { repeats, sameTheme, sameTopic, type Likeness } from "./likeness.js";
import { cued, PLACEMENT_CUES, SCOPE_CUES, SHAPE_CUES } from "./cues.js";
import { placementFor, type Answers, type Reading } from "./probe.js";
import type { RankedSkill } from "./rank-skills.js";
import { placeOf, type Survey } from "./targets.js";

export interface Decision {
  destination: Destination;
  /** When it is not the best-ranked one. */
  skill?: string;
  startsSkill?: true;
  rationale: string;
}

/** With this many solutions on one theme, the new one included, it is time for the vault. */
const RECURRING = 3;
/** A skill that shares fewer topic words with a lesson is no home for it. */
const FEWEST_WORDS = 2;

export const relatedSolutions = (alike: readonly Likeness[]): Likeness[] =>
  alike.filter((each) => each.kind === "solution" && sameTheme(each));

const recurs = (alike: readonly Likeness[]): boolean => relatedSolutions(alike).length + 1 >= RECURRING;
const fits = (owner: RankedSkill | undefined): owner is RankedSkill =>
  owner?.isJudged === true || (owner?.words.length ?? 0) >= FEWEST_WORDS;

/** The answers, with the open ones taken from the lesson's own words and from what is already written. */
export function readingOf(lesson: string, answers: Answers, alike: Likeness[], owner?: RankedSkill): Reading {
  const shape = answers.shape ?? cued(SHAPE_CUES, lesson)[0] ?? "recipe";
  // A preference is about the person, whatever the work.
  const usual = shape === "preference" ? "everywhere" : undefined;
  const placement = placementFor(shape, [answers.placement, ...cued(PLACEMENT_CUES, lesson), usual]);

  function likelyScope(): Reading["scope"] {
    const twins = alike.filter(repeats).map(({ kind }) => placeOf(kind));
    if (answers.shape || answers.placement || twins.includes("vault") || recurs(alike))
      return "cross-project";
    if (twins[0]) return twins[0] === "memory" ? "machine" : "project";
    return fits(owner) || shape !== "recipe" ? "cross-project" : "unsure";
  }
  return { scope: answers.scope ?? cued(SCOPE_CUES, lesson)[0] ?? likelyScope(), shape, placement };
}

export function decide(survey: Survey, answers: Answers, owner: RankedSkill | undefined): Decision {
  const { reading, vault, alike } = survey;
  if (reading.scope === "machine") return to("memory", "It is true of this machine alone.");
  if (!vault) return to("solution", "There is no vault, so it stays with the project.");
  if (reading.scope === "project") return to("solution", "It is particular to this project.");
  if (reading.scope === "unsure")
    return to("solution", "It stays with the project until it is seen elsewhere.");

  const twin = alike.find((each) => placeOf(each.kind) === "vault" && repeats(each));
  const decision =
    twin && !answers.placement && !answers.shape ? besideTwin(twin) : byShape(survey, answers, owner);
  if (!recurs(alike) || decision.destination === "solution") return decision;
  const earlier = plural(relatedSolutions(alike).length, "solution");
  return {
    ...decision,
    rationale: `${decision.rationale} The project already has ${earlier} on this theme.`,
  };
}

const to = (destination: Destination, rationale: string): Decision => ({ destination, rationale });

function besideTwin({ kind, note }: Likeness): Decision {
  const skill = skillOf(note.path);
  return kind === "skill-body"
    ? { ...to("skill-reference", `${note.path} touches on this; the detail belongs in a reference.`), skill }
    : { ...to(kind, `${note.path} already says much the same.`), skill };
}

function byShape(
  { reading, alike, vault }: Survey,
  answers: Answers,
  owner: RankedSkill | undefined,
): Decision {
  const { shape, placement } = reading;
  if (shape === "review" && (answers.shape || vault?.agents.length)) {
    return to("agent", "It is something for a reviewer to catch.");
  }
  if (placement === "command") return to("command", "It is a step that a person starts.");
  if (placement === "tool") return to("tool", "It is a step that a script can repeat.");
  if (placement === "everywhere") return to("rule", "It holds in every session, whichever skill is loaded.");
  if (placement === "new-skill") {
    return { ...to("skill-body", "It is the first concept of a new skill."), startsSkill: true };
  }

  const closest = alike.find(({ kind }) => placeOf(kind) === "vault");
  if (shape === "guardrail" && !answers.placement && closest?.kind === "rule" && sameTopic(closest)) {
    return to("rule", `It is a guardrail on the topic of ${closest.note.path}.`);
  }
  if (!fits(owner)) {
    return answers.scope === "cross-project"
      ? { ...to("skill-body", "No skill covers it, so it starts a new one."), startsSkill: true }
      : to("solution", "No skill covers it, so it stays with the project for now.");
  }
  const why = `The ${owner.skill.name} skill is closest${owner.isJudged ? "" : ` (${owner.words.join(", ")})`}`;
  if (placement === "asset") return to("skill-asset", `${why}, and a template is one of its assets.`);
  if (placement === "every-use") return to("skill-body", `${why}, and each use of it needs this.`);
  return to("skill-reference", `${why}, and a reference costs nothing until it is loaded.`);
}
