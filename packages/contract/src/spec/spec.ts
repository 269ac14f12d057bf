import { DISPOSITIONS, jargonIn, type Facet } from "@compass/contract-gates/internal";
import { known } from "@compass/core/internal";
import { textTerms } from "@compass/rank";
import * as z from "zod";
import type { Sketched } from "../sketch/sketch.js";
import type { Filled } from "./slots.js";
import { checkedBy, command, placeholderError, nonBlankText, notACommand } from "./text.js";
import type { Trait } from "./traits.js";

export const rungSchema = z.strictObject({ disposition: z.enum(DISPOSITIONS), item: nonBlankText });

export type Rung = z.infer<typeof rungSchema>;

export const invariantSchema = z.strictObject({
  id: z.string().regex(/^INV-[A-Z\d]+(?:-[A-Z\d]+)*$/, "write it like INV-TOTAL"),
  statement: nonBlankText.describe("A measurable promise that must never break, such as: half of 4 is 2"),
  check: command.describe(
    "A command, run in the repository's root, that exits 0 only while the promise holds",
  ),
});

export const INVARIANT_FIELDS = [
  { label: "A measurable promise that must never break", check: placeholderError },
  {
    label: "The command that checks it, which fails today (its test need not exist yet)",
    check: notACommand,
  },
];

/** Its id is the promise's first distinctive word, as in INV-TOTAL, and else its number. */
export function invariantFor(
  statement: string,
  check: string,
  taken: readonly string[],
): z.infer<typeof invariantSchema> {
  const names = textTerms(statement).flatMap(({ word, telling }) =>
    telling && /^[a-z]{3,}$/.test(word) ? word.toUpperCase() : [],
  );
  const id = [...names, taken.length + 1].map((name) => `INV-${name}`).find((each) => !taken.includes(each));
  return { id: known(id), statement, check };
}

const plain = checkedBy(
  (text) => placeholderError(text) ?? jargonIn(text).map((word) => `"${word}" is jargon`)[0],
);

/** What the brief says, for a reader outside the project. */
export const copySchema = z.strictObject({
  "build-what": plain,
  "done-means": plain,
  proof: plain,
  "blast-radius": plain,
});

/** All that the interview settles. */
export interface Spec {
  slug: string;
  goal: string;
  facets: readonly Facet[];
  traits: readonly Trait[];
  interviewed: boolean;
  /** One clean look at production ends the post-ship loop, and only a deploy waits for CI. */
  quick?: boolean;
  ci: boolean;
  /** No agent is there to be the cold critic, so a person may be. */
  personMayReview: boolean;
  budget?: string;
  program?: string;
  /** Each question of the interview, with its answer. */
  decisions: readonly { question: string; answer: string }[];
  ladder: readonly Rung[];
  critiqueTargets: readonly string[];
  invariants: readonly z.infer<typeof invariantSchema>[];
  filled: Filled;
  sketch: Sketched;
  copy: z.infer<typeof copySchema>;
}
