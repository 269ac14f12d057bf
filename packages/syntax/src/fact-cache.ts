import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { readCache, writeCache, memoize } from "@compass/core/internal";

// Raise this when a parser is upgraded or what is extracted changes.
const FORMAT = "syntax 2";

export interface FactCache<Facts> {
  /** What `extract` gave for the same `inputs`, in this run or an earlier one. */
  get(inputs: string[], extract: () => Promise<Facts>): Promise<Facts>;
  save(): Promise<void>;
}

const CHANGED_FILES = 1000;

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
      const key = createHash("sha1").update(inputs.join("\0")).digest("base64");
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
