import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Git } from "./command.js";
import type { TreeEntry } from "./types.js";

export const SUBMODULE_MODE = "160000";
export const NOT_OWN_CODE = ["linguist-generated", "linguist-vendored"];

/** Git lists a nested repository or worktree as one entry that ends in a slash. */
export async function untrackedFiles(git: Git): Promise<string[]> {
  const paths = await git.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
  return paths.filter((path) => !path.endsWith("/"));
}

export async function worktreeFiles(git: Git): Promise<string[]> {
  const [tracked, untracked] = await Promise.all([
    git.fields(["ls-files", "-z", "-t", "--stage", "--deleted"]),
    untrackedFiles(git),
  ]);
  const files = new Set(untracked);
  // Each is `TAG MODE ID STAGE\tPATH`. A deleted file is listed again, with R; S is outside a sparse checkout.
  for (const entry of tracked) {
    const [tag] = entry;
    const path = afterTab(entry);
    if (tag === "R" || tag === "S" || entry.startsWith(SUBMODULE_MODE, 2)) files.delete(path);
    else files.add(path);
  }
  return [...files].toSorted();
}

export async function exportTo(git: Git, commit: string, folder: string): Promise<void> {
  const env = { GIT_INDEX_FILE: join(folder, ".compass-index") };
  await git.bytes(["-c", "core.sparseCheckout=false", "read-tree", "--end-of-options", commit], { env });
  await git.bytes(["checkout-index", "--all", "--force", `--prefix=${folder}/`], { env });
  await rm(env.GIT_INDEX_FILE);
}

export async function filesAt(git: Git, tree: string): Promise<TreeEntry[]> {
  const entries = await git.fields(["ls-tree", "-r", "-z", "--end-of-options", tree]);
  return entries
    .filter((entry) => entry.startsWith("100"))
    .map((entry) => ({ path: afterTab(entry), blob: entry.split(/[ \t]/, 3)[2] ?? "" }));
}

export async function readAt(git: Git, tree: string, paths: readonly string[]): Promise<Map<string, Buffer>> {
  // The batch protocol is line-based, so a path with a line break in it is asked for by its id.
  const ids = paths.some((path) => /[\r\n]/.test(path)) ? await filesAt(git, tree) : [];
  const requests = paths.map((path) =>
    /[\r\n]/.test(path) ? (ids.find((entry) => entry.path === path)?.blob ?? tree) : `${tree}:${path}`,
  );
  const blobs = await readBlobs(git, requests);
  return new Map(paths.flatMap((path, index) => (blobs[index] ? [[path, blobs[index]]] : [])));
}

/** The content of each named object, or `undefined` where it is no blob. */
export async function readBlobs(git: Git, names: readonly string[]): Promise<(Buffer | undefined)[]> {
  if (names.length === 0) return [];
  const output = await git.bytes(["cat-file", "--batch"], { input: `${names.join("\n")}\n` });
  let offset = 0;
  return names.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? output.subarray(start, start + Number(size)) : undefined;
  });
}

export async function markedGeneratedOrVendored(git: Git, paths: readonly string[]): Promise<Set<string>> {
  const marked = new Set<string>();
  if (paths.length === 0) return marked;
  const fields = await git.fields(["check-attr", "-z", "--stdin", ...NOT_OWN_CODE], {
    input: paths.join("\0"),
  });
  for (let index = 0; index < fields.length; index += 3) {
    const [path = "", , value] = fields.slice(index, index + 3);
    if (value === "set" || value === "true") marked.add(path);
  }
  return marked;
}

export const afterTab = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
