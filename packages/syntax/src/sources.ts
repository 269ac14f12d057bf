import { lstatSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import {
  CompassError,
  decodeText,
  encodeNames,
  describeError,
  excerpt,
  fileError,
  resolveInside,
  memoize,
} from "@compass/core/internal";
import { folderOf } from "@compass/project";
import { openFactCache, openTextKeys, type TextKeys } from "./fact-cache.js";
import { groupBy } from "./group-by.js";
import type { Fault } from "./language-reader.js";
import { basename, dirname, join, upFrom } from "./tree-paths.js";
import type { SourceTreeOptions, Unparsed } from "./types.js";

/** How a reason begins when the fault is not the file's. */
export const PARSER_FAILED = "the parser could not start";

const MAX_FILE_MEGABYTES = 16;
const MAX_REASON_LENGTH = 200;
// Room for two commits' worth of a tree, and for a small tree's recent edits.
const cacheCapacity = (fileCount: number): number => 2 * fileCount + 500;

/** The files of one tree, as every language reads them. */
export class Sources {
  readonly root: string;
  readonly files: ReadonlySet<string>;
  /** Manifests that were needed to resolve an import and could not be read. */
  readonly brokenManifests = new Map<string, Unparsed>();
  readonly #options: SourceTreeOptions;
  readonly #keys: TextKeys;
  readonly #caches: { save(): Promise<void> }[] = [];

  constructor(options: SourceTreeOptions) {
    this.root = resolve(options.root);
    this.files = new Set(options.files);
    this.#options = options;
    this.#keys = openTextKeys(this.root, options.cacheDirectory);
  }

  readonly #byFolder = memoize(() =>
    groupBy([...this.files].toSorted(), (path) => folderOf(path).slice(0, -1) || "."),
  );

  filesIn(folder: string): string[] {
    return this.#byFolder().get(folder) ?? [];
  }

  readonly #folders = memoize(() => {
    const folders = new Set(this.#byFolder().keys());
    for (const folder of folders) folders.add(dirname(folder));
    return folders;
  });

  hasFolder(folder: string): boolean {
    return this.#folders().has(folder);
  }

  named(...names: string[]): string[] {
    return [...this.files]
      .filter((path) => names.some((name) => path.endsWith(name) && basename(path) === name))
      .toSorted();
  }

  /** The closest file with one of `names`, in `folder` or above it. */
  nearest(folder: string, ...names: string[]): string | undefined {
    return upFrom(folder)
      .flatMap((parent) => names.map((name) => join(parent, name)))
      .find((path) => this.files.has(path));
  }

  /** What `parse` makes of a manifest; `undefined`, and a note in `brokenManifests`, if it throws. */
  manifest<T>(path: string, parse: (text: string) => T): T | undefined {
    try {
      return parse(this.#text(path));
    } catch (error) {
      this.brokenManifests.set(path, { path, ...faultOf(path, error) });
      return undefined;
    }
  }

  /**
   * Runs `extract` once for each file, and caches the result under `name`. So `extract` must depend on
   * the text and the file's extensions alone. A file that cannot be read gives `nothing`, with a fault.
   */
  facts<Facts extends { fault?: Fault }>(
    name: string,
    nothing: Facts,
    extract: (text: string, path: string) => Promise<Facts>,
  ): (path: string) => Promise<Facts> {
    const { cacheDirectory } = this.#options;
    const cache = cacheDirectory
      ? openFactCache<Facts>(resolve(cacheDirectory, `syntax-${name}.json`), cacheCapacity(this.files.size))
      : undefined;
    if (cache) this.#caches.push(cache);

    return memoize(async (path: string) => {
      try {
        const text = memoize(() => this.#text(path));
        if (!cache) return await extract(text(), path);
        const inputs = (): string[] => [basename(path).replace(/^[^.]*/, ""), text()];
        const key = this.#options.contents?.has(path) ? inputs() : await this.#keys.of(path, inputs);
        return await cache.get(key, () => extract(text(), path));
      } catch (error) {
        return { ...nothing, fault: faultOf(path, error) };
      }
    });
  }

  async save(): Promise<void> {
    await Promise.all([this.#keys, ...this.#caches].map((cache) => cache.save()));
  }

  #text(path: string): string {
    const given = this.#options.contents?.get(path);
    const text = decodeText(given === undefined ? this.#bytes(path) : Buffer.from(given));
    if (text === undefined) throw new Error("this is not a text file");
    return text;
  }

  // Synchronous, because on thousands of small files the thread pool costs more than the reads.
  #bytes(path: string): Buffer {
    const absolute = encodeNames(`${this.root}/${path}`);
    try {
      let stats = lstatSync(absolute);
      if (stats.isSymbolicLink()) stats = statSync(resolveInside(this.root, path));
      if (!stats.isFile()) throw new Error("this is not a regular file");
      if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_FILE_MEGABYTES} MB`);
      return readFileSync(absolute);
    } catch (error) {
      throw fileError(path, error);
    }
  }
}

function faultOf(path: string, error: unknown): Fault {
  const message = error instanceof CompassError ? error.message : describeError(error);
  // An `Unparsed` has the path and the line in fields of their own.
  const place = message.startsWith(path) ? /^(?::(\d+))?: /.exec(message.slice(path.length)) : null;
  const cause = place ? message.slice(path.length + place[0].length) : message;
  const reason = excerpt(cause.replace(/\.$/, ""), MAX_REASON_LENGTH);
  return place?.[1] ? { line: Number(place[1]), reason } : { reason };
}

export function syntaxFault(line: number, detail: string): Fault {
  return { line, reason: excerpt(`syntax error: ${detail}`, MAX_REASON_LENGTH) };
}
