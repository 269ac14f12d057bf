import * as z from "zod";
import { DESTINATIONS, type Destination } from "../vault/layout.js";
import type { Place, Shelf, Vault } from "../vault/types.js";
import type { Answers, Question } from "./probe.js";

export interface RouteRequest {
  lesson: string;
  /** Names a new file. By default, the lesson's first sentence. */
  title?: string;
  vault?: Vault;
  solutions: Shelf;
  memory: Shelf;
  /** To the `questions` of an earlier route. */
  answers?: Answers;
  /** A destination that a person chose. Only the file is then worked out. */
  to?: Destination;
  /** A skill that a person chose. One that the vault lacks is started, with the lesson as its body. */
  skill?: string;
  /** The skill that a judge found closest. It takes the place of the one that words rank first. */
  closest?: string;
}

export const targetSchema = z.object({
  destination: z.enum(DESTINATIONS),
  /** For the three destinations inside a skill. */
  skill: z.string().optional(),
  place: z.enum(["project", "vault", "memory"]),
  /** From the root of its place, with `/`. */
  path: z.string(),
  action: z.enum(["create", "extend"]),
  /** For an agent, the heading of the pass. */
  section: z.string().optional(),
});

/** One file that a lesson could go to. */
export type Target = z.infer<typeof targetSchema>;

/** A passage that already says much the same. */
export interface Duplicate {
  destination: Destination;
  place: Place;
  path: string;
  line: number;
  heading: string;
  /** The share of the lesson's words, weighed by rarity, that the passage has. */
  overlap: number;
}

export interface Route extends Target {
  title: string;
  rationale: string;
  /** The next best skills, then each other destination that is open. */
  alternatives: Target[];
  /** Still open, in the order to ask them. An answer may close or change those after it. */
  questions: Question[];
  duplicate?: Duplicate;
  /** The project's solutions on the same theme. */
  relatedSolutions: string[];
}
