// Written by hand, since oxc-resolver and enhanced-resolve look at the disk and at what is installed. This
// resolves against a list of files, which may be a past commit's, with no `node_modules` and no build.
// https://www.typescriptlang.org/docs/handbook/modules/reference.html#the-moduleresolution-compiler-option
import { isBuiltin } from "node:module";
import { memoize } from "@compass/core/internal";
import type { Sources } from "../sources.js";
import { dirname, folderAt, isWithin, join, relative } from "../tree-paths.js";
import { openBundlers, type Aliases, type Bundler } from "./bundler-config.js";
import { isComponent, isTypeScript } from "./component.js";
import { openImportMaps } from "./deno.js";
import {
  ANY_EXTENSION,
  EXTENSION_ORDERS,
  findFile,
  findIndex,
  firstFound,
  type Lookup,
} from "./file-lookup.js";
import { entriesOf, findSource, mappedTargets } from "./package-entries.js";
import { splitSpecifier, type Package, type Packages } from "./packages.js";
import type { CompilerOptions } from "./tsconfig.js";

export interface Resolver {
  resolve(specifier: string, from: string): Promise<string | undefined>;
  /** Whether a specifier is written as the tree's own code is, rather than as a package or an asset. */
  looksLocal(specifier: string, from: string): Promise<boolean>;
}

// Frameworks set these in config that is code, or generated. None can be the name of a package.
const CUSTOMARY_ALIASES = {
  "@/*": ["src/*", "app/*", "*"],
  "~/*": ["src/*", "app/*", "*"],
  $lib: ["src/lib"],
  "$lib/*": ["src/lib/*"],
};
const RELATIVE = /^\.\.?(?:\/|$)/;
const FOLDER_ONLY = /(?:^|\/)\.{0,2}$/;
const LOCAL = /^(?:\.{0,2}|~~?|@@?|\$lib)\/|^\.\.?$/;
const NOT_CODE = /(?:^|\/)node_modules\/|\.(?:css|s[ac]ss|less|json|node|wasm|svg|png|jpe?g|gif|webp|ico)$/;

function extensionOrder(from: string, options: CompilerOptions, bundler: Bundler | undefined): string[][] {
  if (!isTypeScript(from) && !isComponent(from)) return EXTENSION_ORDERS[bundler?.isVite ? "vite" : "node"];
  const { module = "", moduleResolution = /^(?:node|preserve)/i.test(module) ? "bundler" : "node" } = options;
  return EXTENSION_ORDERS[/^(?:node|node10|classic)$/i.test(moduleResolution) ? "node10" : "typescript"];
}

