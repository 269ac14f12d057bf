import { fileLanguage, isFixture } from "@compass/project";
import { IMPORT_SUPPORT, importSupportOf, languageOf } from "@compass/syntax/internal";
import { blindSpot } from "../blind-spots.js";
import { isQuick } from "../budget.js";
import type { Scope } from "../scope.js";
import type { Cycle, CyclesMeasure, Unavailable } from "../types.js";
import { addedEdges, cyclesOfWork } from "./added-edges.js";
import { explainCycle } from "./explain-cycle.js";

const LANGUAGES = IMPORT_SUPPORT.filter(({ by }) => !by);

export async function collectCycles(scope: Scope): Promise<CyclesMeasure | Unavailable> {
  const { inventory, work } = scope;
  // Classes that are found by name have no load order: each loads when it is first used.
  const sources = inventory.candidates.filter((path) => languageOf(path) && !importSupportOf(path)?.by);
  // Nor have the modules of a Rust crate, and cargo itself refuses a cycle of crates.
  const ordered = sources.filter((path) => fileLanguage(path) !== "rust");
  const whole = !work || isQuick("scan", inventory, ordered);
  const tree = await scope.tree();
  const found = whole
    ? await tree.cycles({ through: ordered })
    : await cyclesOfWork(
        tree,
        ordered.filter((path) => work.changed.has(path)),
        work,
      );

  // Only the files that would be reported are opened, to see whether a program wrote them.
  const lost = (found.unresolved ?? []).filter(({ path }) => !work || work.changed.has(path));
  const reported = [
    ...found.groups.flatMap(({ files }) => files),
    ...[...found.unparsed, ...lost].map(({ path }) => path),
  ];
  const counted = new Set(await inventory.counted(reported));
  const groups = found.groups.filter(({ files }) => files.some((path) => counted.has(path)));
  const unparsed = found.unparsed.filter(({ path }) => counted.has(path));
  const unresolved = lost.filter(({ path }) => counted.has(path) && !isFixture(path));

  const cycles: Cycle[] = [];
  for (const group of groups) {
    const suspects = work ? await addedEdges(group, work) : group.edges;
    const editable = suspects.filter(({ from }) => counted.has(from));
    if (suspects.length > 0) cycles.push(explainCycle(group, editable.length > 0 ? editable : suspects));
  }
  cycles.sort((a, b) => (a.files.join("\n") < b.files.join("\n") ? -1 : 1));

  const blind = cycles.length === 0 && (await blindSpot(scope, sources, unparsed, LANGUAGES));
  return (
    blind || {
      cycles,
      inherited: whole ? groups.length - cycles.length : null,
      unparsed,
      ...(unresolved.length > 0 && { unresolved }),
    }
  );
}
