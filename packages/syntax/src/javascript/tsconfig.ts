// Written by hand, since get-tsconfig reads the disk. A config here may be a past commit's, and may extend a
// workspace package that is not installed.
// https://www.typescriptlang.org/tsconfig/
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseJson, memoize } from "@compass/core/internal";
import * as z from "zod";
import type { Sources } from "../sources.js";
import { basename, dirname, folderAt, join, upFrom } from "../tree-paths.js";
import { mappedTargets } from "./package-entries.js";
import { splitSpecifier, type Packages } from "./packages.js";
import { fileTest, type FileSpecs } from "./tsconfig-files.js";

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];
const SHARED_CONFIG = "tsconfig.base.json";
const JAVASCRIPT = /\.[cm]?jsx?$/;
const CONFIG_DIR = "${configDir}";

// An option that is `null` or malformed is unset; the compiler's own complaint is not ours to make.
const optional = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const flag = optional(z.boolean());
const text = optional(z.string());
const texts = optional(z.array(z.string()));

const optionsSchema = z.object({
  allowJs: flag,
  checkJs: flag,
  module: text,
  moduleResolution: text,
  baseUrl: text,
  paths: optional(z.record(z.string(), z.array(z.string()).catch([]))),
  rootDir: text,
  rootDirs: texts,
  outDir: text,
  moduleSuffixes: texts,
  customConditions: texts,
  verbatimModuleSyntax: flag,
  preserveValueImports: flag,
  importsNotUsedAsValues: text,
  isolatedModules: flag,
  preserveConstEnums: flag,
  emitDecoratorMetadata: flag,
});
const configSchema = z.object({
  extends: optional(z.union([z.string(), z.array(z.string())])),
  compilerOptions: optional(optionsSchema),
  files: texts,
  include: texts,
  exclude: texts,
  references: optional(z.array(z.object({ path: z.string() }))),
});

/** Folders run from the tree's root. The targets in `paths` run from `baseUrl`, else from `pathsBase`. */
export type CompilerOptions = z.infer<typeof optionsSchema> & { pathsBase?: string };

interface Project {
  options: CompilerOptions;
  specs: FileSpecs;
}

/** Gives the options under which a file is compiled. */
export function openTsconfigs(
  sources: Sources,
  packages: Packages,
): (path: string) => Promise<CompilerOptions> {
  const read = memoize((path: string) =>
    sources.manifest(path, (json) => (hasContent(json) ? parseJson(json, configSchema, path) : {})),
  );
  // A base config may be generated or installed, and so be on disk without being in the tree.
  const exists = (path: string): boolean =>
    sources.files.has(path) || isFileOnDisk(resolve(sources.root, path));
  const configAt = (path: string): string | undefined =>
    [path, `${path}.json`, join(path, "tsconfig.json")].find(exists);

  async function findBase(written: string, folder: string): Promise<string | undefined> {
    if (written.startsWith(".")) return configAt(folderAt(folder, written));
    const { name, subpath } = splitSpecifier(written);
    const member = await packages.named(name, folder);
    const named = member
      ? [...mappedTargets(member, subpath), ...(subpath === "." ? [member.tsconfig ?? "."] : [])]
      : [];
    const places = [
      ...(member ? [...named, subpath].map((entry) => join(member.folder, entry)) : []),
      ...upFrom(folder).map((parent) => join(parent, "node_modules", name, subpath)),
    ];
    return places.map(configAt).find((path) => path?.endsWith(".json"));
  }

  /** `chain` runs from the config that was asked for to the one being read. */
  async function load(path: string, chain: string[] = [path]): Promise<Project> {
    const config = read(path) ?? {};
    const folder = dirname(path);
    const leaf = dirname(chain[0] ?? path);
    const place = (written: string): string =>
      written.startsWith(CONFIG_DIR)
        ? folderAt(leaf, `.${written.slice(CONFIG_DIR.length)}`)
        : folderAt(folder, written);

    let project: Project = { options: {}, specs: {} };
    for (const written of [config.extends ?? []].flat()) {
      const basePath = await findBase(written, folder);
      if (basePath === undefined || chain.includes(basePath)) continue;
      const base = await load(basePath, [...chain, basePath]);
      project = {
        options: { ...project.options, ...base.options },
        specs: { ...project.specs, ...base.specs },
      };
    }

    const own: CompilerOptions = { ...config.compilerOptions };
    for (const key of ["baseUrl", "rootDir", "outDir"] as const)
      if (own[key] !== undefined) own[key] = place(own[key]);
    if (own.rootDirs) own.rootDirs = own.rootDirs.map(place);
    if (own.paths) {
      const fromRoot = (target: string): string =>
        target.startsWith(CONFIG_DIR) ? `/${place(target)}` : target;
      own.paths = Object.fromEntries(
        Object.entries(own.paths).map(([alias, targets]) => [alias, targets.map(fromRoot)]),
      );
      own.pathsBase = folder;
    }
    const specs = { ...project.specs };
    for (const key of ["files", "include", "exclude"] as const)
      if (config[key]) specs[key] = config[key].map(place);
    return { options: { ...project.options, ...own }, specs };
  }

  const projectAt = memoize(async (path: string) => {
    const { options, specs } = await load(path);
    const exclude = specs.exclude ?? (options.outDir === undefined ? [] : [options.outDir]);
    const lists = fileTest({ ...specs, exclude }, dirname(path));
    const takesJavaScript = options.allowJs ?? options.checkJs ?? basename(path) === "jsconfig.json";
    return {
      options,
      owns: (file: string) => lists(file) && (takesJavaScript || !JAVASCRIPT.test(file)),
      surrounds: fileTest({ ...specs, exclude: [] }, dirname(path)),
    };
  });
  /** A folder's configs, then those that they refer to at any depth, as a Vite app's does to `tsconfig.app.json`. */
  const projectsIn = memoize((folder: string) => {
    const paths = new Set(
      CONFIG_NAMES.map((name) => join(folder, name)).filter((path) => sources.files.has(path)),
    );
    if (paths.size === 0 && sources.files.has(join(folder, SHARED_CONFIG)))
      paths.add(join(folder, SHARED_CONFIG));
    for (const path of paths) {
      for (const reference of read(path)?.references ?? []) {
        const found = configAt(folderAt(dirname(path), reference.path));
        if (found !== undefined) paths.add(found);
      }
    }
    return Promise.all([...paths].map(projectAt));
  });

  return memoize(async (path: string) => {
    let fallback: CompilerOptions | undefined;
    for (const folder of upFrom(dirname(path))) {
      // A base that others extend lists every file, and owns none that has a config of its own.
      if (fallback && !CONFIG_NAMES.some((name) => sources.files.has(join(folder, name)))) continue;
      const projects = await projectsIn(folder);
      const owner = projects.find(({ owns }) => owns(path));
      // A config further up that takes in everything does not know the aliases of one nearby.
      if (owner) return fallback?.paths && !owner.options.paths ? fallback : owner.options;
      // A file that no project lists, such as an excluded test, is still compiled when it is imported or run.
      const likely =
        projects.find(({ surrounds }) => surrounds(path)) ?? projects.find(({ options }) => options.paths);
      fallback ??= (likely ?? projects[0])?.options;
    }
    return fallback ?? {};
  });
}

/** The compiler takes a file that is blank, or all comments, for `{}`. */
const hasContent = (json: string): boolean => json.replace(/\/\/.*|\/\*[^]*?\*\//g, "").trim() !== "";

function isFileOnDisk(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
