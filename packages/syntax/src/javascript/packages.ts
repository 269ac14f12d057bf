// https://nodejs.org/api/packages.html, `npm help workspaces`, https://pnpm.io/workspaces
import { parseJson, memoize } from "@compass/core/internal";
import * as z from "zod";
import type { Sources } from "../sources.js";
import { dirname, folderAt, join, relative, upFrom } from "../tree-paths.js";

const PNPM_LISTING = "pnpm-workspace.yaml";
const LINKS_RANGES = /^\s*link-workspace-packages\s*=\s*(?:true|deep)/m;

const text = z.string().optional().catch(undefined);
const ranges = z.record(z.string(), z.string()).catch({});
const globs = z.array(z.string());
const packageListSchema = z
  .object({ packages: globs })
  .transform(({ packages }) => packages)
  .catch([]);

const manifestSchema = z.object({
  name: text,
  source: text,
  module: text,
  main: text,
  tsconfig: text,
  version: text,
  packageManager: text,
  exports: z.any().optional(),
  imports: z.any().optional(),
  workspaces: z.union([globs, packageListSchema]).catch([]),
  dependencies: ranges,
  devDependencies: ranges,
  optionalDependencies: ranges,
  pnpm: z.object({ overrides: ranges }).optional().catch(undefined),
  resolutions: ranges,
});

const listingSchema = z
  .object({ packages: globs.catch([]), linkWorkspacePackages: z.unknown().optional(), overrides: ranges })
  .catch({ packages: [], overrides: {} });

export type Package = z.infer<typeof manifestSchema> & { folder: string };

export interface Packages {
  at(folder: string): Package | undefined;
  /** The package that `folder` is part of. */
  around(folder: string): Package | undefined;
  /** The package of this tree that `name` means in `folder`, whether or not anything is installed. */
  named(name: string, folder: string): Promise<Package | undefined>;
}

/** `@scope/name/deep` is the package `@scope/name` and the subpath `./deep`. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  return { name, subpath: `.${specifier.slice(name.length)}` };
}

export function openPackages(sources: Sources): Packages {
  const at = memoize((folder: string): Package | undefined => {
    const path = join(folder, "package.json");
    if (!sources.files.has(path)) return undefined;
    return sources.manifest(path, (json) => ({ ...parseJson(json, manifestSchema, path), folder }));
  });
  const around = memoize((folder: string): Package | undefined => {
    const path = sources.nearest(folder, "package.json");
    return path === undefined ? undefined : at(dirname(path));
  });

  const listingAt = memoize(async (folder: string) => {
    const path = [PNPM_LISTING, "lerna.json"]
      .map((name) => join(folder, name))
      .find((each) => sources.files.has(each));
    if (path === undefined) return undefined;
    const { default: yaml } = await import("yaml");
    return sources.manifest(path, (source) => listingSchema.parse(yaml.parse(source, { logLevel: "error" })));
  });

  /** Since version 9, pnpm takes a plain range from the registry unless it is told otherwise. */
  const linksRanges = memoize(async (root: string): Promise<boolean> => {
    if (!sources.files.has(join(root, PNPM_LISTING))) return true;
    const npmrc = join(root, ".npmrc");
    return (
      Boolean((await listingAt(root))?.linkWorkspacePackages) ||
      /^pnpm@[1-8]\./.test(at(root)?.packageManager ?? "") ||
      (sources.files.has(npmrc) && sources.manifest(npmrc, (ini) => LINKS_RANGES.test(ini)) === true)
    );
  });

  /** Whether the package manager gives the workspace's own package for a range, or one from elsewhere. */
  async function isLinked(member: Package, range: string, root: string): Promise<boolean> {
    const { pnpm, resolutions } = at(root) ?? {};
    const overrides = { ...resolutions, ...pnpm?.overrides, ...(await listingAt(root))?.overrides };
    const wanted = overrides[member.name ?? ""] ?? range;
    if (/^(?:$|workspace:|catalog:|link:|file:)/.test(wanted)) return true;
    if (!(await linksRanges(root))) return false;
    if (wanted === "*" || wanted === member.version) return true;
    const { default: satisfies } = await import("semver/functions/satisfies.js");
    return satisfies(member.version ?? "0.0.0", wanted, { includePrerelease: true });
  }

  const membersOf = memoize(async (root: string): Promise<Package[]> => {
    const patterns = [...(at(root)?.workspaces ?? []), ...((await listingAt(root))?.packages ?? [])];
    if (patterns.length === 0) return [];
    const { default: picomatch } = await import("picomatch");
    const anyOf = (list: string[]) =>
      picomatch(list.map((pattern) => join(pattern.replace(/^!/, ""), "package.json")));
    const isListed = anyOf(patterns.filter((pattern) => !pattern.startsWith("!")));
    const isLeftOut = anyOf(patterns.filter((pattern) => pattern.startsWith("!")));
    return sources
      .named("package.json")
      .filter(
        (path) =>
          dirname(path) === root || (isListed(relative(root, path)) && !isLeftOut(relative(root, path))),
      )
      .flatMap((path) => at(dirname(path)) ?? []);
  });

  async function named(name: string, folder: string): Promise<Package | undefined> {
    const own = around(folder);
    if (own?.name === name && own.exports) return own;

    const range =
      own?.dependencies[name] ?? own?.devDependencies[name] ?? own?.optionalDependencies[name] ?? "";
    const linked = /^(?:file:|link:|portal:|workspace:(?=\.))(.+)/.exec(range)?.[1];
    if (own && linked) return at(folderAt(own.folder, linked));
    if (range.startsWith("npm:")) return undefined;

    const realName = /^workspace:(.+)@/.exec(range)?.[1] ?? name;
    for (const root of upFrom(folder)) {
      const member = (await membersOf(root)).find((candidate) => candidate.name === realName);
      if (member) return (await isLinked(member, range, root)) ? member : undefined;
    }
    return undefined;
  }

  return { at, around, named };
}
