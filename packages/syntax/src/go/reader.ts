import { memoize } from "@compass/core/internal";
import type { LanguageReader } from "../language-reader.js";
import type { Sources } from "../sources.js";
import { basename, dirname } from "../tree-paths.js";
import { grammarReader } from "../tree-sitter.js";
import type { Import } from "../types.js";
import { go, readHeader } from "./grammar.js";
import { createResolver } from "./modules.js";

// What the go command leaves out of a package when another imports it.
const LEFT_OUT = /^[._]|_test\.go$/;
const HOSTED_PATH = /^\w[^/]*\.\w+\//;
const NO_MODULE = { reason: "no go.mod is above it, so its imports cannot be resolved" };

/** An import leads to every file of a package, so a group holds just the files whose imports make the loop. */
export const openReader = (sources: Sources): LanguageReader =>
  grammarReader(sources, go, { items: [], isImportable: true }, readHeader, (outline) => {
    const resolve = createResolver(sources);

    const packageFiles = memoize(async (folder: string): Promise<string[]> => {
      const files: string[] = [];
      for (const path of sources.filesIn(folder)) {
        if (path.endsWith(".go") && !LEFT_OUT.test(basename(path)) && (await outline(path)).isImportable)
          files.push(path);
      }
      return files;
    });

    return async (path, { items, fault }) => {
      const imports: Import[] = [];
      for (const { specifier, line } of items) {
        const folder = resolve(specifier, dirname(path));
        imports.push({
          specifier,
          line,
          kind: "load",
          targets: folder === undefined ? [] : await packageFiles(folder),
          ...(folder !== undefined && sources.filesIn(folder).length === 0 && { isUnresolved: true }),
        });
      }
      const lacksModule =
        items.some(({ specifier }) => HOSTED_PATH.test(specifier)) &&
        !sources.nearest(dirname(path), "go.mod");
      return { items: imports, fault: fault ?? (lacksModule ? NO_MODULE : undefined) };
    };
  });
