import type { LanguageReader, Reading } from "../language-reader.js";
import { languageOf } from "../languages.js";
import type { Sources } from "../sources.js";
import type { Import } from "../types.js";
import { survivesEmit, type Modules } from "./erasure.js";
import { readModule } from "./module-facts.js";
import { openPackages } from "./packages.js";
import { createResolver } from "./resolver.js";
import { readComments, readSurface } from "./surface.js";
import type { Request } from "./top-level.js";
import { openTsconfigs } from "./tsconfig.js";

// With one of these a bundler hands over the file's text or address, and does not run it.
const ASSET_QUERY = /[?&](?:raw|url|inline|worker|sharedworker)\b/;

export function openReader(sources: Sources): LanguageReader {
  const packages = openPackages(sources);
  const optionsOf = openTsconfigs(sources, packages);
  const resolver = createResolver(sources, packages, optionsOf);
  const modules: Modules = {
    resolve: (specifier, from) => resolver.resolve(specifier, from),
    surfaceOf: sources.facts(
      "javascript-surface",
      { items: [], isExact: true, hasConstEnum: false },
      readSurface,
    ),
    factsOf: sources.facts("javascript-module", { items: [], exports: [] }, readModule),
  };

  async function kindOf(request: Request, path: string, target: string | undefined): Promise<Import["kind"]> {
    if (ASSET_QUERY.test(request.specifier)) return "lazy";
    if (request.kind !== "erasable") return request.kind;
    const code = target !== undefined && languageOf(target) === "javascript" ? target : undefined;
    return (await survivesEmit(request.bindings, code, await optionsOf(path), modules)) ? "load" : "type";
  }

  async function link(
    path: string,
    { items, fault }: Reading<Request>,
    among?: ReadonlySet<string>,
  ): Promise<Reading<Import>> {
    const imports: Import[] = [];
    for (const request of items) {
      const { specifier, line } = request;
      const target = await modules.resolve(specifier, path);
      if (among && (target === undefined || !among.has(target))) continue;
      imports.push({
        specifier,
        line,
        kind: await kindOf(request, path, target),
        targets: target ? [target] : [],
        ...(!target && (await resolver.looksLocal(specifier, path)) && { isUnresolved: true }),
      });
    }
    return { items: imports, fault };
  }

  async function skim(path: string): Promise<Reading<Import>> {
    const { items, fault } = await modules.surfaceOf(path);
    return link(path, { items: items.map((item) => ({ ...item, kind: "load" })), fault });
  }

  return {
    imports: async (path) => link(path, await modules.factsOf(path)),
    comments: sources.facts("javascript-comments", { items: [] }, readComments),
    check: async (path) => (await modules.surfaceOf(path)).fault,
    skim,
    confirm: async (path, among) =>
      (await modules.surfaceOf(path)).isExact ? skim(path) : link(path, await modules.factsOf(path), among),
  };
}
