import { extensionOf, kindOf } from "@compass/project";
import { groupBy, languageOf, readsComments, symbolSupport } from "@compass/syntax/internal";
import type { Scope } from "./scope.js";
import type { SignalName, Unread } from "./signals/table.js";

const READS: Partial<Record<SignalName, (path: string) => unknown>> = {
  todos: readsComments,
  cycles: languageOf,
  architecture: languageOf,
};

/** How much of the graded source is in a language that one of the `requested` signals does not read. */
export function unreadSource(
  { inventory, work }: Scope,
  requested: readonly SignalName[],
): Unread | undefined {
  const sources = (work ? [...work.changed] : inventory.candidates).filter(
    (path) => symbolSupport(path) !== "not-code" && kindOf(path) === "source",
  );
  const blindTo = (path: string): SignalName[] =>
    requested.filter((name) => READS[name] && !READS[name](path));
  const unread = sources.filter((path) => blindTo(path).length > 0);
  const kinds = [...groupBy(unread, extensionOf)].map(([extension, paths]) => ({
    extension,
    files: paths.length,
    signals: blindTo(paths[0] ?? ""),
  }));
  return unread.length > 0 ? { files: unread.length, of: sources.length, kinds } : undefined;
}
