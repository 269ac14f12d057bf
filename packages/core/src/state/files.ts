// The files that a command writes and a hook reads. A loose object keeps the fields that a later Compass adds.
import * as z from "zod/mini";
import { runName, SCENARIO_NAME } from "./folder.js";
import type { StateFile } from "./stored.js";

/** The schema is built only when there is a file to check, since a hook reads few of them. */
export const stateFile = <T>(
  name: string,
  version: number,
  schema: () => z.ZodMiniType<T>,
): StateFile<T> => ({
  name,
  version,
  schema: { safeParse: (json) => schema().safeParse(json) },
});

const text = () => z.optional(z.string());
const strings = () => z.optional(z.array(z.string()));

const progress = () => ({
  workflow: z.string(),
  title: z.string(),
  /** `running` with no process behind it is a run that was killed. */
  status: z.enum(["running", "waiting", "done", "blocked", "cancelled"]),
  /** The step that comes next. `null` once the run has ended. */
  step: z.nullable(z.string()),
  /** A digest of what the waiting step showed. */
  shown: text(),
  /** What the hooks need of that step. It holds only while the status is `waiting`. */
  waiting: z.optional(
    z.object({
      kind: z.enum(["ask", "think", "work"]),
      question: z.string(),
      reserved: text(),
      editable: z.optional(z.readonly(z.array(z.string()))),
      /** Those of a reserved step. */
      options: z.optional(z.array(z.object({ id: z.string(), label: z.string() }))),
    }),
  ),
});

const runSchema = () =>
  z.looseObject({
    id: z.string(),
    ...progress(),
    reason: text(),
    show: text(),
    seal: z.string(),
    /** It was begun in another folder. This stays set, since the next save takes the new seal. */
    copied: z.optional(z.boolean()),
    /** It takes its workflow's short way. */
    quick: z.optional(z.boolean()),
    /** Digests of the evidence that a quick run has printed. */
    printed: z.optional(z.array(z.string())),
    settings: z.record(z.string(), z.unknown()),
    answers: z.array(
      z.object({
        step: z.string(),
        answer: z.unknown(),
        channel: z.enum(["terminal", "flag", "host-prompt", "agent", "judge", "builtin", "worker"]),
        reserved: z.boolean(),
        at: z.iso.datetime(),
      }),
    ),
    createdAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
    data: z.unknown(),
  });

/** What the guards act on. The last two are among a workflow's facts. */
const runSummary = () =>
  z.object({
    ...progress(),
    updatedAt: text(),
    /** A fix's whitelist. */
    files_affected: strings(),
    /** A contract's build. */
    build: z.nullish(z.string()),
  });

export type StoredRun = z.infer<ReturnType<typeof runSchema>>;
export type RunSummary = z.infer<ReturnType<typeof runSummary>>;

const RUN_VERSION = 1;
export const runFile = (id: string): StateFile<StoredRun> => stateFile(runName(id), RUN_VERSION, runSchema);
export const runSummaryFile = (id: string): StateFile<RunSummary> =>
  stateFile(runName(id), RUN_VERSION, runSummary);

// The footprint is copied, so that a guard can hold an edit to it with no network and no YAML parser.
const activeScenario = () =>
  z.looseObject({
    origin: z.union([
      z.object({ issue: z.int().check(z.positive()) }),
      z.object({ file: z.string(), id: text() }),
    ]),
    id: text(),
    skeleton: text(),
    footprint: strings(),
    startedAt: z.iso.datetime(),
    plannedSymbols: strings(),
    sections: strings(),
    /** A digest of the checkpoint. */
    checkpoint: text(),
    /** What a person has added to `footprint` since. */
    widened: z.optional(
      z.array(
        z.object({
          paths: z.array(z.string()),
          reason: z.string(),
          at: z.iso.datetime(),
          attested: z.optional(z.boolean()),
        }),
      ),
    ),
    /** Digests of the files that git is told to overlook, and that were edited already. */
    localEdits: z.optional(z.array(z.tuple([z.string(), z.nullable(z.string())]))),
  });

export type ActiveScenario = z.infer<ReturnType<typeof activeScenario>>;

export const SCENARIO_FILE = stateFile(SCENARIO_NAME, 1, () =>
  z.looseObject({ active: z.nullable(activeScenario()) }),
);

// A list, since `null` and `__proto__` are branches here and neither makes a sound key.
const intent = () =>
  z.looseObject({
    branch: z.nullable(z.string()),
    text: z.string().check(z.minLength(1)),
    pinnedAt: z.iso.datetime({ offset: true }),
  });

export const INTENT_FILE = stateFile("intent.json", 1, () => z.looseObject({ intents: z.array(intent()) }));

const lastVerdict = () =>
  z.object({
    verdict: z.nullable(z.enum(["PROCEED", "CONSIDER", "STOP"])),
    topAction: z.string(),
    /** The gravest finding on conduct. */
    finding: z.optional(z.string()),
    at: z.iso.datetime(),
  });

export type LastVerdict = z.infer<ReturnType<typeof lastVerdict>>;

export const VERDICT_FILE = stateFile("verdict.json", 1, lastVerdict);

/** The running session's transcript. This one a hook writes and the commands read. */
export const TRANSCRIPT_FILE = stateFile("transcript.json", 1, () =>
  z.object({ path: z.string(), sessionId: z.string() }),
);

/** What the person chose in the host's own dialog, for the step that a run was waiting at. A hook writes it. */
export const CHOICE_FILE = stateFile("choice.json", 1, () =>
  z.object({ run: z.string(), step: z.string(), waitingSince: text(), answer: z.string() }),
);
