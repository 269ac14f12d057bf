import { extensionOf, kindOf } from "@compass/project";
import { groupBy, languageOf, readsComments, symbolSupport } from "@compass/syntax/internal";
import type { Scope } from "./scope.js";
import type { SignalName, Unread } from "./signals/table.js";

const READS: Partial<Record<SignalName, (path: string) => unknown>> = {
  todos: readsComments,
  cycles: languageOf,
  architecture: languageOf,
};

const isSource = (path: string): boolean => symbolSupport(path) !== "not-code" && kindOf(path) === "source";

/** How much of the graded source is in a language that one of the `requested` signals does not read. */
export function unreadSource(
  { inventory, work }: Scope,
  requested: readonly SignalName[],
): Unread | undefined {
  const graded = work ? [...work.changed] : inventory.candidates;
  const blindTo = (path: string): SignalName[] =>
    requested.filter((name) => READS[name] && !READS[name](path));
  const unread = graded.filter((path) => blindTo(path).length > 0 && isSource(path));
  const kinds = [...groupBy(unread, extensionOf)].map(([extension, paths]) => ({
    extension,
    files: paths.length,
    signals: blindTo(paths[0] ?? ""),
  }));
  return unread.length > 0 ? { files: unread.length, of: graded.filter(isSource).length, kinds } : undefined;
}
