// https://www.typescriptlang.org/docs/handbook/modules/reference.html#file-extension-substitution
import { extname, join } from "../tree-paths.js";

/**
 * The extensions that each tool tries where one is left out. Each list is tried on the file, and then on the folder's
 * index, before the next.
 */
export const EXTENSION_ORDERS = {
  typescript: [[".ts", ".tsx", ".js", ".jsx"]],
  // TypeScript's `node10` and `classic` look everywhere for TypeScript before they take JavaScript.
  node10: [
    [".ts", ".tsx"],
    [".js", ".jsx"],
  ],
  vite: [[".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json"]],
  node: [[".js", ".jsx", ".json"]],
};
/** What some bundler may be set to try. A declaration comes last: where there is code beside it, that is what loads. */
export const ANY_EXTENSION = ".ts .tsx .mts .cts .js .jsx .mjs .cjs .json .vue .svelte .d.ts".split(" ");

/** The sources that an extension may stand for, in the compiler's order. */
const STANDS_FOR: Record<string, string[]> = {
  ".js": [".ts", ".tsx", ".js", ".jsx", ".d.ts"],
  ".jsx": [".tsx", ".ts", ".jsx", ".js", ".d.ts"],
  ".mjs": [".mts", ".mjs", ".d.mts"],
  ".cjs": [".cts", ".cjs", ".d.cts"],
};

export interface Lookup {
  files: ReadonlySet<string>;
  /** Whether `./a.js` is `a.ts` where both exist, as it is for the compiler but not for Node. */
  prefersTypeScript: boolean;
  extensions: string[];
  /** As in tsconfig's `moduleSuffixes`. */
  suffixes: string[];
}

/** The file that `path` means, with its extension left out or written as it will be once compiled. */
export function findFile(
  path: string,
  { files, prefersTypeScript, extensions, suffixes }: Lookup,
): string | undefined {
  const firstOf = (base: string, endings: string[]): string | undefined => {
    for (const ending of endings) {
      for (const suffix of suffixes) if (files.has(base + suffix + ending)) return base + suffix + ending;
    }
    return undefined;
  };
  const extension = extname(path);
  if (!extension) return firstOf(path, extensions);
  const sources = STANDS_FOR[extension] ?? [];
  const any = prefersTypeScript ? [...sources, extension] : [extension, ...sources];
  const written = extensions.includes(".js") ? any : any.filter((each) => /^\.[cm]?tsx?$/.test(each));
  return firstOf(path.slice(0, -extension.length), written) ?? firstOf(path, extensions);
}

export const findIndex = (folder: string, lookup: Lookup): string | undefined =>
  findFile(join(folder, "index"), lookup);

/** The first result that `find` gives. */
export function firstFound<T>(
  candidates: Iterable<T>,
  find: (candidate: T) => string | undefined,
): string | undefined {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found !== undefined) return found;
  }
  return undefined;
}
