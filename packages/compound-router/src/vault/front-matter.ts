import { splitFrontMatter } from "@compass/markdown";
import { parse } from "yaml";
import * as z from "zod";

export type Fields = Map<string, string | string[]>;

const value = z.union([z.string().trim(), z.array(z.string().trim().catch(""))]);
const mapping = z.record(z.string(), value.catch(""));

/** The front matter of a text whose lines end in `\n`. */
export const fieldsOf = (text: string): Fields => parseFields(splitFrontMatter(text).frontMatter);

/** By its keys in lower case. A value that is neither text nor a list is empty. */
export function parseFields(yaml: string | undefined): Fields {
  if (!yaml) return new Map();
  let pairs: [string, string | string[]][];
  try {
    pairs = Object.entries(mapping.parse(parse(yaml, { schema: "failsafe", logLevel: "error" })));
  } catch {
    // Hosts accept a value with a bare colon or backtick in it, which YAML does not.
    pairs = Array.from(yaml.matchAll(/^(\w+):(.*)((?:\n *- .*)*)/gm), ([, key = "", rest = "", list]) => [
      key,
      list ? list.split(/\n *- /).slice(1) : rest.trim(),
    ]);
  }
  return new Map(pairs.map(([key, each]) => [key.toLowerCase(), each]));
}

export const listOf = (fields: Fields, key: string): string[] =>
  [fields.get(key) ?? []].flat().filter(Boolean);
