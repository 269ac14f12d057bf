import { posix } from "node:path";
import { fencedCode } from "@compass/markdown";
import * as z from "zod";
import { isScript } from "../input/lesson.js";
import { partsOf } from "../input/parts.js";
import { slugOf } from "../route/targets.js";
import { targetSchema } from "../route/types.js";
import type { Entry } from "./entry.js";
import type { PendingEdits } from "./pending-edits.js";
import { TEMPLATES } from "./templates/index.js";
import { addStub, isStub } from "./templates/skill.js";
import { withObservations } from "./version-claims.js";

export const writtenSchema = targetSchema.extend({
  title: z.string(),
  /** `none`: the file has those very words already. */
  action: z.enum(["create", "extend", "none"]),
});

export type Written = z.infer<typeof writtenSchema>;

const INTERPRETER = /^#!.*?([a-z]+)[\d.]*(?: +-.*)?(?:\n|$)/;

/** By a fence's language, or the program that a script's first line names. */
const EXTENSIONS: [string, string[]][] = [
  [".sh", ["sh", "bash", "shell"]],
  [".py", ["py", "python"]],
  [".js", ["js", "javascript", "node"]],
  [".ts", ["ts", "typescript"]],
  [".yml", ["yml", "yaml"]],
  [".conf", ["conf", "nginx"]],
  ...["json", "toml", "ini", "sql", "html"].map((name): [string, string[]] => [`.${name}`, [name]]),
];

/** Adds a lesson to the pending edits of its place: its text, and the lines that lead to it. */
export function draftLesson(pending: PendingEdits, given: Entry, date: string): Written {
  const entry = { ...given, lesson: withObservations(given.lesson, date) };
  const { lesson, target } = entry;
  if (target.destination !== "skill-body" || isStub(lesson) || pending.text(target.path) === undefined)
    return write(pending, { ...entry, target: { ...target, path: pathFor(pending, entry, date) } }, date);

  const name = (slugOf(lesson.title) || "lesson").replaceAll("-", "_").toUpperCase();
  const path = `${posix.dirname(target.path)}/references/${name}.md`;
  const reference = { ...target, destination: "skill-reference" as const, path };
  const { action } = write(pending, { ...entry, target: reference }, date);
  if (action !== "none") addStub(pending, entry, path);
  return { ...target, title: lesson.title, action: action === "none" ? action : "extend" };
}

/** Whether to create or extend is decided by the file itself, which may have come or gone since the route. */
function write(pending: PendingEdits, entry: Entry, date: string): Written {
  const { lesson, target } = entry;
  const template = TEMPLATES[target.destination];
  const text = pending.text(target.path);
  const whole = template.create(entry, date);
  const isThere = text !== undefined && (text.trimEnd() === whole || says(text, lesson.body));
  if (isThere) return { ...target, title: lesson.title, action: "none" };
  if (text !== undefined) template.extend?.(pending, entry, date);
  else pending.create(target.path, whole, template.executable ?? (!template.extend && isScript(lesson.body)));
  template.index?.(pending, entry);
  return { ...target, title: lesson.title, action: text === undefined ? "create" : "extend" };
}

const words = (some: string): string =>
  ` ${some
    .replace(/Observed on [\d-]+/g, "")
    .replace(/[\s#]+/g, " ")
    .trim()} `;

function says(text: string, body: string): boolean {
  const known = words(text);
  const parts = Object.values(partsOf(body));
  return (
    known.includes(words(body)) || (parts.length > 0 && parts.every((part) => known.includes(words(part))))
  );
}

/** A new script or asset takes its language's extension, and an asset a name that is free. */
function pathFor(pending: PendingEdits, entry: Entry, date: string): string {
  const { lesson, target } = entry;
  const isAsset = target.destination === "skill-asset";
  if (!isAsset && !(target.destination === "tool" && target.action === "create")) return target.path;

  const content = TEMPLATES[target.destination].create(entry, date);
  const fenced = fencedCode(lesson.body).find(({ code }) => code === content);
  const language = INTERPRETER.exec(content)?.[1] ?? fenced?.language;
  const { dir, name, ext } = posix.parse(target.path);
  const extension = EXTENSIONS.find(([, languages]) => languages.includes(language ?? ""))?.[0] ?? ext;
  for (let copy = 1; ; copy++) {
    const path = `${dir}/${name}${copy > 1 ? `-${copy}` : ""}${extension}`;
    if (!isAsset || [undefined, content].includes(pending.text(path)?.trimEnd())) return path;
  }
}
