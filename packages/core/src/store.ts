import type * as z from "zod";
import { writeFileAtomic } from "./atomic-write.js";
import { attempt } from "./attempt.js";
import { withFileLock } from "./locked-file.js";
import { resolveInside } from "./paths.js";
import { STATE } from "./state/folder.js";
import { makeStateFolder, parseState, stateText, type StateFile } from "./state/stored.js";
import { readText } from "./text-file.js";

export interface StoredFile<T> extends StateFile<T> {
  schema: z.ZodType<T>;
}

const pathOf = (root: string, { folder = STATE, name }: StateFile<unknown>): string =>
  resolveInside(root, `${folder}/${name}`);

/** The stored value, or `undefined` if there is none. A damaged or newer file is refused by name. */
export async function readStored<T>(root: string, file: StateFile<T>): Promise<T | undefined> {
  const path = pathOf(root, file);
  // Whatever was stored can be read back.
  const text = await readText(path, Infinity);
  return text === undefined ? undefined : parseState(path, text, file);
}

/** Replaces the stored value with `change(current)`: under a lock, and whole or not at all. */
export async function updateStored<T extends object>(
  root: string,
  file: StateFile<T>,
  change: (current: T | undefined) => T,
): Promise<T> {
  if (file.folder === undefined) makeStateFolder(root);
  const path = pathOf(root, file);
  return withFileLock(path, async (write) => {
    const next = change(await readStored(root, file));
    await write(stateText(file, next));
    return next;
  });
}

/** Replaces a stored value that does not depend on the one before, so it needs no lock. A newer file is still refused. */
export async function writeStored<T extends object>(
  root: string,
  file: StateFile<T>,
  value: T,
): Promise<void> {
  makeStateFolder(root);
  await readStored(root, file);
  await writeFileAtomic(pathOf(root, file), stateText(file, value));
}

/** Creates the worktree's state folder, and gives its path. */
export const stateDirectory = async (root: string): Promise<string> => makeStateFolder(root);

/** Where caches go, or `undefined` when the worktree cannot hold any. */
export const cacheDirectory = async (root: string): Promise<string | undefined> =>
  attempt(() => makeStateFolder(root) && resolveInside(root, `${STATE}/cache`));
