// https://docs.python.org/3/reference/import.html
import { basename as nativeBasename } from "node:path";
import { memoize } from "@compass/core/internal";
import type { Sources } from "../sources.js";
import { dirname, isWithin, join } from "../tree-paths.js";
import { importRoots, INIT } from "./roots.js";
import type { PythonFacts, Statement } from "./statements.js";

const SUBMODULE_ENDINGS = [".py", ".pyi", ".pyx", ".c"];
// Built into the interpreter or loaded before any script, so no file can stand in for them.
const PRELOADED = new Set(
  "abc builtins codecs encodings errno gc io itertools marshal os site stat sys time".split(" "),
);

const placeOf = (root: string, module: string): string => join(root, ...module.split("."));

function relativePlace(module: string, from: string): string {
  const name = module.replace(/^\.+/, "");
  return placeOf(join(dirname(from), "../".repeat(module.length - name.length - 1), "."), name);
}

/** Gives the files that a statement in `from` imports. */
export function createResolver(
  sources: Sources,
  factsOf: (path: string) => Promise<PythonFacts>,
): (statement: Statement, from: string) => Promise<string[]> {
  const isPackage = (folder: string): boolean => sources.files.has(join(folder, INIT));
  const fileOf = (place: string): string | undefined =>
    [join(place, INIT), `${place}.py`].find((path) => sources.files.has(path));
  /** A submodule need not have a `.py` file: it may be compiled, or a namespace package. */
  const exists = (place: string, name: string): boolean =>
    SUBMODULE_ENDINGS.some((ending) => sources.files.has(join(place, name + ending))) ||
    sources.filesIn(join(place, name)).some((path) => path.endsWith(".py"));
  const rootName = nativeBasename(sources.root);

  const rootsFor = importRoots(sources);

  /**
   * Whether a file's imports show `root` to be a namespace package rather than a folder of scripts. If so,
   * `import redis` there means the library, and not the `redis.py` beside it.
   */
  async function treatsAsPackage(path: string, root: string): Promise<boolean> {
    const names = root === "." ? [rootName] : root.split("/");
    return (await factsOf(path)).items.some(({ module }) => {
      const dots = /^\.+/.exec(module)?.[0];
      if (dots) return isWithin(relativePlace(dots, path), root);
      const [first = ""] = module.split(".");
      return (
        root !== "." &&
        names.includes(first) &&
        fileOf(placeOf(root, module)) === undefined &&
        !isPackage(join(root, first))
      );
    });
  }

  async function filesAt(place: string, { module, names }: Statement, from: string): Promise<string[]> {
    // `from . import x` means the folder, even beside a module of the same name.
    const own = /^\.+$/.test(module) && !isPackage(place) ? undefined : fileOf(place);
    if (names.length === 0 || (own !== undefined && !own.endsWith(INIT)))
      return own === undefined ? [] : [own];
    const files = new Set<string>();
    for (const name of names) {
      const isSubmodule =
        exists(place, name) && (own === undefined || own === from || !(await defines(own, name)));
      const file = isSubmodule ? fileOf(join(place, name)) : own;
      if (file !== undefined) files.add(file);
    }
    return [...files];
  }

  /** Whether a package's `__init__.py` binds `name` to something other than its submodule. */
  async function defines(init: string, name: string): Promise<boolean> {
    const isItself = (module: string): boolean =>
      module === "." ||
      `/${rootName}/${dirname(init)}`.replace(/\/\.$/, "").endsWith(`/${module.replaceAll(".", "/")}`);
    return (await factsOf(init)).globals.some(
      (global) => global.name === name && !(global.from && isItself(global.from)),
    );
  }

  const isPackageFor = memoize((path: string) => memoize((root: string) => treatsAsPackage(path, root)));
  // Most imports are of libraries, which no root has.
  const mayHold = memoize((place: string) => sources.files.has(`${place}.py`) || sources.hasFolder(place));

  return async (statement, from) => {
    const { module } = statement;
    if (module.startsWith(".")) return filesAt(relativePlace(module, from), statement, from);
    const [first = "", ...rest] = module.split(".");
    if (PRELOADED.has(first)) return [];

    for (const root of rootsFor(dirname(from))) {
      if (!mayHold(join(root, first))) continue;
      const files = await filesAt(placeOf(root, module), statement, from);
      if (files[0] === undefined) continue;
      if (!(await isPackageFor(from)(root)) && !(await isPackageFor(files[0])(root))) return files;
    }
    // The tree itself may be the package.
    return first === rootName && isPackage(".") ? filesAt(join(".", ...rest), statement, from) : [];
  };
}
