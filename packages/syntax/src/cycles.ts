import { setImmediate } from "node:timers/promises";
import { components } from "./components.js";
import type { Fault, LanguageReader, Reading } from "./language-reader.js";
import type { CycleGroup, Edge, Import, Unparsed, Unresolved } from "./types.js";

// Parsing is synchronous; a pause this often lets timers and child processes be served.
const FILES_BETWEEN_PAUSES = 64;

type Graph = Map<string, Edge[]>;

/**
 * The groups that hold one of `starts`. Files are skimmed to find candidates, and only a candidate's
 * files are read closely.
 */
export async function findCycles(
  starts: ReadonlySet<string>,
  readerOf: (path: string) => Promise<LanguageReader> | undefined,
): Promise<{ groups: CycleGroup[]; unparsed: Unparsed[]; unresolved: Unresolved[] }> {
  const unresolved: Unresolved[] = [];
  const unparsed = new Map<string, Unparsed>();
  const note = (path: string, fault: Fault | undefined): void => {
    if (fault && !unparsed.has(path)) unparsed.set(path, { path, ...fault });
  };
  const loads = (from: string, { items, fault }: Reading<Import>): Edge[] => {
    note(from, fault);
    return items.flatMap(({ kind, targets, line, specifier }) =>
      kind === "load" ? targets.filter((to) => to !== from).map((to) => ({ from, to, line, specifier })) : [],
    );
  };
  const groupsOf = (graph: Graph): string[][] =>
    components(new Map([...graph].map(([from, edges]) => [from, edges.map(({ to }) => to)]))).filter(
      (files) => files.some((path) => starts.has(path)),
    );

  const skimmed = await explore(starts, async (path) => {
    const reader = await readerOf(path);
    if (!reader) return [];
    if (starts.has(path)) note(path, await reader.check(path));
    const reading = await reader.skim(path);
    // A skim can take the text of a string for an import.
    const isSuspect = starts.has(path) && reading.items.some(({ isUnresolved }) => isUnresolved);
    if (isSuspect) unresolved.push(...unresolvedIn(path, ((await reader.confirm?.(path)) ?? reading).items));
    return loads(path, reading);
  });

  const groups: CycleGroup[] = [];
  for (const candidate of groupsOf(skimmed)) {
    const among = new Set(candidate);
    const confirmed = await explore(
      candidate.filter((path) => starts.has(path)),
      async (path) => {
        const reading = await (await readerOf(path))?.confirm?.(path, among);
        return (reading ? loads(path, reading) : (skimmed.get(path) ?? [])).filter(({ to }) => among.has(to));
      },
    );
    for (const group of groupsOf(confirmed)) groups.push(describeGroup(group, confirmed));
  }
  return {
    groups: groups.toSorted((a, b) => (String(a.files[0]) < String(b.files[0]) ? -1 : 1)),
    unparsed: [...unparsed.values()],
    unresolved,
  };
}

/** The imports that would run when the file loads, and lead to no file. */
export const unresolvedIn = (path: string, imports: readonly Import[]): Unresolved[] =>
  imports.flatMap(({ isUnresolved, kind, line, specifier }) =>
    isUnresolved && kind === "load" ? { path, line, specifier } : [],
  );

async function explore(starts: Iterable<string>, edgesOf: (path: string) => Promise<Edge[]>): Promise<Graph> {
  const graph: Graph = new Map();
  const reached = new Set(starts);
  for (const path of reached) {
    const edges = await edgesOf(path);
    graph.set(path, edges);
    for (const { to } of edges) reached.add(to);
    if (graph.size % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return graph;
}

function describeGroup(members: string[], graph: Graph): CycleGroup {
  const files = members.toSorted();
  const inGroup = new Set(files);
  return { files, edges: files.flatMap((path) => graph.get(path) ?? []).filter(({ to }) => inGroup.has(to)) };
}
