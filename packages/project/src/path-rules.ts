import { isCompassFile, memoize } from "@compass/core/internal";
import { outputBeside } from "./languages.js";
import { folderOf, nameOf } from "./paths.js";

const VENDORED =
  /(?:^|\/)(?:node_modules|bower_components|jspm_packages|\.yarn|_?vendor(?:ed)?|third[_-]?party|Pods|site-packages|\.venv|\.tox|\.nox|\.claude\/worktrees|\.worktrees|\.compass\/\.state)\//;

/** A folder that holds one of these is a virtualenv or a build tree, whatever its name. */
const TOOL_FOLDER_MARK = /\/(?:pyvenv\.cfg|CMakeCache\.txt|CACHEDIR\.TAG)$/;

const GENERATED_FOLDER =
  /\.(?:egg|dist)-info\/|(?:^|\/)(?:_*generated_*|__pycache__|__snapshots__|\.(?:next|nuxt|output|svelte-kit|turbo|pytest_cache)|htmlcov|lcov-report|storybook-static)\//;

const GENERATED_NAMES = [
  /^PKG-INFO$|^\.pnp\.[\w.]+$|[.-]min\.(?:[cm]?js|css)$|\.(?:bundle|chunk)\.js$|\.(?:[cm]?js|css|ts)\.map$/,
  /\.pb(?:\.\w+)?\.(?:go|cc|h)$|_pb2(?:_grpc)?\.pyi?$|_pb\.(?:d\.ts|[jt]s)$/,
  /[._](?:generated|gen)\.(?:go|[jt]sx?)$|^zz_generated|\.(?:g|freezed)\.dart$|\.(?:g|designer)\.cs$/i,
];

const isGeneratedName = (name: string): boolean => GENERATED_NAMES.some((pattern) => pattern.test(name));

/** `lib/a.js` is output only if there is a `src/a.ts` that it could come from. */
const COMPILED_COPY = /^(.*\/)?(?:build|lib|out|dist|esm?|cjs)\/(?:src\/)?(.+?)\.(?:[cm]?js|d\.[cm]?ts)$/;
const COMPILED_FROM = ["ts", "tsx", "mts", "cts", "jsx"];

export interface PathRules {
  /** False for dependencies, other checkouts and Compass's own files, which no import may lead into. */
  isOwn(path: string): boolean;
  /** Written by a program. Imports still resolve through such a file. */
  isDerived(path: string): boolean;
}

/** What paths alone tell, given every file of the tree. */
export function pathRules(files: readonly string[]): PathRules {
  const all = new Set(files);
  const toolFolders = new Set(files.filter((path) => TOOL_FOLDER_MARK.test(path)).map(folderOf));
  const outputFolders = new Set(["dist/"]);
  for (const path of files) {
    for (const name of outputBeside(path) ?? []) outputFolders.add(`${folderOf(path)}${name}/`);
  }

  const mayBeOutput = memoize((folder: string) => COMPILED_COPY.test(`${folder}any.js`));
  const isCompiledCopy = (path: string): boolean => {
    const [, parent = "", stem] = (mayBeOutput(folderOf(path)) && COMPILED_COPY.exec(path)) || [];
    return (
      stem !== undefined && COMPILED_FROM.some((extension) => all.has(`${parent}src/${stem}.${extension}`))
    );
  };
  // A tree has far fewer folders than files.
  const isOwnFolder = memoize((folder: string) => !VENDORED.test(folder) && !isBelow(toolFolders, folder));
  const isDerivedFolder = memoize(
    (folder: string) => GENERATED_FOLDER.test(folder) || isBelow(outputFolders, folder),
  );
  return {
    isOwn: (path) => isOwnFolder(folderOf(path)) && !isCompassFile(path),
    isDerived: (path) =>
      isDerivedFolder(folderOf(path)) || isGeneratedName(nameOf(path)) || isCompiledCopy(path),
  };
}

function isBelow(folders: ReadonlySet<string>, path: string): boolean {
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    if (folders.has(path.slice(0, end + 1))) return true;
  }
  return false;
}
