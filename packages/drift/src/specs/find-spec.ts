import { readText } from "@compass/core/internal";
import type { PassedOverSpec } from "../types.js";
import { belongingOf, type Project } from "./belonging.js";
import { isFinished } from "./finished.js";
import { goalOf } from "./goal.js";
import { listSpecFiles } from "./layouts.js";
import { recentFirst, type RecentFile } from "./recency.js";

export type SpecSearch = Project & { now: Date };

export interface Spec {
  /** Its title and the first sentences of its problem or goal, on one line and without secrets. */
  text: string;
  /** From the repository's root, or `~/…`. */
  path: string;
  modified: Date;
  /**
   * `unconfirmed` is a spec in the home folder, which all projects share, that names no project and no
   * path. Someone who has just written it expects it to count, and someone at work on another project
   * does not. Only the conversation can tell them apart: take the spec if the conversation wrote it,
   * names it or shares its subject, and otherwise go on to `otherwise`, then to the next source.
   */
  belonging: "confirmed" | "unconfirmed";
}

export interface FoundSpec {
  spec?: Spec;
  /** The best confirmed spec, when `spec` is newer but unconfirmed. */
  otherwise?: Spec;
  /** Recent specs that were tried and not taken. One that came with a clone or a pull is not recent. */
  passedOver: PassedOverSpec[];
}

const LARGEST_SPEC_BYTES = 1024 * 1024;

/** The spec that was changed last, within a day, and states a goal for this project. */
export async function findRecentSpec(search: SpecSearch): Promise<FoundSpec> {
  const files = await listSpecFiles(search);
  const found: FoundSpec = { passedOver: [] };
  for (const file of await recentFirst(files, search.repository, search.now)) {
    const result = await readSpec(file, search);
    if (typeof result === "string") found.passedOver.push({ path: file.path, reason: result });
    else if (result.belonging === "unconfirmed") found.spec ??= result;
    else return found.spec ? { ...found, otherwise: result } : { ...found, spec: result };
  }
  return found;
}

async function readSpec(file: RecentFile, search: SpecSearch): Promise<Spec | PassedOverSpec["reason"]> {
  if (!file.modified || file.bytes > LARGEST_SPEC_BYTES) return "unreadable";
  const markdown = await readText(file.absolute).catch(() => undefined);
  if (markdown === undefined) return "unreadable";

  const { outlineOf } = await import("./outline.js");
  const outline = outlineOf(markdown);
  const belonging = file.place === "home" ? await belongingOf(markdown, outline.fields, search) : "confirmed";
  if (belonging === "other-project") return belonging;
  if (await isFinished(file, outline)) return "finished";
  const text = goalOf(outline, file.name);
  return text ? { text, path: file.path, modified: file.modified, belonging } : "no-goal";
}
