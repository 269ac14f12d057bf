// https://vite.dev/config/shared-options#resolve-alias, https://nuxt.com/docs/api/nuxt-config#alias,
// https://svelte.dev/docs/kit/configuration#alias, https://webpack.js.org/configuration/resolve/#resolvealias
import type { Node, Program } from "oxc-parser";
import type { Fault } from "../language-reader.js";
import { memoize } from "@compass/core/internal";
import type { Sources } from "../sources.js";
import { basename, dirname, folderAt, join } from "../tree-paths.js";
import { parseScript } from "./parser.js";

/** As in tsconfig's `paths`, with targets from the tree's root. */
export type Aliases = Record<string, string[]>;

export interface Bundler {
  aliases: Aliases;
  /** What `/src/a.js` runs from. */
  root: string;
  isVite: boolean;
}

/** What a config spells out, with paths from its own folder. It is never run, so what it computes is not seen. */
interface Written {
  aliases: [name: string, path: string][];
  root?: string;
  fault?: Fault;
}

const CONFIG = /^(vite|vitest|nuxt|svelte|astro|webpack)\.config\.[cm]?[jt]s$/;

/** Gives what the nearest bundler's config sets for a folder. */
export function openBundlers(sources: Sources): (folder: string) => Promise<Bundler | undefined> {
  const read = sources.facts<Written>("javascript-bundler", { aliases: [] }, async (code) => {
    return (await parseScript({ code, lang: "ts" }, "whole", ({ program }) => writtenIn(program))).value;
  });

  const bundlerOf = memoize(async (folder: string): Promise<Bundler | undefined> => {
    const configs = sources.filesIn(folder).filter((path) => CONFIG.test(basename(path)));
    if (configs.length === 0) return folder === "." ? undefined : bundlerOf(dirname(folder));

    const bundler: Bundler = { aliases: {}, root: folder, isVite: false };
    // Vite's own config sorts before Vitest's, and the first to name an alias keeps it.
    for (const path of configs) {
      const tool = basename(path).split(".")[0];
      const { aliases, root } = await read(path);
      const places = aliases.map(([name, to]): [string, string[]] => [name, [folderAt(folder, to)]]);
      if (tool === "nuxt") {
        const source = root === undefined ? [join(folder, "app"), folder] : [folderAt(folder, root)];
        places.push(
          ["~", source],
          ["@", source],
          ["~~", [folder]],
          ["@@", [folder]],
          ["#shared", [join(folder, "shared")]],
        );
      }
      for (const [written, targets] of places) {
        const name = written.replace(/\/\*?$|(?<=.)\$$/, "");
        bundler.aliases[name] ??= targets;
        if (!written.endsWith("$"))
          bundler.aliases[`${name}/*`] ??= targets.map((to) => `${to.replace(/\/\*$/, "")}/*`);
      }
      if (tool === "vite" && root !== undefined) bundler.root = folderAt(folder, root);
      bundler.isVite ||= tool !== "webpack" && tool !== "vitest";
    }
    return bundler;
  });
  return bundlerOf;
}

function* nodesIn(value: unknown): Generator<Node> {
  if (typeof value !== "object" || value === null) return;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- all that has a `type` in a syntax tree is a node
  if ("type" in value) yield value as Node;
  for (const inner of Object.values(value)) yield* nodesIn(inner);
}

function writtenIn(program: Program): Written {
  const nodes = [...nodesIn(program)];
  const constants = new Map<string, Node>();
  for (const node of nodes)
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init)
      constants.set(node.id.name, node.init);

  const fieldsOf = (written: Node | null): [string, Node][] => {
    const node = written?.type === "Identifier" ? constants.get(written.name) : written;
    return (node?.type === "ObjectExpression" ? node.properties : []).flatMap((field): [string, Node][] => {
      if (field.type !== "Property" || field.computed) return [];
      const { key, value } = field;
      return key.type === "Identifier"
        ? [[key.name, value]]
        : key.type === "Literal"
          ? [[String(key.value), value]]
          : [];
    });
  };
  /** However a path is put together, it is its strings in order: `resolve(__dirname, "src")`, `new URL("./src", …)`. */
  const stringsOf = (node: Node, seen: readonly Node[] = []): string[] =>
    [...nodesIn(node.type === "CallExpression" ? node.arguments : node)].flatMap((part) => {
      if (part.type === "Literal") return typeof part.value === "string" ? part.value : [];
      if (part.type === "TemplateElement") return part.value.raw;
      const value = part.type === "Identifier" ? constants.get(part.name) : undefined;
      return value && !seen.includes(value) && !isRequire(value) ? stringsOf(value, [...seen, value]) : [];
    });
  const pathOf = (node: Node): string => join(".", ...stringsOf(node));

  const aliasesIn = (written: Node): Written["aliases"] => {
    const node = written.type === "Identifier" ? constants.get(written.name) : written;
    if (node?.type !== "ArrayExpression") return fieldsOf(written).map(([name, to]) => [name, pathOf(to)]);
    return node.elements.flatMap((element): Written["aliases"] => {
      const { find, replacement } = Object.fromEntries(fieldsOf(element));
      return find?.type === "Literal" && typeof find.value === "string" && replacement
        ? [[find.value, pathOf(replacement)]]
        : [];
    });
  };
  const fields = nodes.filter(({ type }) => type === "ObjectExpression").flatMap(fieldsOf);
  const root = fields.find(([name]) => name === "root" || name === "srcDir")?.[1];
  return {
    aliases: fields.flatMap(([name, value]) => (name === "alias" ? aliasesIn(value) : [])),
    root: root && pathOf(root),
  };
}

const isRequire = (node: Node): boolean =>
  node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require";
