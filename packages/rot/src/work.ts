import { decodeText, memoize } from "@compass/core/internal";
import type { Change, Repository } from "@compass/git";
import { isCode } from "@compass/project";
import type { SourceTree } from "@compass/syntax/internal";
import type { Inventory } from "./files/inventory.js";
import type { Work } from "./subject.js";

export interface WorkSinceBase extends Work {
  /** The files that count and that the work added, changed or renamed. */
  changed: ReadonlySet<string>;
  /** Whether the work changed a file at all, counted or not. */
  touched(path: string): boolean;
  /** Where a file was at the base. `undefined` for a new one. */
  pathBefore(path: string): string | undefined;
  /** The source as it was at the base, under the paths that it had then. */
  treeBefore(): Promise<SourceTree>;
  saveCache(): Promise<void>;
}

interface WorkOptions {
  repository: Repository;
  base: string | null;
  changes: readonly Change[];
  inventory: Inventory;
  cacheDirectory?: string;
}

const formerPath = ({ status, from, path }: Change): string | undefined =>
  status === "added" ? undefined : (from ?? path);

export async function openWork(options: WorkOptions): Promise<WorkSinceBase> {
  const { repository, base, inventory, cacheDirectory } = options;
  const byPath = new Map(options.changes.map((change) => [change.path, change]));
  const changes = await inventory.countedChanges(options.changes);

  const pathBefore = (path: string): string | undefined => {
    const change = byPath.get(path);
    return change ? formerPath(change) : path;
  };
  const contents = memoize(async () => {
    // To git, UTF-16 source is binary.
    const wanted = options.changes.filter(({ binary, path }) => !binary || isCode(path));
    const paths = wanted.flatMap((change) => formerPath(change) ?? []).filter(inventory.isOwn);
    const blobs = await repository.readAt(base, paths);
    return new Map([...blobs].map(([path, bytes]) => [path, decodeText(bytes) ?? ""]));
  });

  let tree: SourceTree | undefined;
  return {
    changes,
    changed: new Set(changes.filter(({ status }) => status !== "deleted").map(({ path }) => path)),
    touched: (path) => byPath.has(path),
    pathBefore,
    async textBefore(path) {
      const before = pathBefore(path);
      return before === undefined ? undefined : (await contents()).get(before);
    },
    treeBefore: memoize(async () => {
      const [{ openSourceTree }, texts] = await Promise.all([import("@compass/syntax"), contents()]);
      const files = new Set([...inventory.importable.filter((path) => !byPath.has(path)), ...texts.keys()]);
      return (tree = openSourceTree({
        root: inventory.root,
        files: [...files],
        contents: texts,
        cacheDirectory,
      }));
    }),
    saveCache: async () => tree?.save(),
  };
}
