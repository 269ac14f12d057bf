import { nameOf, purposeOf } from "@compass/project";
import {
  languageOf,
  unresolvedIn,
  type CycleGroup,
  type Edge,
  type SourceTree,
  type Unresolved,
} from "@compass/syntax/internal";
import type { WorkSinceBase } from "../work.js";

/** A file that is gone or a changed manifest or tsconfig can point an untouched import somewhere new. */
const reroutes = ({ changes }: WorkSinceBase): boolean =>
  changes.some(
    ({ path, status }) =>
      purposeOf(nameOf(path)) === "config" || (["deleted", "renamed"].includes(status) && languageOf(path)),
  );

/** The cycles that the work may have made. Each has a new import, so the graph is followed only from files with one. */
export async function cyclesOfWork(
  tree: SourceTree,
  changed: readonly string[],
  work: WorkSinceBase,
): ReturnType<SourceTree["cycles"]> {
  if (reroutes(work)) return tree.cycles({ through: changed });
  const through: string[] = [];
  const unresolved: Unresolved[] = [];
  for (const from of changed) {
    const imports = await tree.imports(from);
    const loads =
      imports.status === "parsed" ? imports.items.filter(({ kind }) => kind === "load") : undefined;
    const known = await Promise.all(
      loads?.flatMap(({ targets }) => targets).map((to) => loadedBefore({ from, to }, work)) ?? [],
    );
    if (!loads || known.includes(false)) through.push(from);
    else unresolved.push(...unresolvedIn(from, loads));
  }
  const found = await tree.cycles({ through });
  return { ...found, unresolved: [...(found.unresolved ?? []), ...unresolved] };
}

/** The imports of `group` that did not load their target at the base, those that the work wrote first. */
export async function addedEdges({ edges }: CycleGroup, work: WorkSinceBase): Promise<Edge[]> {
  const rerouted = reroutes(work);
  const added: Edge[] = [];
  for (const edge of edges) {
    const mayBeNew = rerouted || work.touched(edge.from) || work.pathBefore(edge.to) !== edge.to;
    if (mayBeNew && !(await loadedBefore(edge, work))) added.push(edge);
  }
  const written = added.filter(({ from }) => work.changed.has(from));
  return written.length > 0 ? written : added;
}

async function loadedBefore(edge: Pick<Edge, "from" | "to">, work: WorkSinceBase): Promise<boolean> {
  const from = work.pathBefore(edge.from);
  const to = work.pathBefore(edge.to);
  if (from === undefined || to === undefined) return false;
  const imports = await (await work.treeBefore()).imports(from);
  return (
    imports.status === "parsed" &&
    imports.items.some(({ kind, targets }) => kind === "load" && targets.includes(to))
  );
}
