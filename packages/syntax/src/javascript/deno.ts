// https://docs.deno.com/runtime/fundamentals/configuration/, https://docs.deno.com/runtime/fundamentals/workspaces/
import { memoize, parseJson } from "@compass/core/internal";
import * as z from "zod";
import type { Sources } from "../sources.js";
import { basename, dirname, folderAt, isWithin, join } from "../tree-paths.js";
import type { Aliases } from "./bundler-config.js";

const NAMES = ["deno.json", "deno.jsonc"];
const table = z.record(z.string(), z.string()).catch({});
const configSchema = z.object({
  name: z.string().optional().catch(undefined),
  exports: z.union([z.string().transform((path) => ({ ".": path })), table]),
  imports: table,
  scopes: z.record(z.string(), table).catch({}),
  importMap: z.string().optional().catch(undefined),
  workspace: z.unknown().optional(),
});

/** Gives the import map in force in a folder. A name that it sends to a registry has no targets. */
export function openImportMaps(sources: Sources): (folder: string) => Aliases {
  const read = memoize((path: string) =>
    sources.files.has(path)
      ? sources.manifest(path, (json) => parseJson(json, configSchema, path))
      : undefined,
  );

  function mapped(path: string, folder: string): Aliases {
    const { imports = {}, scopes = {} } = read(path) ?? {};
    const scoped = Object.entries(scopes)
      .filter(([scope]) => isWithin(folderAt(dirname(path), scope), folder))
      .toSorted(([a], [b]) => a.length - b.length);
    const entries = [imports, ...scoped.map(([, map]) => map)].flatMap((map) => Object.entries(map));
    return Object.fromEntries(
      entries.map(([name, to]) => {
        const star = name.endsWith("/") ? "*" : "";
        return [name + star, to.startsWith(".") ? [join(dirname(path), to + star)] : []];
      }),
    );
  }

  const membersOf = memoize((root: string): Aliases => {
    const members = sources.named(...NAMES).filter((path) => isWithin(root, path));
    return Object.fromEntries(members.flatMap(exported));
  });
  function exported(path: string): [string, string[]][] {
    const { name, exports = {} } = read(path) ?? {};
    return name
      ? Object.entries(exports).map(([subpath, to]) => [join(name, subpath), [join(dirname(path), to)]])
      : [];
  }

  return memoize((folder: string) => {
    const own = sources.nearest(folder, ...NAMES);
    if (own === undefined) return {};
    const above = basename(own) === own ? undefined : sources.nearest(dirname(dirname(own)), ...NAMES);
    const configs = above !== undefined && read(above)?.workspace ? [above, own] : [own];
    const maps = configs.flatMap((path) => {
      const { importMap, workspace } = read(path) ?? {};
      const file = importMap === undefined ? path : folderAt(dirname(path), importMap);
      return [
        mapped(file, folder),
        workspace ? membersOf(dirname(path)) : Object.fromEntries(exported(path)),
      ];
    });
    return Object.fromEntries(maps.flatMap((map) => Object.entries(map)));
  });
}
