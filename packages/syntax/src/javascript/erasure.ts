// Which imports TypeScript leaves out of its output: https://www.typescriptlang.org/tsconfig/#verbatimModuleSyntax
import type { ModuleFacts } from "./module-facts.js";
import type { Resolver } from "./resolver.js";
import type { Surface } from "./surface.js";
import type { Binding, Origin } from "./top-level.js";
import type { CompilerOptions } from "./tsconfig.js";

type Meaning = Exclude<Origin["is"], "imported">;

export interface Modules {
  surfaceOf(path: string): Promise<Surface>;
  factsOf(path: string): Promise<ModuleFacts>;
  resolve: Resolver["resolve"];
}

/** Whether a statement that takes `bindings` from `target` is still there at run time. */
export async function survivesEmit(
  bindings: Binding[],
  target: string | undefined,
  options: CompilerOptions,
  modules: Modules,
): Promise<boolean> {
  if (options.verbatimModuleSyntax || (options.importsNotUsedAsValues ?? "remove") !== "remove") return true;

  for (const { name, isType, uses } of bindings) {
    const isUsed =
      options.preserveValueImports || uses.some((use) => use !== "metadata" || options.emitDecoratorMetadata);
    if (isType || !isUsed) continue;
    if (target === undefined) return true;
    // A name used as a value is one, so the other file is opened only if it may be an inlined enum.
    if (uses.includes("value") && !(await modules.surfaceOf(target)).hasConstEnum) return true;

    const meanings = await meaningsOf(name, target, modules, new Set());
    const keepsEnums = options.isolatedModules || (options.preserveConstEnums && uses.includes("export"));
    const isErased = (meaning: Meaning): boolean =>
      meaning === "type" || (meaning === "const enum" && !keepsEnums);
    if (meanings.length === 0 || !meanings.every(isErased)) return true;
  }
  return false;
}

/** What `path` exports as `name`, through any re-exports. Empty if that cannot be told. */
async function meaningsOf(
  name: string,
  path: string | undefined,
  modules: Modules,
  seen: Set<string>,
): Promise<Meaning[]> {
  if (name === "*") return ["value"];
  if (path === undefined || seen.has(`${name} ${path}`)) return [];
  seen.add(`${name} ${path}`);

  const { exports } = await modules.factsOf(path);
  const own = exports.filter(([exported]) => exported === name);
  const meanings: Meaning[] = [];
  for (const [exported, origin] of own.length > 0 ? own : exports.filter(([star]) => star === "*")) {
    if (origin.is === "imported") {
      const target = await modules.resolve(origin.specifier, path);
      const found = await meaningsOf(exported === "*" ? name : origin.name, target, modules, seen);
      meanings.push(...found);
      if (exported === "*" && found.length > 0) break;
    } else meanings.push(origin.is);
  }
  return meanings;
}
