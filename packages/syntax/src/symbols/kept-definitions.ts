import { openChangeCache } from "../fact-cache.js";
import type { Parsed } from "../types.js";
import { definitionsOf } from "./public-symbols.js";
import type { Definition } from "./symbol-reader.js";

export interface KeptDefinitions {
  of(path: string, text: string): Promise<Parsed<Definition>>;
  save(): Promise<void>;
}

/** `definitionsOf`, kept between runs. */
export function openDefinitions(cacheDirectory?: string): KeptDefinitions {
  const cache = openChangeCache<Parsed<Definition>>("definitions", cacheDirectory);
  let allParsed = true;
  return {
    async of(path, text) {
      const result = await cache.get([path, text], () => definitionsOf(path, text));
      allParsed &&= result.status === "parsed";
      return result;
    },
    // A parser that failed to load may work next time.
    save: async () => (allParsed ? cache.save() : undefined),
  };
}
