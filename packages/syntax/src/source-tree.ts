import { memoize } from "@compass/core/internal";
import { findCycles } from "./cycles.js";
import type { LanguageReader, Reading } from "./language-reader.js";
import type { CommentSupport, ImportSupport } from "./language-support.js";
import { importSupportOf, supportOf } from "./languages.js";
import { Sources } from "./sources.js";
import type { Parsed, SourceTree, SourceTreeOptions } from "./types.js";

const parsed = <T>(path: string, { items, fault }: Reading<T>): Parsed<T> =>
  fault ? { status: "unparsed", path, ...fault } : { status: "parsed", items };

/** Opens a tree of source files. Nothing is read, and no parser is loaded, until a question needs it. */
export function openSourceTree(options: SourceTreeOptions): SourceTree {
  const sources = new Sources(options);
  const open = memoize(async (language: ImportSupport) => (await language.load()).openReader(sources));
  const readerOf = (path: string): Promise<LanguageReader> | undefined => {
    const language = importSupportOf(path);
    return language && open(language);
  };

  const openComments = memoize(async (language: CommentSupport) =>
    (await import("./comments.js")).commentReader(sources, language),
  );

  async function ask<T>(
    path: string,
    read: (reader: LanguageReader) => Promise<Reading<T>>,
  ): Promise<Parsed<T>> {
    const reader = await readerOf(path);
    if (!reader) return { status: "unparsed", path, reason: "its language is not supported" };
    return parsed(path, await read(reader));
  }

  return {
    imports: memoize((path: string) => ask(path, (reader) => reader.imports(path))),
    skim: (path) => ask(path, (reader) => reader.skim(path)),
    async comments(path) {
      const { comments } = supportOf(path);
      if (!comments) return ask(path, (reader) => reader.comments(path));
      return parsed(path, await (await openComments(comments))(path));
    },
    async cycles({ through = options.files } = {}) {
      const starts = new Set(through.filter((path) => sources.files.has(path) && importSupportOf(path)));
      const { groups, unparsed, unresolved } = await findCycles(starts, readerOf);
      const all = [...unparsed, ...sources.brokenManifests.values()];
      return {
        groups,
        unparsed: all.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
        ...(unresolved.length > 0 && { unresolved }),
      };
    },
    save: () => sources.save(),
  };
}
