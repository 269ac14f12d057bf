// Compiling a bundle takes longer than most commands run, so V8's compiled code is kept. Node 20 has no such cache,
// and that of later versions leaves out each function that is compiled on its first call.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Script } from "node:vm";
import { attempt } from "./attempt.js";
import { userFolder } from "./user-folder.js";

export interface BundleOptions {
  /** For what is not in the bundle. */
  require: NodeJS.Require;
  /** The bundle's `importOutside`, for a package that is an ES module. A kept script cannot `import()`. */
  importOutside?: (name: string) => Promise<unknown>;
  /** Names the cache. Each use runs other functions, so each has its own. With none, nothing is kept. */
  use?: string;
}

/** Each file's compiled code, by the file's stamp. */
type Kept = Map<string, Buffer>;

/** One line of JSON with a checksum and each stamp and size, then the code. V8 would run damaged code as it is. */
function readKept(file: string): Kept | undefined {
  const bytes = readFileSync(file);
  let end = bytes.indexOf("\n") + 1;
  const [checksum, sizes]: [number, [string, number][]] = JSON.parse(bytes.toString("utf8", 0, end));
  if (checksum !== checksumOf(bytes.subarray(end))) return undefined;
  return new Map(sizes.map(([stamp, size]) => [stamp, bytes.subarray(end, (end += size))]));
}

function writeKept(file: string, kept: Kept): void {
  const code = Buffer.concat([...kept.values()]);
  const header = JSON.stringify([checksumOf(code), [...kept].map(([stamp, { length }]) => [stamp, length])]);
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, Buffer.concat([Buffer.from(`${header}\n`), code]));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

// Loaded late, since an idle hook imports this file and never calls it.
const checksumOf = (bytes: Buffer): number => process.getBuiltinModule("node:zlib").crc32(bytes);

/** As `require`, for a bundle of CommonJS files that name each other by relative paths. */
export function requireBundle(
  entry: string,
  { require: outside, importOutside, use }: BundleOptions,
): ReturnType<NodeJS.Require> {
  const cache = use && attempt(() => join(userFolder("cache"), "compass", "code", `${use}.bin`));
  const kept: Kept = (cache && attempt(() => readKept(cache))) || new Map();
  const vm = process.getBuiltinModule("node:vm");
  const modules = new Map<string, { exports: unknown }>();
  const scripts = new Map<string, Script>();

  function compile(filename: string): Script {
    const source = `(function (module, exports, require, __filename, __dirname, importOutside) {${readFileSync(filename, "utf8")}\n})`;
    if (!cache) return new vm.Script(source, { filename });
    // V8 itself compares only the source's length.
    const { ino, ctimeMs } = statSync(filename);
    const stamp = `${filename} ${ino} ${ctimeMs} ${process.version}`;
    // Another entry means another build, whose code is of no use.
    if (filename === entry && !kept.has(stamp)) kept.clear();
    const script = new vm.Script(source, { filename, cachedData: kept.get(stamp) });
    if (script.cachedDataRejected) kept.delete(stamp);
    scripts.set(stamp, script);
    return script;
  }

  function load(filename: string): unknown {
    const earlier = modules.get(filename);
    if (earlier) return earlier.exports;
    const [module, folder] = [{ exports: {} }, dirname(filename)];
    const require = (name: string): unknown =>
      name.startsWith(".") ? load(join(folder, name)) : outside(name);
    const run = compile(filename).runInThisContext();
    run(module, module.exports, require, filename, folder, importOutside);
    modules.set(filename, module);
    return module.exports;
  }

  function keep(file: string): void {
    if ([...scripts.keys()].every((stamp) => kept.has(stamp))) return;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    for (const [stamp, script] of scripts) kept.set(stamp, script.createCachedData());
    writeKept(file, kept);
  }

  // At the end, since a function is compiled when it is first called.
  if (cache) process.on("exit", () => attempt(() => keep(cache)));
  return load(entry);
}
