import { posix } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import type { Checkpoint, Scenario } from "../types.js";
import { findBlock, invalidScenario } from "./block.js";
import { readDocument } from "./document.js";

const DEFAULT_TIMEOUT_SECONDS = 600;
const MAX_SLIPS = 2;

const text = z.string("must be one piece of text").trim().min(1, "is empty");
const name = text.transform((value) => value.replace(/^`(.+)`$/, "$1"));

const wholeNumber = (least: number, most: number) => {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string(message)
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(least, message).max(most, message));
};

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item, "must be a list"));

export const footprintEntry = name
  .transform((entry) =>
    posix.normalize(entry.replace(/\\(?![[\]()])/g, "/").replaceAll("\\", "")).replace(/^\/+/, ""),
  )
  .refine((entry) => !/^(?:\.\.(?:\/|$)|[a-z]:\/)/i.test(entry), "lies outside the repository");

const checkpointFields = z.object(
  {
    command: text.optional(),
    expected_exit_code: wholeNumber(0, 255).default(0),
    log_story_command: text.optional(),
    timeout_seconds: wholeNumber(1, 86_400).default(DEFAULT_TIMEOUT_SECONDS),
  },
  "must be a command, or hold `command:`",
);

const fields = z.object(
  {
    id: text.optional(),
    skeleton_commit: name.optional(),
    codebase_footprint: listOf(footprintEntry).optional(),
    planned_symbols: listOf(name).default([]),
    sao_sections: listOf(text).default([]),
    checkpoint: z
      .preprocess((value) => (typeof value === "string" ? { command: value } : value), checkpointFields)
      .optional(),
  },
  "must be `key: value` lines",
);

/** Reads the scenario in an issue's body or a file. `source` names that in messages, and `wanted` is its id in a manifest. */
export function parseScenario(body: string, source: string, wanted?: string): Scenario {
  const block = findBlock(body, source);
  const { value, lineOf } = readDocument(block, source, wanted);
  const parsed = fields.safeParse(value);
  if (!parsed.success) {
    const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
    const field = path.filter((key) => typeof key === "string").join(".") || "the scenario";
    throw invalidScenario(
      `${source}:${lineOf(path)}`,
      `${typeof path.at(-1) === "number" ? "this entry of " : ""}${field} ${message}.`,
      "Correct it, and list files by their path from the repository's root.",
    );
  }

  const { id, skeleton_commit: revision, checkpoint, ...lists } = parsed.data;
  const slips = [
    ...slipsIn(value, fields, []),
    ...slipsIn(record.parse(value).checkpoint, checkpointFields, ["checkpoint"]),
  ];
  return {
    source,
    line: lineOf([]),
    id,
    skeleton: revision === undefined ? undefined : { revision, line: lineOf(["skeleton_commit"]) },
    footprint: lists.codebase_footprint,
    plannedSymbols: lists.planned_symbols,
    sections: lists.sao_sections,
    checkpoint: checkpoint && toCheckpoint(checkpoint),
    misspelt: slips.map(({ path, ...slip }) => ({ ...slip, line: lineOf(path) })),
  };
}

function toCheckpoint(given: z.output<typeof checkpointFields>): Checkpoint | undefined {
  if (given.command === undefined) return undefined;
  const logStory = given.log_story_command ? [{ command: given.log_story_command, expectedExitCode: 0 }] : [];
  return {
    commands: [{ command: given.command, expectedExitCode: given.expected_exit_code }, ...logStory],
    timeoutSeconds: given.timeout_seconds,
  };
}

const record = z.record(z.string(), z.unknown()).catch({});

/** Unknown keys are normal, but one that is nearly a field's name would switch its check off unseen. */
function slipsIn(
  value: unknown,
  { shape }: z.ZodObject,
  parent: string[],
): { key: string; field: string; path: string[] }[] {
  const keys = Object.keys(record.parse(value));
  const absent = Object.keys(shape).filter((field) => field !== "id" && !keys.includes(field));
  if (absent.length === 0) return [];
  return keys
    .map((key) => ({ key, field: closest(key, absent), path: [...parent, key] }))
    .filter(({ key, field }) => distance(key, field) <= MAX_SLIPS);
}
