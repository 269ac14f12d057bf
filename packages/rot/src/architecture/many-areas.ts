import { fileLanguage, folderOf, nameOf } from "@compass/project";
import { importSupportOf, type Import, type SourceTree } from "@compass/syntax/internal";
import type { Band } from "../signals/define.js";
import type { ArchitectureFinding } from "../types.js";
import { areasImported, isEntryPoint } from "./areas.js";

const NEIGHBOURS_READ = 40;

/** An area that this many other files of the folder import is related to that folder. */
const NEIGHBOURS_THAT_RELATE = 2;

interface Surroundings {
  tree: SourceTree;
  sources: readonly string[];
  /** The folders that hold a manifest. Each is a library, made to be imported. */
  packages: ReadonlySet<string>;
  limits: Band;
}

/** Go, Rust, Java, C# and PHP divide code by package or namespace alone, and in Python every folder is a package. */
function fewestAreas(
  path: string,
  areas: readonly string[],
  imports: readonly Import[],
  limits: Band,
): number {
  const language = fileLanguage(path);
  if (language === "go" || language === "rust" || importSupportOf(path)?.by) return Infinity;
  // A file that stands above its areas is there to join them.
  const joins = areas.every((area) => area.startsWith(folderOf(path)));
  if (joins && isTable(areas, imports)) return Infinity;
  return language === "python" || joins ? limits.critical : limits.suspicious;
}

/** Areas that each give one file of the same name are alike, as drivers are. Any folder has an `index`, which shows nothing. */
function isTable(areas: readonly string[], imports: readonly Import[]): boolean {
  const files = imports
    .flatMap(({ targets }) => targets)
    .filter((target) => areas.some((area) => target.startsWith(`${area}/`)));
  return new Set(files.map(nameOf)).size === 1 && !files.some(isEntryPoint);
}

/** Reports a file that imports from many areas that the rest of its folder does not use. */
export async function manyAreas(
  path: string,
  imports: readonly Import[],
  { tree, sources, packages, limits }: Surroundings,
): Promise<ArchitectureFinding | undefined> {
  const imported = [...areasImported(path, imports)].filter(([area]) => !packages.has(`${area}/`));
  const fewest = fewestAreas(
    path,
    imported.map(([area]) => area),
    imports,
    limits,
  );
  if (imported.length < fewest || isEntryPoint(path)) return undefined;

  const neighbours = sources.filter(
    (each) => each !== path && folderOf(each) === folderOf(path) && !isEntryPoint(each),
  );
  const uses: string[] = [];
  for (const neighbour of neighbours.slice(0, NEIGHBOURS_READ)) {
    const parsed = await tree.imports(neighbour);
    if (parsed.status === "parsed") uses.push(...areasImported(neighbour, parsed.items).keys());
  }
  const unrelated = imported.filter(
    ([area]) => uses.filter((used) => used === area).length < NEIGHBOURS_THAT_RELATE,
  );
  if (unrelated.length < fewest) return undefined;

  const areas = unrelated.map(([area]) => area).toSorted();
  return {
    kind: "many-areas",
    path,
    line: Math.min(...unrelated.map(([, line]) => line)),
    weight: areas.length >= limits.critical ? "major" : "minor",
    areas,
    message: `imports from ${areas.length} unrelated areas: ${areas.join(", ")}`,
  };
}
