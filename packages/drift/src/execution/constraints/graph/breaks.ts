import { isTestPath } from "@compass/project";
import type { Link } from "@compass/syntax/internal";
import type { ImportRule } from "../rules/types.js";
import { homeOf, leadsInto, type Part, type Scope } from "./parts.js";
import { isWithin } from "./places.js";

/** A rule whose names were looked up. */
export interface BoundRule {
  kind: ImportRule["kind"];
  importers: Part[];
  imported: Part[];
  statedUnder: Part[];
  ruledOut?: Part[];
  isImplied?: boolean;
}

/** Whether the rule has anything to say about a file. */
export function binds(
  { kind, importers, statedUnder, isImplied }: BoundRule,
  file: string,
  scope: Scope,
): boolean {
  const homes = importers.flatMap((part) => homeOf(file, part, scope) ?? []);
  if (scope === "narrow" && statedUnder.some((part) => part.likely.length > 0 && !homeOf(file, part, scope)))
    return false;
  if (kind === "acyclic") return true;
  // Nobody wrote this rule down, and a test of one layer often drives it through those above.
  if (isImplied && isTestPath(file)) return false;
  // Tests have to import what they test, and their framework.
  if (kind === "reserve") return homes.length === 0 && !isTestPath(file);
  if (kind === "confine" && isTestPath(file))
    return homes.some((home) => isTestPath(home) || isTestPath(`${home}/`));
  return homes.length > 0;
}

export function breaks(rule: BoundRule, link: Link, scope: Scope): boolean {
  const { kind, importers, imported } = rule;
  if (!binds(rule, link.file, scope)) return false;
  // It is asked only about imports that are on a loop.
  if (kind === "acyclic") return true;
  const staysIn = (part: Part): boolean => {
    const home = homeOf(link.file, part, scope);
    return link.origin === "own" && home !== undefined && isWithin(link.target, home);
  };
  const reached = imported.filter((part) => leadsInto(link, part, scope));
  const staysInLayer = importers.some(
    (part) => link.origin === "own" && homeOf(link.file, part, scope) && homeOf(link.target, part, scope),
  );

  if (kind !== "confine")
    return reached.some((part) => !staysIn(part) && !(part.name.kind === "own-code" && staysInLayer));
  if (reached.length > 0 || importers.some(staysIn) || link.origin === "standard-library") return false;
  if (rule.ruledOut) {
    // Beside a folder `mcp`, the package of that name is not what a diagram means.
    const isMeant = (part: Part): boolean =>
      link.origin === "own" || link.mayBeOwn === true || part.likely.length === 0;
    if (rule.ruledOut.some((part) => isMeant(part) && leadsInto(link, part, scope))) return true;
    return link.origin === "own" && scope === "wide";
  }
  // A list of layers may or may not be meant to rule out packages, or others of the layer's own kind.
  if (link.origin === "own") return !staysInLayer || scope === "wide";
  return (
    scope === "wide" || imported.some(({ name, likely }) => likely.length === 0 && name.kind !== "own-code")
  );
}