export function createResolver(
  sources: Sources,
  packages: Packages,
  optionsOf: (path: string) => Promise<CompilerOptions>,
): Resolver {
  const bundlerOf = openBundlers(sources);
  const importMapOf = openImportMaps(sources);

  const settingsOf = memoize(async (from: string) => {
    const folder = dirname(from);
    const [options, bundler] = [await optionsOf(from), await bundlerOf(folder)];
    const lookupWith = (extensions: string[]): Lookup => ({
      files: sources.files,
      prefersTypeScript: isTypeScript(from) || isComponent(from),
      extensions,
      suffixes: options.moduleSuffixes ?? [""],
    });
    const anyFile = lookupWith(ANY_EXTENSION);
    const lookups = [...extensionOrder(from, options, bundler).map(lookupWith), anyFile];
    return { folder, options, bundler, anyFile, lookups };
  });

  function atPath(base: string, path: string, lookup: Lookup): string | undefined {
    const place = folderAt(base, path);
    const file = FOLDER_ONLY.test(path) ? undefined : findFile(place, lookup);
    if (file !== undefined) return file;
    const main = packages.at(place)?.main;
    const entry = main === undefined ? undefined : folderAt(place, main);
    return (entry && (findFile(entry, lookup) ?? findIndex(entry, lookup))) ?? findIndex(place, lookup);
  }

  async function resolve(written: string, from: string): Promise<string | undefined> {
    const specifier = written.replace(/\?.*/, "");
    const { folder, options, bundler, anyFile, lookups } = await settingsOf(from);

    /** The first of `paths`, from `base`, that is a file. One that starts with `/` runs from the root. */
    const among = (base: string, paths: readonly string[] = []): string | undefined =>
      firstFound(lookups, (lookup) =>
        firstFound(paths, (path) => atPath(path.startsWith("/") ? "." : base, path, lookup)),
      );
    const inPackage = async (owner: Package, entries: string[]): Promise<string | undefined> => {
      const build = await optionsOf(join(owner.folder, "src/index.ts"));
      return firstFound(entries, (entry) => findSource(owner, entry, build, anyFile));
    };
    const byName = async (bare: string): Promise<string | undefined> => {
      if (isBuiltin(bare)) return undefined;
      const { name, subpath } = splitSpecifier(bare);
      const owner = await packages.named(name, folder);
      return owner && inPackage(owner, entriesOf(owner, subpath, options.customConditions));
    };

    if (RELATIVE.test(specifier)) {
      if (!options.rootDirs) return among(folder, [specifier]);
      const end = FOLDER_ONLY.test(specifier) ? "/" : "";
      const overlaid = mergedPlaces(folderAt(folder, specifier), options.rootDirs).map(
        (place) => `/${place}${end}`,
      );
      return among(folder, [specifier, ...overlaid]);
    }
    const mapped = expandAlias(specifier, importMapOf(folder));
    if (mapped) return among(".", mapped);

    const { paths = {}, baseUrl, pathsBase = "." } = options;
    const fromBase = baseUrl === undefined || specifier.startsWith("/") ? [] : [specifier];
    const configured =
      among(baseUrl ?? pathsBase, expandAlias(specifier, paths) ?? fromBase) ??
      among(".", expandAlias(specifier, bundler?.aliases ?? {}));
    if (configured) return configured;

    const own = packages.around(folder);
    if (specifier.startsWith("/")) {
      const page = sources.nearest(folder, "index.html");
      const roots = [bundler?.root, page && dirname(page), own?.folder].flatMap((root) => root ?? []);
      return among(
        ".",
        roots.map((root) => root + specifier),
      );
    }
    if (own && specifier.startsWith("#")) {
      const targets = mappedTargets(own, specifier, options.customConditions);
      return targets[0] === undefined || RELATIVE.test(targets[0])
        ? inPackage(own, targets)
        : byName(targets[0]);
    }
    return among(own?.folder ?? ".", expandAlias(specifier, CUSTOMARY_ALIASES)) ?? byName(specifier);
  }

  async function looksLocal(specifier: string, from: string): Promise<boolean> {
    if (NOT_CODE.test(specifier) || specifier.includes("?")) return false;
    if (LOCAL.test(specifier)) return true;
    const { folder, options } = await settingsOf(from);
    const own = packages.around(folder);
    // `*` stands for every package too.
    const { "*": _, ...paths } = options.paths ?? {};
    const targets = [
      ...(expandAlias(specifier, importMapOf(folder)) ?? expandAlias(specifier, paths) ?? []),
      ...(own && specifier.startsWith("#")
        ? mappedTargets(own, specifier).filter((to) => RELATIVE.test(to))
        : []),
    ];
    if (targets.length > 0) return !targets.some((target) => NOT_CODE.test(target));
    return (
      !isBuiltin(specifier) && (await packages.named(splitSpecifier(specifier).name, folder)) !== undefined
    );
  }

  return { resolve, looksLocal };
}

/** The targets of the one alias that applies: an exact match, else the pattern with the longest prefix. */
function expandAlias(specifier: string, aliases: Aliases): string[] | undefined {
  let best: { prefix: string; targets: string[] } | undefined;
  for (const [alias, targets] of Object.entries(aliases)) {
    if (alias === specifier) return targets;
    const [prefix = "", suffix] = alias.split("*");
    const fits = suffix !== undefined && specifier.startsWith(prefix);
    if (!fits || !specifier.slice(prefix.length).endsWith(suffix)) continue;
    if (best && best.prefix.length >= prefix.length) continue;
    const matched = specifier.slice(prefix.length, specifier.length - suffix.length);
    best = { prefix, targets: targets.map((target) => target.replace("*", () => matched)) };
  }
  return best?.targets;
}

/** The places that `rootDirs` lays over `place`. */
function mergedPlaces(place: string, rootDirs: string[]): string[] {
  const home = rootDirs.filter((root) => isWithin(root, place)).toSorted((a, b) => b.length - a.length)[0];
  return home === undefined ? [] : rootDirs.map((root) => join(root, relative(home, place)));
}
