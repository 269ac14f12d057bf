import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { realPath, relativeInside } from "@compass/core/internal";
import type { ScenarioOrigin } from "@compass/drift/internal";
import { fromCwd } from "../../user-paths.js";
import type { OriginArguments } from "./index.js";

/** From the root if it is inside it, else absolute. */
export function scenarioPath(root: string, path: string): string {
  const absolute = join(realPath(dirname(path)), basename(path));
  return relativeInside(root, absolute) ?? absolute;
}

export function originOf(args: OriginArguments, root: string): ScenarioOrigin | undefined {
  if (args.issue !== undefined) return { issue: args.issue };
  if (args.scenario === undefined) return undefined;
  const path = fromCwd(args, args.scenario);
  // `plan.yaml#S1` is one scenario of a manifest, unless a file has that name.
  const [, file = path, id] = (existsSync(path) ? null : /^(.+)#([^#/\\]+)$/.exec(path)) ?? [];
  return { file: scenarioPath(root, file), ...(id && { id }) };
}

export const nameOf = (origin: ScenarioOrigin): string =>
  "issue" in origin ? `issue #${origin.issue}` : `${origin.file}${origin.id ? `#${origin.id}` : ""}`;
