import { posix } from "node:path";
import { importSupportOf, segmentsOf, type Link, packageKey } from "@compass/syntax/internal";
import picomatch from "picomatch";
import type { Name } from "../rules/types.js";
import type { ChangedCode } from "./changed-code.js";
import { isWithin, placesNamed, type Places } from "./places.js";

/** What a name stands for in this repository. */
export interface Part extends Places {
  name: Name;
  /** False if it is neither code here nor a package that is known here. */
  exists: boolean;
}

/** `wide` takes in the places that a name may not mean. */
export type Scope = "narrow" | "wide";

const HOSTED = /^[\w-]+\.[\w.]+\//;

export async function partNamed(name: Name, code: ChangedCode): Promise<Part> {
  if (name.kind !== "exact" && name.kind !== "word") return { name, exists: true, likely: [], possible: [] };
  const places = placesNamed(name, code.layout);
  if (places.likely.length > 0) return { name, exists: places.likely.some(code.has), ...places };

  const { dependencies, workspaces } = await code.manifests();
  const fits = packageTest(name);
  const likely = [...workspaces].filter(([own]) => fits(own)).map(([, folder]) => folder);
  if (likely.length > 0) return { name, exists: true, likely, possible: [] };

  const languages = new Set(code.layout.flatMap(({ path }) => importSupportOf(path) ?? []));
  const exists =
    [...dependencies].some((each) => fits(each) || isWithin(packageKey(name.text), each)) ||
    (name.kind === "exact" && [...languages].some((language) => language.isStandard(name.text)));
  return { name, exists, likely: [], possible: [] };
}

/** The place of `part` that `path` is in, if there is one. */
export function homeOf(path: string, { likely, possible }: Part, scope: Scope): string | undefined {
  const holds = (place: string): boolean => isWithin(path, place);
  return likely.find(holds) ?? (scope === "wide" ? possible.find(holds) : undefined);
}

export function leadsInto({ origin, target, mayBeOwn }: Link, part: Part, scope: Scope): boolean {
  const { kind } = part.name;
  if (kind !== "exact" && kind !== "word") return origin === (kind === "own-code" ? "own" : kind);
  if (origin === "own") return homeOf(target, part, scope) !== undefined;
  // Beside a folder `http`, the standard module of that name is not what a rule means.
  if (origin === "standard-library" && part.likely.length > 0 && scope === "narrow") return false;
  if (packageTest(part.name)(target)) return true;
  if (scope === "narrow") return false;
  // An alias such as `@web/page`, or a Go package by its last name.
  const names = mayBeOwn
    ? part.likely.map((place) => posix.parse(place).name)
    : HOSTED.test(target) && part.likely.length === 0
      ? [part.name.text]
      : [];
  return names.some((name) => segmentsOf(target).includes(packageKey(name)));
}

function packageTest({ text }: Name): (module: string) => boolean {
  const key = packageKey(text);
  const fits = key.includes("*") ? picomatch([key, `${key}/**`]) : (module: string) => isWithin(module, key);
  return (module) => fits(packageKey(module));
}

/** Where one folder holds all the code that a diagram names, a name means what is there, and not a namesake elsewhere. */
export function amongSiblings(nodes: readonly Part[]): (part: Part) => Part {
  const placesOf = ({ likely, possible }: Part): string[] => [...likely, ...possible];
  const [first, ...others] = nodes
    .map((node) => placesOf(node).map(posix.dirname))
    .filter(({ length }) => length > 0);
  const [home, rival] = new Set(
    first?.filter((folder) => others.every((parents) => parents.includes(folder))),
  );
  if (home === undefined || rival !== undefined || others.length < 2) return (part) => part;
  return (part) => ({
    ...part,
    likely: placesOf(part).filter((place) => posix.dirname(place) === home),
    possible: [],
  });
}
