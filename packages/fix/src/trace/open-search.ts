import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  cacheDirectory,
  decodeText,
  isCompassFile,
  plural,
  resolveInside,
  memoize,
} from "@compass/core/internal";
import { listFolder, openRepository, type RecentCommit } from "@compass/git/internal";
import { packageNames } from "@compass/project";
import { pathFinder } from "./path-finder.js";
import { keysOf, readClues, withCode } from "./report/clues.js";
import { lookUp } from "./search/lookup.js";
import { nameKeyReader } from "./search/name-keys.js";
import { refreshIndex } from "./search/refresh-index.js";
import { readIndex } from "./search/stored-index.js";
import { COMMITS_READ } from "./signals/commits.js";
import { failingCode } from "./signals/frames.js";
import type { Search } from "./signals/search.js";
import type { TraceOptions } from "./types.js";

interface OpenSearch {
  search: Search;
  commits: RecentCommit[];
  cacheDirectory?: string;
  /** What was left out. */
  gaps: string[];
}

const MAX_FILE_BYTES = 16 << 20;

/** Lists the tree, brings its index up to date, and looks the report up in it. */
export async function openSearch(options: TraceOptions, deadline: number): Promise<OpenSearch> {
  const { root, report, cache = true, env } = options;
  const [found, directory] = await Promise.all([
    options.repository ?? openRepository(root, env),
    cache ? cacheDirectory(root) : undefined,
  ]);
  const repository = found?.root === root ? found : undefined;
  const cacheFile = directory && join(directory, "trace-index.bin");
  const [listed, commits = [], stored, clues] = await Promise.all([
    repository?.files() ?? listFolder(root, directory),
    repository?.recentCommits(COMMITS_READ),
    cacheFile ? readIndex(cacheFile) : undefined,
    readClues(report),
  ]);
  const paths = listed.filter((path) => !path.includes("node_modules/") && !isCompassFile(path));
  const { roles, records, late, unreadable } = await refreshIndex({
    root,
    paths,
    stored,
    cacheFile,
    deadline,
  });

  const roleByPath = new Map(paths.map((path, at) => [path, roles[at]]));
  const tree: Omit<Search, "hits"> = {
    clues,
    paths,
    roles,
    nameKeys: nameKeyReader(),
    finder: pathFinder(paths, [basename(root), ...(await packageNames(root))]),
    roleOf: (path) => roleByPath.get(path) ?? "copy",
    linesOf: memoize((path: string) => readLines(root, path)),
  };
  const widened = withCode(clues, failingCode(tree));
  const search = { ...tree, clues: widened, hits: lookUp(records, keysOf(widened)) };
  const gaps = [
    late > 0 && `the time ran out with ${plural(late, "file")} unread`,
    unreadable.length > 0 &&
      `${plural(unreadable.length, "file")} could not be read, such as ${unreadable[0]}`,
    clues.cut && "only the start and the end of the report were read",
  ].filter((gap) => gap !== false);
  return { search, commits, cacheDirectory: directory, gaps };
}

function readLines(root: string, path: string): string[] {
  try {
    const file = resolveInside(root, path);
    const stats = lstatSync(file);
    const text = stats.isFile() && stats.size <= MAX_FILE_BYTES && decodeText(readFileSync(file));
    return text ? text.replace(/\n$/, "").split("\n") : [];
  } catch {
    // It has gone, or it leads out of the tree.
    return [];
  }
}
