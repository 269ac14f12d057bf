import { isTestPath } from "@compass/project";
import { PARSER_FAILED, type Unparsed } from "@compass/syntax/internal";
import type { Scope } from "./scope.js";
import type { Unavailable } from "./types.js";
import { couldNotParse, noParsedSource, unavailable } from "./unavailable.js";

/**
 * Why finding nothing in `sources` is no pass, if it is not: a parser could not start, the work changed
 * a file that could not be parsed, or not one file that counts could be.
 */
export async function blindSpot(
  { work, inventory }: Scope,
  sources: readonly string[],
  unparsed: Unparsed[],
  languages?: { title: string }[],
): Promise<Unavailable | undefined> {
  const down = unparsed.find(({ reason }) => reason.startsWith(PARSER_FAILED));
  if (down) return unavailable("failed", `${down.path}: ${down.reason}`);
  const changed = unparsed.filter(({ path }) => work?.changed.has(path));
  if (changed.length > 0) return couldNotParse(changed);

  const failed = new Set(unparsed.map(({ path }) => path));
  const rest = sources.filter((path) => !failed.has(path));
  // One good file is enough, and it is nearly always among the first few.
  for (let size = 8, start = 0; start < rest.length; start += size, size *= 8) {
    if ((await inventory.counted(rest.slice(start, start + size))).length > 0) return undefined;
  }
  // A script among the data of tests does not make it a project in that language.
  return unparsed.some(({ path }) => !isTestPath(path)) ? couldNotParse(unparsed) : noParsedSource(languages);
}
