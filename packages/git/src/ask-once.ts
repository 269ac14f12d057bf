import { memoize } from "@compass/core/internal";
import { remembering } from "./repository.js";
import type { Repository } from "./types.js";
import { versionsOf } from "./versions.js";

/**
 * `repository` for one check that changes nothing. What several of its parts ask is put to git only once, since
 * starting git costs more than most answers.
 */
export function askingOnce(given: Repository): Repository {
  const repository = remembering(given);
  const files = memoize(() => repository.files());
  const changesSince = memoize((commit: string | null) => repository.changesSince(commit));
  const blobsAt = memoize((commit: string | null) =>
    oncePerPath((paths) => repository.readAt(commit, paths)),
  );
  const marks = oncePerPath(
    async (paths) => new Map((await repository.markedGeneratedOrVendored(paths)).entries()),
  );
  return {
    ...repository,
    head: memoize(() => repository.head()),
    branch: memoize(() => repository.branch()),
    files: async () => [...(await files())],
    changesSince: async (commit) => [...(await changesSince(commit))],
    readAt: (commit, paths) => blobsAt(commit)(paths),
    versionsOf: (commit, changes) => versionsOf(repository.root, blobsAt(commit), changes),
    markedGeneratedOrVendored: async (paths) => new Set((await marks(paths)).keys()),
  };
}

type AboutPaths<Value> = (paths: readonly string[]) => Promise<Map<string, Value>>;

function oncePerPath<Value>(ask: AboutPaths<Value>): AboutPaths<Value> {
  const batches = new Map<string, Promise<Map<string, Value>>>();
  return async (paths) => {
    const unasked = paths.filter((path) => !batches.has(path));
    const batch = unasked.length > 0 && ask(unasked);
    if (batch) for (const path of unasked) batches.set(path, batch);
    const answers = await Promise.all(new Set(paths.flatMap((path) => batches.get(path) ?? [])));
    const found = new Map(answers.flatMap((answer) => [...answer]));
    return new Map(
      paths.flatMap((path) => {
        const value = found.get(path);
        return value === undefined ? [] : [[path, value]];
      }),
    );
  };
}
