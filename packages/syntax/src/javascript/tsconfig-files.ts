// https://www.typescriptlang.org/tsconfig/#include
import { basename } from "../tree-paths.js";

/** Paths and patterns run from the tree's root. */
export interface FileSpecs {
  files?: string[];
  include?: string[];
  exclude?: string[];
}

// The compiler knows `*`, `?` and `**` alone, so `[id]` and `(group)` are plain names. A glob library would differ.
function sourceOf(pattern: string, star: string): string {
  const parts = pattern.split("/").filter((part) => part !== ".");
  const sourceOfPart = (part: string): string =>
    (/^[*?]/.test(part) ? star : "") +
    part
      .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
      .replaceAll("?", "[^/]")
      .replaceAll("*", "[^/]*");
  return parts.map((part) => (part === "**" ? `(?:/${star}[^/]+)*` : `/${sourceOfPart(part)}`)).join("");
}

/** A wildcard of `include` passes over hidden names, and a last part that is a plain word is a folder. */
function included(pattern: string): RegExp {
  const isFolder = pattern === "." || !/[.*?]/.test(basename(pattern));
  return new RegExp(`^${sourceOf(isFolder ? `${pattern}/**/*` : pattern, String.raw`(?!\.)`)}$`);
}

const excluded = (pattern: string): RegExp => new RegExp(`^${sourceOf(pattern, "")}(?:/|$)`);

const matches = (patterns: RegExp[], path: string): boolean => patterns.some((each) => each.test(`/${path}`));

/** Whether a config in `folder` lists a file. */
export function fileTest(
  { files, include, exclude = [] }: FileSpecs,
  folder: string,
): (path: string) => boolean {
  const includes = (include ?? (files ? [] : [`${folder}/**/*`])).map(included);
  const excludes = exclude.map(excluded);
  return (path) => files?.includes(path) === true || (matches(includes, path) && !matches(excludes, path));
}
