import { fileLanguage } from "@compass/project";
import { supportOf } from "../languages.js";
import type { AddedSymbols, FileVersions, Unparsed } from "../types.js";
import { openDefinitions } from "./kept-definitions.js";
import { identity, reported } from "./public-symbols.js";
import type { Definition } from "./symbol-reader.js";
import { isTestFile } from "./test-files.js";

type Version = NonNullable<FileVersions["after"]>;

/** The symbols that came into a file, or left it. */
interface FileSymbols {
  path: string;
  symbols: Definition[];
}

/** The public symbols that `files` have gained, taken together: one that only moved is not among them. */
export async function addedSymbols(
  files: readonly FileVersions[],
  cacheDirectory?: string,
): Promise<AddedSymbols> {
  const definitions = openDefinitions(cacheDirectory);
  const unparsed: Unparsed[] = [];
  async function read(
    version: Version | undefined,
    side: keyof FileVersions,
  ): Promise<Definition[] | undefined> {
    if (!version || !supportOf(version.path).symbols) return [];
    const result = await definitions.of(version.path, version.text);
    if (result.status === "parsed") return result.items;
    const { path, line, reason } = result;
    unparsed.push({ path, line, reason: side === "before" ? `in its earlier version, ${reason}` : reason });
    return undefined;
  }

  const arrivals: FileSymbols[] = [];
  const departures: FileSymbols[] = [];
  const emptied: Version[] = [];
  for (const { before, after } of files.filter((file) => !isUnchanged(file))) {
    const now = await read(after, "after");
    if (now?.length === 0 && before) emptied.push(before);
    if (!after || !now?.length) continue;
    const earlier = await read(before, "before");
    if (!earlier) continue;
    arrivals.push({ path: after.path, symbols: without(now, earlier) });
    if (before) departures.push({ path: before.path, symbols: without(earlier, now) });
  }

  // A file with no symbols today matters only as the place that one came from.
  const gaining = new Set(arrivals.flatMap(({ path, symbols }) => symbols.map(() => fileLanguage(path))));
  for (const before of emptied.filter(({ path }) => gaining.has(fileLanguage(path)))) {
    departures.push({ path: before.path, symbols: (await read(before, "before")) ?? [] });
  }

  await definitions.save();
  const added = withoutMoves(arrivals, departures).flatMap(({ path, symbols }) =>
    reported(symbols).map((symbol) => ({ ...symbol, file: path })),
  );
  return { added, unparsed };
}

function isUnchanged({ before, after }: FileVersions): boolean {
  if (!before || !after || before.text !== after.text) return false;
  return (
    fileLanguage(before.path) === fileLanguage(after.path) &&
    isTestFile(before.path, before.text) === isTestFile(after.path, after.text)
  );
}

function without(symbols: Definition[], others: Definition[]): Definition[] {
  const known = new Set(others.map(identity));
  return symbols.filter((symbol) => !known.has(identity(symbol)));
}

/** What survives a move. The modules around a symbol may change, but a method keeps its type. */
export function moveKey(path: string, { name, kind }: Definition): string {
  return [fileLanguage(path), kind, ...name.split(".").slice(kind === "method" ? -2 : -1)].join(" ");
}

/** Each departure explains one arrival: in its own file if it can, else in any. */
function withoutMoves(arrivals: FileSymbols[], departures: FileSymbols[]): FileSymbols[] {
  const origins = new Map<string, string[]>();
  for (const { path, symbols } of departures) {
    for (const key of symbols.map((symbol) => moveKey(path, symbol))) {
      origins.set(key, [...(origins.get(key) ?? []), path]);
    }
  }
  const unexplained = (files: FileSymbols[], fits: (from: string, to: string) => boolean): FileSymbols[] =>
    files.map(({ path, symbols }) => ({
      path,
      symbols: symbols.filter((symbol) => {
        const paths = origins.get(moveKey(path, symbol)) ?? [];
        const index = symbol.isImplied ? -1 : paths.findIndex((from) => fits(from, path));
        if (index >= 0) paths.splice(index, 1);
        return index < 0;
      }),
    }));
  return unexplained(
    unexplained(arrivals, (from, to) => from === to),
    () => true,
  );
}
