import { bulletList, literal } from "@compass/core/internal";
import { shorten } from "@compass/rank/internal";
import type { Written } from "../write/plan.js";

const SUBJECT_LENGTH = 72;

export function titleOfAll([first, ...more]: readonly Written[]): string {
  return `${first?.title ?? ""}${more.length > 0 ? `, and ${more.length} more` : ""}`;
}

/** A reference or an asset extends its skill. */
function prefixOf({ destination, action, path, skill }: Written): string {
  const [folder] = path.split("/");
  const isNew = action === "create" && (skill === undefined || destination === "skill-body");
  return isNew ? `feat(${folder})` : `docs(${skill === undefined ? folder : `skills/${skill}`})`;
}

export function subjectOf(written: readonly Written[]): string {
  const prefixes = [...new Set(written.map(prefixOf))];
  const mixed = prefixes.some((prefix) => prefix.startsWith("feat")) ? "feat" : "docs";
  return `${prefixes.length === 1 ? prefixes.join() : `${mixed}(vault)`}: ${shorten(titleOfAll(written), SUBJECT_LENGTH)}`;
}

/** By this line a run knows its own commit, even after a rebase. */
export const trailerOf = (key: string): string => `Compound-Id: ${key}`;

/** The one place in a vault where a lesson's sources are named. */
export function commitMessage(written: readonly Written[], sources: readonly string[], key: string): string {
  const files = written.map(({ path, title }) => `- ${path}: ${title}`).join("\n");
  const trailers = [...sources.map((source) => `Source: ${source}`), trailerOf(key)].join("\n");
  return `${subjectOf(written)}\n\n${files}\n\n${trailers}\n`;
}

export const markerOf = (key: string): string => `<!-- compass:compound ${key} -->`;

export function pullNote(written: readonly Written[], version: string, key: string): string {
  const items = written.map(({ path, title }) => `${title}: ${literal(path)}`);
  return `### v${version}\n\n${bulletList(items)}\n\n${markerOf(key)}`;
}
