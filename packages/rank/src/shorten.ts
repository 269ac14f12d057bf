import { STOP_WORDS } from "./stop-words.js";

/**
 * At most `limit` characters of `text`, for a title: up to the end of a clause or else of a word, and never
 * ending on a word such as "the". Only a text with no space to cut at is cut inside a word.
 */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit + 1);
  const clause = /^(.*)(?:[,;:] | [—–-] | \()/.exec(start)?.[1] ?? "";
  if (clause.length > limit / 2) return clause;
  const words = start.split(" ").slice(0, -1);
  const last = words.findLastIndex(
    (word) => /[\p{L}\p{N}]/u.test(word) && !STOP_WORDS.has(word.toLowerCase()),
  );
  const kept = words.slice(0, last + 1).join(" ");
  return kept.replace(/[,;:]$/, "") || text.slice(0, limit).replace(/[\uD800-\uDBFF]$/, "");
}
