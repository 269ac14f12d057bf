import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { attempt, memoize, readCache, stampOf, writeCache } from "@compass/core/internal";

// Raise this when a parser is upgraded or what is extracted changes.
const FORMAT = "syntax 2";

export interface FactCache<Facts> {
  /** What `extract` gave for the same `inputs`, or their key, in this run or an earlier one. */
  get(inputs: string[] | string, extract: () => Promise<Facts>): Promise<Facts>;
  save(): Promise<void>;
}

const keyOf = (inputs: string[]): string => createHash("sha1").update(inputs.join("\0")).digest("base64");

const CHANGED_FILES = 1000;
const MOST_KEYS = 100_000;

/** For facts about the files of a change. Without a directory, nothing is kept. */
export const openChangeCache = <Facts>(name: string, directory?: string): FactCache<Facts> =>
  directory
    ? openFactCache(resolve(directory, `syntax-${name}.json`), CHANGED_FILES)
    : { get: (_, extract) => extract(), save: () => Promise.resolve() };

/** One kind of fact in one file, which keeps the `capacity` most recently used. */
export function openFactCache<Facts>(file: string, capacity: number): FactCache<Facts> {
  const read = async () => new Map(await readCache<[string, Facts][]>(file, FORMAT));
  const stored = memoize(read);
  const used = new Map<string, Facts>();
  let hasNews = false;

  return {
    async get(inputs, extract) {
      const key = typeof inputs === "string" ? inputs : keyOf(inputs);
      let facts = (await stored()).get(key);
      if (facts === undefined) {
        facts = await extract();
        hasNews = true;
      }
      used.set(key, facts);
      return facts;
    },
    async save() {
      if (!hasNews) return;
      hasNews = false;
      // Read again: the tree of another commit may have saved since.
      const others = [...(await read())].filter(([key]) => !used.has(key));
      await writeCache(file, FORMAT, [...used, ...others].slice(0, capacity));
    },
  };
}

export interface TextKeys {
  /** The key of a file's `inputs`, which are not read if the file is as an earlier run found it. */
  of(path: string, inputs: () => string[]): Promise<string>;
  save(): Promise<void>;
}

export function openTextKeys(root: string, directory?: string): TextKeys {
  const file = directory && resolve(directory, "syntax-keys.json");
  const stored = memoize(
    async () => new Map(file ? await readCache<[string, [stamp: number, key: string]][]>(file, FORMAT) : []),
  );
  // A link's own stamp says nothing of its target.
  const stampAt = (path: string): number | undefined => {
    const stats = attempt(() => lstatSync(`${root}/${path}`));
    return stats?.isFile() ? stampOf(stats, Date.now()) : undefined;
  };
  let hasNews = false;

  return {
    async of(path, inputs) {
      const keys = await stored();
      const [stamp, [was, known] = []] = [stampAt(path), keys.get(path)];
      if (known !== undefined && stamp === was) return known;
      const key = keyOf(inputs());
      if (stamp !== undefined) keys.set(path, [stamp, key]);
      hasNews ||= stamp !== undefined;
      return key;
    },
    async save() {
      if (!file || !hasNews) return;
      hasNews = false;
      await writeCache(file, FORMAT, [...(await stored())].slice(-MOST_KEYS));
    },
  };
}
