import { excerpt } from "@compass/core";
import { readPinnedIntent } from "../pinned-intent.js";
import type { SpecSearch } from "../specs/find-spec.js";
import type { Baseline, PassedOverSpec } from "../types.js";
import { readable, type History } from "./history.js";
import { LIMITS } from "./limits.js";
import { chooseSpec } from "./spec-choice.js";
import { findTaskStart } from "./task-start.js";

export interface BaselineSources extends SpecSearch {
  /** The intent, when the person gave it as an argument. */
  intent?: string;
  /** The locked contract of the build at hand, if there is one. */
  contract?: () => Promise<{ text: string; path: string } | undefined>;
  /** The last resort. It is called at most once. */
  askIntent?: () => Promise<string | undefined>;
}

/** What the work is measured against. */
export interface Intent {
  /** Cut and cleaned for a report. */
  baseline: Baseline;
  text: string;
  /** The place of its prompt, when it comes from the transcript: 1 for the last turn. */
  turnsAgo?: number;
  pinnedAt?: Date;
}

/** The first of: the argument, the pinned intent, a locked contract, a recent spec, the task's start, the person's answer. */
export async function chooseIntent(
  { root, cwd, repository, intent, contract, askIntent, home, now }: BaselineSources,
  history: History | undefined,
): Promise<{ intent?: Intent; passedOver: PassedOverSpec[] }> {
  if (intent?.trim()) return { intent: toIntent(intent, { source: "argument" }), passedOver: [] };

  const pinned = await readPinnedIntent(root, (await repository?.branch()) ?? null);
  if (pinned) return { intent: toIntent(pinned.text, { source: "pinned" }, pinned.pinnedAt), passedOver: [] };

  const locked = await contract?.();
  if (locked)
    return { intent: toIntent(locked.text, { source: "contract", path: locked.path }), passedOver: [] };

  const { spec, passedOver } = await chooseSpec({ root, cwd, repository, home, now }, history);
  if (spec) return { intent: toIntent(spec.text, { source: "spec", path: spec.path }), passedOver };

  // Without a transcript there is no work to judge, so an answer would be wasted.
  if (!history) return { passedOver };
  const start = await findTaskStart(history);
  if (start) {
    const { text, turnsAgo, ...lines } = start;
    return { intent: { ...toIntent(text, { source: "transcript", ...lines }), turnsAgo }, passedOver };
  }

  const answer = await askIntent?.();
  return { intent: answer?.trim() ? toIntent(answer, { source: "answer" }) : undefined, passedOver };
}

function toIntent(text: string, origin: Omit<Baseline, "text">, pinnedAt?: Date): Intent {
  return {
    baseline: { text: excerpt(text.trim(), LIMITS.baselineCharacters), ...origin },
    text: readable(text, LIMITS.promptCharacters),
    pinnedAt,
  };
}
