import { folderOf, isCode, isManifest, isTestPath } from "@compass/project";
import { languageOf, type Import, type Unparsed } from "@compass/syntax/internal";
import { blindSpot } from "../blind-spots.js";
import { countsInherited } from "../budget.js";
import type { Scope } from "../scope.js";
import type { Band } from "../signals/define.js";
import type { ArchitectureFinding, ArchitectureMeasure, Unavailable } from "../types.js";
import { noParsedSource } from "../unavailable.js";
import type { WorkSinceBase } from "../work.js";
import { areasImported } from "./areas.js";
import { brokenHabits } from "./broken-habits.js";
import { inferredLayers } from "./inferred-layers.js";
import type { LayerRule } from "./layer-rule.js";
import { manyAreas } from "./many-areas.js";

export async function collectArchitecture(
  scope: Scope,
  limits: Band,
): Promise<ArchitectureMeasure | Unavailable> {
  const { inventory, work } = scope;
  const sources = inventory.candidates.filter((path) => languageOf(path));
  // A test may import whatever it needs.
  const code = sources.filter((path) => !isTestPath(path));
  if (code.length === 0) return noParsedSource();
  const declared = scope.layers.length > 0;
  const rule = declared
    ? (await import("./declared-layers.js")).declaredLayers(scope.layers, sources)
    : inferredLayers(code);

  const whole = !work || countsInherited("parse", scope, code);
  const tree = await scope.tree();
  const packages = new Set(inventory.candidates.filter(isManifest).map(folderOf));
  const surroundings = { tree, sources: code, packages, limits };
  const findings = await newFilesOutOfPattern(scope);
  const unparsed: Unparsed[] = [];
  let inherited = 0;
  for (const path of await inventory.counted(code.filter((each) => whole || work.changed.has(each)))) {
    const imports = await tree.imports(path);
    if (imports.status === "unparsed") {
      unparsed.push({ path, line: imports.line, reason: imports.reason });
      continue;
    }
    const sprawl = await manyAreas(path, imports.items, surroundings);
    for (const finding of [...breaches(path, imports.items, rule), ...(sprawl ? [sprawl] : [])]) {
      if (work && (await isInherited(finding, imports.items, work, rule))) inherited++;
      else findings.push(finding);
    }
  }
  findings.sort((a, b) => Number(b.weight === "major") - Number(a.weight === "major"));

  const blind = findings.length === 0 && (await blindSpot(scope, sources, unparsed));
  const layers = declared ? "declared" : rule ? "inferred" : "none";
  return blind || { findings, layers, inherited: whole ? inherited : null, unparsed };
}

/** One for each file that is wrongly imported, however many lines import it. */
function breaches(
  path: string,
  imports: readonly Import[],
  rule: LayerRule | undefined,
): ArchitectureFinding[] {
  const all = imports.flatMap((imported) => rule?.(path, imported) ?? []);
  return all.filter((breach) => breach === all.find(({ target }) => target === breach.target));
}

async function isInherited(
  finding: ArchitectureFinding,
  imports: readonly Import[],
  work: WorkSinceBase,
  rule: LayerRule | undefined,
): Promise<boolean> {
  if (!work.changed.has(finding.path)) return true;
  const path = work.pathBefore(finding.path);
  const before = path === undefined ? undefined : await (await work.treeBefore()).imports(path);
  if (path === undefined || before?.status !== "parsed") return false;

  // Counted rather than compared, so that moving a file or renaming an area adds none.
  if (finding.kind !== "layer") {
    return areasImported(finding.path, imports).size <= areasImported(path, before.items).size;
  }
  // By specifier too: a driver has no file, and the files of a Go package come and go.
  const specifiers = imports.filter(({ line }) => line === finding.line).map(({ specifier }) => specifier);
  const target = work.pathBefore(finding.target);
  return before.items.some(
    (old) =>
      rule?.(path, old) &&
      (specifiers.includes(old.specifier) || old.targets.some((each) => each === target)),
  );
}

/** Under the totals, the new files are those that are not committed yet. */
async function newFilesOutOfPattern(scope: Scope): Promise<ArchitectureFinding[]> {
  const { inventory, work } = scope;
  const changes = work?.changes ?? (await inventory.countedChanges(await scope.uncommitted()));
  const added = new Set(
    changes.filter(({ status, path }) => status === "added" && isCode(path)).map(({ path }) => path),
  );
  if (added.size === 0) return [];
  const established = inventory.candidates.filter((path) => isCode(path) && !added.has(path));
  return brokenHabits([...added], established);
}
