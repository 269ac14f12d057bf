import * as z from "zod";
import type { Awaitable, Channel, Option, Pause, Transition } from "./types.js";

export interface Choice<Next> {
  label: string;
  description: string;
  /** Asks for words to go with this option, which `next` then gets. */
  text?: string;
  next(text: string, channel: Channel): Awaitable<Next>;
}

/** One option of an `ask`. */
export const option = <Next>(
  label: string,
  description: string,
  next: Choice<Next>["next"],
): Choice<Next> => ({ label, description, next });

/** An option that takes words with it. `text` asks for them. */
export const textOption = <Next>(
  label: string,
  description: string,
  text: string,
  next: Choice<Next>["next"],
): Choice<Next> => ({ label, description, text, next });

export interface Shown {
  show?: string;
  question: string;
  editable?: readonly string[];
}

export interface Moves<Data, Id extends string, Next = Transition<Data, Id>> {
  go(to: Id, data?: Partial<Data>): Next;
  /** Goes to a step, and leaves the run waiting at the first question from there. */
  rest(at: Id, data?: Partial<Data>): Next;
  done(show: string, data?: Partial<Data>): Next;
  cancelled(reason: string, more?: { show?: string; data?: Partial<Data> }): Next;
  blocked(reason: string, more?: { show?: string; resumeAt?: Id; data?: Partial<Data> }): Next;
  /** A person's choice. An option that is `false` is not offered. */
  ask(
    step: Shown & { options: Record<string, Choice<Next> | false>; recommended?: string; reserved?: string },
  ): Pause<Data, Id>;
  /** A person's choice of any number of options. `next` gets their ids, in the order of the menu. */
  askMany(
    step: Shown & { options: Omit<Option, "text">[]; recommended?: string[] } & Pick<
        Pause<Data, Id, string[]>,
        "check" | "next"
      >,
  ): Pause<Data, Id>;
  /** A person's words. */
  askText(
    step: Shown & { recommended?: string } & Pick<Pause<Data, Id, string>, "check" | "next">,
  ): Pause<Data, Id>;
  /** Judgment, as JSON. `draft` is what Compass can work out alone. */
  think<Answer>(
    step: Shown & { draft?: Answer } & Pick<
        Pause<Data, Id, Answer>,
        "schema" | "evidence" | "excerpts" | "form" | "check" | "next"
      >,
  ): Pause<Data, Id>;
  /** Edits to the code. `show` is the worker's prompt, and `schema` that of its report. */
  work<Report>(
    step: Required<
      Omit<Shown, "editable"> & Pick<Pause<Data, Id, Report>, "schema" | "byHand" | "next" | "failed">
    > &
      Pick<Pause<Data, Id, Report>, "commands" | "form">,
  ): Pause<Data, Id>;
}

const words = z.string().trim().min(1);

/** What the steps of one workflow may return, typed for its data and its step names. */
export function movesFor<Data, Id extends string>(): Moves<Data, Id> {
  return {
    go: (to, data) => ({ kind: "go", to, data }),
    rest: (to, data) => ({ kind: "go", to, data, rest: true }),
    done: (show, data) => ({ kind: "done", show, data }),
    cancelled: (reason, more) => ({ kind: "cancelled", reason, ...more }),
    blocked: (reason, more) => ({ kind: "blocked", reason, ...more }),
    ask: ({ show = "", options, recommended, ...step }) => ({
      kind: "ask",
      show,
      ...step,
      suggestion: recommended,
      ...choosing(options),
    }),
    askMany({ show = "", recommended, ...step }) {
      const ids = step.options.map(({ id }) => id);
      return {
        kind: "ask",
        show,
        ...step,
        multiple: true,
        suggestion: recommended,
        schema: z
          .array(z.enum(ids), `it must be a list of any of: ${ids.join(", ")}`)
          .transform((chosen) => ids.filter((id) => chosen.includes(id))),
      };
    },
    askText: ({ show = "", recommended, ...step }) => ({
      kind: "ask",
      show,
      options: [],
      schema: words,
      suggestion: recommended,
      ...step,
    }),
    think: ({ show = "", draft, ...step }) => ({
      kind: "think",
      show,
      options: [],
      suggestion: draft,
      ...step,
    }),
    work: (step) => ({ kind: "work", options: [], ...step }),
  };
}

type Chosen = string | { choice: string; text?: string };

/** An answer is an option's id or, to give words with it, `{ "choice": id, "text": "…" }`. */
function choosing<Data, Id extends string>(
  options: Record<string, Choice<Transition<Data, Id>> | false>,
): Pick<Pause<Data, Id, Chosen>, "options" | "schema" | "next"> {
  const offered = new Map(Object.entries(options).flatMap(([id, choice]) => (choice ? [[id, choice]] : [])));
  const id = z.enum([...offered.keys()]);
  return {
    options: [...offered].map(([key, { label, description, text }]) => ({
      id: key,
      label,
      description,
      text,
    })),
    schema: z.union(
      [id, z.strictObject({ choice: id, text: z.string().trim().optional() })],
      `it must be one of: ${id.options.join(", ")}`,
    ),
    next(answer, channel) {
      const { choice, text = "" } = typeof answer === "string" ? { choice: answer } : answer;
      const chosen = offered.get(choice);
      if (!chosen) throw new Error(`The schema let "${choice}" through.`);
      return chosen.next(text, channel);
    },
  };
}

/** `steps`, each inside `wrap`. */
export function mapSteps<Id extends string, From, To>(
  steps: Record<Id, From>,
  wrap: (id: Id, step: From) => To,
): Record<Id, To>;
export function mapSteps(steps: object, wrap: (id: string, step: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(steps).map(([id, step]) => [id, wrap(id, step)]));
}
