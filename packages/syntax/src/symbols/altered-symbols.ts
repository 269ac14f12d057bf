import { supportOf } from "../languages.js";
import type { FileVersions, Unparsed } from "../types.js";
import { moveKey } from "./added-symbols.js";
import { openDefinitions } from "./kept-definitions.js";
import { identity } from "./public-symbols.js";
import type { Definition } from "./symbol-reader.js";

/** A public symbol that is gone, at its earlier place, or whose parameters differ. */
export interface AlteredSymbol {
  name: string;
  file: string;
  line: number;
  parameters?: { before: string; after: string };
}

/** Go's `internal` packages, Rust's binaries, and Python's modules with an underscore, are closed to other projects. */
const PRIVATE_FILE = /(?:^|\/)(?:internal\/.*\.go|src\/(?:main|bin\/.*)\.rs|_(?!_).*\.pyi?)$/;

/** What a formatter does not change. */
const essence = (code: string): string =>
  code.replace(/[,;](?=\s*(?:[)}\]]|$))|[\s;]/g, "").replaceAll("'", '"');

/** A Python module may answer for a name that it does not define, as it does for a deprecated one. */
const isServedLate = (name: string, { text = "" }: { text?: string } = {}): boolean =>
  /^def __getattr__\(/m.test(text) &&
  ['"', "'"].some((quote) => text.includes(quote + name.split(".")[0] + quote));

/** The public symbols that `files` have lost or changed, taken together: one that only moved is not lost. */
export async function alteredSymbols(
  files: readonly FileVersions[],
  cacheDirectory?: string,
): Promise<{ altered: AlteredSymbol[]; unparsed: Unparsed[] }> {
  const unparsed: Unparsed[] = [];
  const definitions = openDefinitions(cacheDirectory);
  async function read(version: FileVersions["after"]): Promise<Map<string, Definition> | undefined> {
    if (!version || !supportOf(version.path).symbols || PRIVATE_FILE.test(version.path)) return new Map();
    const result = await definitions.of(version.path, version.text);
    if (result.status === "parsed") return new Map(result.items.map((item) => [identity(item), item]));
    unparsed.push(result);
    return undefined;
  }

  const altered: AlteredSymbol[] = [];
  const gone: (Definition & { file: string })[] = [];
  const arrived = new Set<string>();
  // New files come last, and matter only as the place that a symbol went to.
  for (const { before, after } of files.toSorted((a, b) => Number(!a.before) - Number(!b.before))) {
    if (!before && gone.length === 0) continue;
    const is = await read(after);
    const was = is && (await read(before));
    if (!is || !was) continue;
    for (const [key, symbol] of is)
      if (after && (after.path !== before?.path || !was.has(key))) arrived.add(moveKey(after.path, symbol));
    for (const [key, old] of was) {
      const now = is.get(key);
      if (before && !now && !old.isImplied && !isServedLate(old.name, after))
        gone.push({ ...old, file: before.path });
      if (!after || now?.parameters === undefined || old.parameters === undefined) continue;
      if (essence(now.signature ?? now.parameters) === essence(old.signature ?? old.parameters)) continue;
      const parameters = { before: old.parameters, after: now.parameters };
      altered.push({ name: now.name, file: after.path, line: now.line, parameters });
    }
  }
  await definitions.save();
  const lost = gone.filter((symbol) => !arrived.has(moveKey(symbol.file, symbol)));
  // A type's methods go with it.
  const names = new Set(lost.map(({ file, name }) => `${file} ${name}`));
  const removed = lost
    .filter(({ file, name }) => !name.includes(".") || !names.has(`${file} ${name.replace(/\.[^.]*$/, "")}`))
    .map(({ name, file, line }) => ({ name, file, line }));
  return { altered: [...removed, ...altered], unparsed };
}
