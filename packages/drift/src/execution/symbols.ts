import { addedSymbols, symbolSupport, type FileVersions, type Unparsed } from "@compass/syntax/internal";
import picomatch from "picomatch";
import { footprintTest, type PathTest } from "./footprint.js";
import type { DriftSignal, Unchecked } from "./types.js";

/** Looks at the files that `inPlan` covers. The others are given too, since a symbol may have moved from one. */
export async function unplannedSymbols(
  files: readonly FileVersions[],
  inPlan: PathTest,
  planned: readonly string[],
  cache?: string,
): Promise<{ signals: DriftSignal[]; unchecked: Unchecked[] }> {
  const { added, unparsed } = await addedSymbols(files, cache);
  const plans = planned.map(planTest);
  const foreign = files
    .flatMap(({ before, after }) => (after && after.text !== before?.text ? [after.path] : []))
    .filter((path) => symbolSupport(path) === "unsupported")
    .map((path) => ({ path, reason: "Compass does not parse this language" }));

  return {
    signals: added
      .filter(({ file, name }) => inPlan(file) && !plans.some((isPlanned) => isPlanned(file, name)))
      .map(({ file, line, name, kind }) => ({
        type: "method_explosion",
        severity: "escalated",
        file,
        line,
        symbol: name,
        evidence: `${file}:${line} adds the unplanned public ${kind} ${name}`,
      })),
    unchecked: [...unparsed, ...foreign]
      .filter(({ path }) => inPlan(path))
      .map((file) => unreadFile("symbols", file)),
  };
}

export const unreadFile = (check: Unchecked["check"], { path, line, reason }: Unparsed): Unchecked => ({
  check,
  file: path,
  reason: `${path}${line ? `:${line}` : ""}: ${reason}`,
});

const FILE_PREFIX = /^([^:]*)::?\s*(.+)/;

/** An entry is `merge`, `Cart.merge`, `Cart::merge`, `Cart#merge` or `Cart.*`, each perhaps after `FILE::`. */
function planTest(entry: string): (file: string, name: string) => boolean {
  const [, prefix = "", rest = entry] = FILE_PREFIX.exec(entry) ?? [];
  const isFile = prefix.includes("/") || symbolSupport(prefix) === "supported";
  const [path, symbol] = isFile ? [prefix, rest] : [".", entry];
  const inFile = footprintTest([path.replace(/^\.\//, "")]);
  const wanted = symbol.replace(/(?<=\w[?!]?)\(.*/, "").replace(/::|#/g, ".");
  const matches = wanted.includes("*") ? picomatch(wanted) : (name: string) => name === wanted;
  // Planning a type's member plans the type as well.
  const isWanted = (name: string): boolean => matches(name) || wanted.startsWith(`${name}.`);
  return (file, name) =>
    inFile(file) && name.split(".").some((_, start, parts) => isWanted(parts.slice(start).join(".")));
}
