import type * as z from "zod";
import type { StepDeclarations } from "./declarations.js";

/**
 * How an answer reached the run. `builtin` is a draft that was taken as it stood.
 * @open
 */
export type Channel = "terminal" | "flag" | "host-prompt" | "agent" | "judge" | "builtin" | "worker";

export interface AnswerRecord {
  step: string;
  answer: unknown;
  channel: Channel;
  /** The step was one that only a person may decide. */
  reserved: boolean;
  at: string;
}

/** What a step knows of its run. */
export interface RunContext {
  id: string;
  root: string;
  /** The run's own folder. */
  directory: string;
  /** Differs in a copy of the folder. Mix it into an approval, so that a repository cannot ship one. */
  seal: string;
  /** The run was begun elsewhere, and may have come with a clone. Nobody here wrote its commands. */
  copied?: boolean;
  /** The same checks are to be run behind fewer questions, each with at most four options. */
  quick?: boolean;
  answers: readonly AnswerRecord[];
  progress(text: string): void;
}

export type Awaitable<T> = T | Promise<T>;

/** `data` is merged into the run's own. */
export type Transition<Data, Id extends string> = { data?: Partial<Data> } &
  /** With `rest`, the run is left waiting at its next question, whoever could answer. */
  (
    | { kind: "go"; to: Id; rest?: boolean }
    | { kind: "done"; show: string }
    | { kind: "cancelled"; reason: string; show?: string }
    /** With `resumeAt`, the run can go on from there once the cause is mended. */
    | { kind: "blocked"; reason: string; show?: string; resumeAt?: Id }
  );

export interface Option {
  id: string;
  label: string;
  description: string;
  /** What to ask for, when this option takes words with it. */
  text?: string;
}

export interface Evidence {
  name: string;
  line?: number;
  text: string;
}

/** Lets a person give a `think` step's answer as a few lines of text. */
export interface Form<Answer> {
  fields: Field[];
  answer(values: string[]): Answer;
}

export interface Field {
  label: string;
  initial?: string;
  /** Why this value is refused. It is asked again, and the other fields are kept. */
  check?(value: string): string | undefined;
}

/** What a run that has stopped is asking for. */
export interface Prompt<Answer = unknown> {
  kind: "ask" | "think" | "work";
  /** Markdown, to show as it is. For `work`, the worker's whole prompt. */
  show: string;
  question: string;
  options: Option[];
  /** The answer is a list of any of the options. */
  multiple?: boolean;
  schema: z.ZodType<Answer>;
  /** The recommended option, or the computed draft. */
  suggestion?: Answer;
  /** Set when only a person may decide: the flag by which they can. */
  reserved?: string;
  /** Files, by their path from the root, that may be edited while the step waits. The guards let them be. */
  editable?: readonly string[];
  /** Other people's text for a judge to weigh, apart from `question`, which is Compass's own. */
  evidence?: readonly Evidence[];
  /** More evidence for a judge. It is never printed, since a host has it: in the project's files, or in the draft. */
  excerpts?: readonly Evidence[];
  form?: Form<Answer>;
  /** For `work` that a person does: what to show them, and the report that their "done" stands for. */
  byHand?: { show: string; report: Answer };
  /** For `work`: the command lines that a person has approved, which the worker may run. */
  commands?: readonly string[];
  /** Why an answer that fits the schema is still refused. */
  check?(answer: Answer): string | undefined;
}

export interface Pause<Data, Id extends string, Answer = unknown> extends Prompt<Answer> {
  next(answer: Answer, channel: Channel): Awaitable<Transition<Data, Id>>;
  /** For `work`: the worker gave no report. */
  failed?(reason: string): Awaitable<Transition<Data, Id>>;
}

/**
 * A step may be run again after a kill, so a side effect first checks whether it has happened. One that
 * pauses is run again when its answer comes: it must change nothing before `next`, and show the same thing.
 */
export type Step<Data, Id extends string, Services> = (
  data: Data,
  context: Services & { run: RunContext },
) => Awaitable<Transition<Data, Id> | Pause<Data, Id>>;

export interface Workflow<Data, Id extends string, Services> {
  name: string;
  /** Checks the stored data when a run is opened. */
  data: z.ZodType<Data>;
  steps: Record<Id, Step<Data, Id, Services>>;
  /** Which steps are a person's, and the flags that answer them. */
  declarations?: StepDeclarations;
  /** What other programs may rely on. It stands at the top of `state.json`, and in each view. */
  facts?(data: Data): Record<string, unknown>;
}

export type Reply = { channel: Channel; answer: unknown } | { failure: string };

/** Gets the answers to a run's questions: from flags, a model or a person. */
export interface Responder {
  /** `undefined` leaves the run waiting. */
  reply(step: string, prompt: Prompt): Promise<Reply | undefined>;
  /** Tells a person at a terminal why their answer was refused, before they are asked again. */
  refused?(problem: string): void;
  progress?(text: string): void;
}

/** A prompt, as JSON. */
export interface StepView extends Pick<
  Prompt,
  "kind" | "show" | "question" | "options" | "multiple" | "reserved" | "evidence"
> {
  id: string;
  /** JSON Schema of the answer. */
  schema: Record<string, unknown>;
  recommended?: unknown;
  draft?: unknown;
  /** In a quick run: the names of evidence that an earlier step printed, and that has not changed. */
  evidenceAsBefore?: string[];
}

export type RunView = {
  run: string;
  workflow: string;
  facts: Record<string, unknown>;
  quick?: boolean;
  /** Steps that only a person may decide, and that an agent answered. */
  attested: string[];
} & (
  | { status: "waiting"; step: StepView }
  | { status: "done"; show: string }
  | { status: "blocked" | "cancelled"; reason: string; show: string; resumable: boolean }
);
