import { FACETS, GENERATORS, type Facet } from "@compass/contract-gates/internal";
import { oneLine, truncate } from "@compass/core/internal";
import * as z from "zod";
import { rungSchema } from "../spec/spec.js";
import { path, nonBlankText } from "../spec/text.js";
import { TRAIT_NAMES, TRAITS } from "../spec/traits.js";
import { POSSIBILITIES, type Generator } from "./possibilities.js";
import { likelyTraits, type Scan } from "./scan.js";

const MENU_LENGTH = 4;
const GOAL_LENGTH = 400;

const possibility = z.strictObject({
  text: nonBlankText,
  against: nonBlankText.optional().describe("Set when you advise against it: what it would cost"),
});

export type Possibility = z.infer<typeof possibility>;

const menu = (what: string) => z.array(possibility).min(2).max(MENU_LENGTH).describe(what);

const common = {
  goal: nonBlankText.describe("One sentence: who can do what once it is built"),
  traits: z
    .array(z.enum(TRAIT_NAMES))
    .describe(TRAIT_NAMES.map((name) => `${name}: ${TRAITS[name].label}`).join(". ")),
  touches: z.array(path).describe("The files and folders that it will probably touch"),
};

/** All that a light interview shows. Menus that come with it are dropped. */
export const framingSchema = z.object({
  ...common,
  now: z.array(nonBlankText).min(1).describe("The smallest whole version, as a few items"),
  anchors: z
    .array(nonBlankText)
    .max(MENU_LENGTH)
    .describe('Endings of "This succeeded if", each tied to a past event'),
});

export const ideasSchema = z
  .strictObject({
    ...framingSchema.shape,
    premortem: menu("It shipped and failed: the likeliest causes"),
    relax: menu("What it could do if one of its limits were lifted"),
    "10x": menu("What the version that is ten times better does"),
    adjacent: menu("What it almost gives to someone else"),
  })
  .refine(
    (ideas) => GENERATORS.some((name) => ideas[name].some(({ against }) => against)),
    "advise against at least one option, and give its cost",
  );

/** The menus of an interview. */
export type Ideas = z.infer<typeof ideasSchema>;

/** What stands in for the interview when there is nobody to ask. */
export const outlineSchema = z.strictObject({
  ...common,
  facets: z.array(z.enum(FACETS)).min(1),
  ladder: z
    .array(rungSchema)
    .refine((rungs) => rungs.some(({ disposition }) => disposition === "NOW"), "mark at least one item NOW"),
});

export const goalOf = (request: string): string =>
  truncate(oneLine(request.split(/\n\s*\n/)[0] ?? ""), GOAL_LENGTH);

export function draftIdeas(request: string, facets: readonly Facet[], scan: Scan): Ideas {
  const { traits, related } = scan;
  const known = new Set<string | undefined>([undefined, ...facets, ...traits]);
  const offer = (generator: Generator): Possibility[] =>
    POSSIBILITIES[generator]
      .filter(({ on }) => known.has(on))
      .slice(0, MENU_LENGTH)
      .map(({ text, against }) => ({ text, against }));
  const goal = goalOf(request);
  return {
    goal,
    traits: likelyTraits(facets, scan),
    touches: related,
    now: [goal],
    // A template knows of no past event, so the person says it in their own words.
    anchors: [],
    premortem: offer("premortem"),
    relax: offer("relax"),
    "10x": offer("10x"),
    adjacent: offer("adjacent"),
  };
}

export function draftOutline(
  request: string,
  facets: Facet[],
  { traits, related }: Scan,
): z.infer<typeof outlineSchema> {
  const goal = goalOf(request);
  return { goal, facets, traits, touches: related, ladder: [{ disposition: "NOW", item: goal }] };
}
