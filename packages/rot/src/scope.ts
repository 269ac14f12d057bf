import { memoize } from "@compass/core/internal";
import type { Change, Repository } from "@compass/git";
import type { Layer } from "@compass/project";
import type { SourceTree } from "@compass/syntax/internal";
import { takeInventory, type Inventory } from "./files/inventory.js";
import type { Subject } from "./subject.js";
import type { Conversation } from "./tests/transcript-result.js";
import type { RecordedCommand } from "./types.js";
import { openWork, type WorkSinceBase } from "./work.js";

export interface ScopeOptions {
  /** A folder of the project. With `repository`, its root. */
  root: string;
  repository?: Repository;
  /** Grade only what was added since this commit (`null` is the empty tree). Without it, grade the totals. */
  base?: string | null;
  /** `false` saves the time of counting the long files, TODOs and architecture findings that `base` already had. */
  countInherited?: boolean;
  cacheDirectory?: string;
  /** One that the caller has taken already, with the same settings. */
  inventory?: Promise<Inventory>;
  now?: Date;
  env?: NodeJS.ProcessEnv;
  /** A test report to read in place of those that are found. One that cannot be read is an error. */
  testReport?: string;
  /** Its last test run counts, unless the disk has a newer one. */
  conversation?: Conversation;
  /** In place of `conversation`: its shell commands, newest first. */
  commands?: AsyncIterable<RecordedCommand>;
}

/** What the collectors share. Each method does its work at most once, and only if it is called. */
export interface Scope {
  repository?: Repository;
  options: ScopeOptions;
  /** The declared stacks of layers: the root's, and each member's. */
  layers: Layer[][];
  now: Date;
  inventory: Inventory;
  /** Absent when the totals are graded. */
  work?: WorkSinceBase;
  uncommitted(): Promise<Change[]>;
  tree(): Promise<SourceTree>;
  subject(): Promise<Subject>;
  saveCache(): Promise<void>;
}

export async function openScope(
  options: ScopeOptions,
  settings: { ignore: string[]; layers: Layer[]; memberLayers?: Layer[][] },
): Promise<Scope> {
  const { root, repository, base, cacheDirectory, now = new Date(), env = process.env } = options;
  const [inventory, changes] = await Promise.all([
    options.inventory ?? takeInventory(root, repository, settings.ignore, cacheDirectory),
    base === undefined ? undefined : repository?.changesSince(base),
  ]);
  const work =
    repository && changes && base !== undefined
      ? await openWork({ repository, base, changes, inventory, cacheDirectory })
      : undefined;

  let tree: SourceTree | undefined;
  return {
    repository,
    options,
    layers: [settings.layers, ...(settings.memberLayers ?? [])].filter((stack) => stack.length > 0),
    now,
    inventory,
    work,
    uncommitted: memoize(async () => {
      if (!repository) return [];
      const head = await repository.head();
      return changes && head === base ? changes : repository.changesSince(head);
    }),
    tree: memoize(async () => {
      const { openSourceTree } = await import("@compass/syntax");
      return (tree = openSourceTree({ root, files: inventory.importable, cacheDirectory }));
    }),
    async saveCache() {
      // One after the other, since both trees keep their facts in the same files.
      await tree?.save();
      await work?.saveCache();
      await inventory.save();
    },
    subject: memoize(async () => {
      const files = work
        ? inventory.candidates.filter((path) => !work.touched(path) || work.changed.has(path))
        : await inventory.counted(inventory.candidates);
      return { root, files, work, now, env };
    }),
  };
}
