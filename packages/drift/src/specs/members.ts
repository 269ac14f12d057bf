import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { attempt, realPath, relativeInside } from "@compass/core/internal";
import { isTestPath, pathRules } from "@compass/project";
import type { Project } from "./belonging.js";

/** A folder in which a spec tool may have been set up. */
export interface Member {
  /** From the root. */
  path: string;
  /** The names in it. */
  folders: string[];
}

/** `web` and `apps/web`. */
const LEVELS_BELOW = 2;
const NO_MEMBER = /^(?:\.|(?:src|docs|specs|openspec|examples?|templates?)$)/;

/** The working folder, those above it, and in a repository the members below it. A sibling's specs are other work. */
export function membersOf({ root, cwd = root, repository }: Project): Member[] {
  const { isOwn } = pathRules([]);
  const visit = (path: string, levels: number, isBelow = false): Member[] => {
    const entries = attempt(() => readdirSync(join(root, path), { withFileTypes: true })) ?? [];
    if (isBelow && entries.some(({ name }) => name === ".git")) return [];
    const below = entries
      .filter((entry) => levels > 0 && entry.isDirectory() && !NO_MEMBER.test(entry.name))
      .filter(({ name }) => isOwn(`${name}/`) && !isTestPath(`${name}/`))
      .flatMap(({ name }) => visit(posix.join(path, name), levels - 1, true));
    return [{ path, folders: entries.map(({ name }) => name) }, ...below];
  };
  const steps = (relativeInside(realPath(root), realPath(cwd)) ?? "").split("/").filter(Boolean);
  const above = steps.flatMap((_, index) => visit(steps.slice(0, index).join("/"), 0));
  return [...above, ...visit(steps.join("/"), repository ? LEVELS_BELOW : 0)];
}
