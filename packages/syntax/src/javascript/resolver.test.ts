import { join } from "node:path";
import { relativeInside } from "@compass/core/internal";
import { tempFolder } from "@compass/testkit";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { targetsOf } from "../fixtures/trees.js";

const empty = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
const json = JSON.stringify;
const importing = (specifiers) => specifiers.map((specifier) => `import "${specifier}";`).join("\n");
const resolved = (from, specifiers, files) => targetsOf(from, { ...files, [from]: importing(specifiers) });

test("specifiers lead where the compiler's own resolver says", async () => {
  const files = {
    ...empty(
      "src/index.ts src/app.ts src/app/index.ts src/app/a.ts src/app/a.js src/app/b.tsx src/app/c.mts src/app/user.service.ts",
    ),
    ...empty(
      "src/app/react.ts src/app/only.d.ts src/app/p.ios.ts src/app/p.ts src/app/nested/entry.ts src/ui/x.ts src/x.ts fallback/y.ts",
    ),
    "src/app/nested/package.json": json({ main: "entry.js" }),
    "package.json": json({
      name: "self",
      exports: { ".": "./src/index.ts", "./ui/*": { import: "./src/ui/*.ts" } },
      imports: { "#x": "./src/x.js", "#ui/*": "./src/ui/*.js" },
    }),
    "config/base.json": `{ // shared
      "compilerOptions": { "baseUrl": "..", "paths": {
        "a/*": ["src/*", "fallback/*"], "a/deep/*": ["src/ui/*"], "exact": ["src/x.ts"], "here/*": ["\${configDir}/src/*"], "*.view": ["src/ui/*"],
      } } }`,
    "tsconfig.json": json({
      extends: ["./config/base"],
      compilerOptions: { module: "esnext", moduleResolution: "bundler", moduleSuffixes: [".ios", ""] },
    }),
  };
  const specifiers = [
    ...". ./ .. ../ ../app ../app/ ./a ./a.js ./b.js ./b.jsx ./c.mjs ./user.service ./only ./only.js ./p ./nested ./none".split(
      " ",
    ),
    ..."react a/x a/y a/deep/x exact here/x x.view src/x self self/ui/x self/x #x #ui/x #none node:fs".split(
      " ",
    ),
  ];
  const root = tempFolder(files);
  const { options } = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, ts.sys);
  const expected = specifiers.map((specifier) => {
    const { resolvedModule } = ts.resolveModuleName(
      specifier,
      join(root, "src/app/main.ts"),
      options,
      ts.sys,
    );
    return [specifier, resolvedModule ? relativeInside(root, resolvedModule.resolvedFileName) : ""];
  });
  const targets = await resolved("src/app/main.ts", specifiers, files);
  expect(specifiers.map((specifier, index) => [specifier, targets[index]])).toEqual(expected);
});

test("code wins over its declaration, and JavaScript over TypeScript when JavaScript asks", async () => {
  const files = empty("a.js a.d.ts b.js b.ts c.vue d.svelte.ts");
  expect(await resolved("main.ts", ["./a", "./a.js", "./c", "./d.svelte"], files)).toEqual([
    "a.js",
    "a.js",
    "c.vue",
    "d.svelte.ts",
  ]);
  expect(await resolved("main.js", ["./b", "./b.js"], files)).toEqual(["b.js", "b.js"]);
});

describe("tsconfig", () => {
  const paths = (target) => ({ compilerOptions: { paths: { "x/*": [target] } } });

  test.each([
    [
      "the nearest one applies",
      { "tsconfig.json": json(paths("./other/*")), "web/jsconfig.json": json(paths("./*")) },
    ],
    [
      "a missing base loses nothing else",
      { "web/tsconfig.json": json({ extends: ["@gone/config", "./gone"], ...paths("./*") }) },
    ],
    [
      "paths run from the config that has them",
      { "base.json": json(paths("./web/*")), "web/tsconfig.json": json({ extends: "../base.json" }) },
    ],
    [
      "a loop of bases ends",
      {
        "tsconfig.json": json({ extends: "./b" }),
        "b.json": json({ extends: "./tsconfig", ...paths("./web/*") }),
      },
    ],
    [
      "the reference that covers the file applies",
      {
        "tsconfig.json": json({ files: [], references: [{ path: "./node.json" }, { path: "./app.json" }] }),
        "node.json": json({ include: ["vite.config.*"], ...paths("./other/*") }),
        "app.json": json({ include: ["web/**/*.ts"], ...paths("./web/*") }),
      },
    ],
    [
      "a base may be a workspace package that is not installed",
      {
        "package.json": json({ workspaces: ["config"] }),
        "config/package.json": json({ name: "@x/config" }),
        "config/tsconfig.json": json(paths("${configDir}/*")),
        "web/tsconfig.json": json({ extends: "@x/config" }),
      },
    ],
  ])("%s", async (_, configs) => {
    expect(await resolved("web/main.ts", ["x/a"], { ...empty("web/a.ts other/a.ts"), ...configs })).toEqual([
      "web/a.ts",
    ]);
  });

  test("rootDirs lays folders over each other", async () => {
    const files = {
      "tsconfig.json": json({ compilerOptions: { rootDirs: ["src", "gen"] } }),
      "gen/a/made.ts": "",
    };
    expect(await resolved("src/a/main.ts", ["./made"], files)).toEqual(["gen/a/made.ts"]);
  });

  test("the aliases that frameworks set for themselves need no config", async () => {
    const files = { "web/package.json": "{}", "web/tsconfig.json": "// empty", ...empty("web/src/lib/a.ts") };
    expect(await resolved("web/src/main.ts", ["$lib/a", "@/lib/a"], files)).toEqual([
      "web/src/lib/a.ts",
      "web/src/lib/a.ts",
    ]);
  });
});

describe("workspaces, with nothing installed or built", () => {
  const library = (manifest) => ({
    "packages/app/package.json": "{}",
    "packages/lib/package.json": json({ name: "@x/lib", ...manifest }),
    ...empty("packages/lib/src/index.ts packages/lib/src/deep.ts"),
  });
  const npm = { "package.json": json({ workspaces: ["packages/*"] }) };
  const fromApp = (specifier, files) => resolved("packages/app/main.ts", [specifier], files);

  test.each([
    npm,
    { "package.json": json({ workspaces: { packages: ["./packages/**"] } }) },
    { "pnpm-workspace.yaml": "packages:\n  - 'packages/*' # all\n" },
    { "lerna.json": json({ packages: ["packages/*"] }) },
    { "packages/app/package.json": json({ dependencies: { "@x/lib": "file:../lib" } }) },
  ])("a package is found through %j", async (listing) => {
    expect(await fromApp("@x/lib", { ...library({}), ...listing })).toEqual(["packages/lib/src/index.ts"]);
  });

  test.each([
    ["@x/lib", { main: "dist/cjs/deep.js" }, "deep"],
    ["@x/lib", { exports: "./dist/lib.bundle.js" }, "index"],
    ["@x/lib", { exports: { types: "./dist/index.d.ts", require: "./lib/deep.cjs" } }, "deep"],
    ["@x/lib/a", { exports: { "./a": { import: { default: "./build/deep.mjs" } } } }, "deep"],
    ["@x/lib/deep", { exports: { "./*": "./dist/*.js" } }, "deep"],
    ["@x/lib/dist/deep", {}, "deep"],
  ])("%s with %j leads to the source", async (specifier, manifest, name) => {
    expect(await fromApp(specifier, { ...npm, ...library(manifest) })).toEqual([
      `packages/lib/src/${name}.ts`,
    ]);
  });

  test("outDir is mapped back to rootDir", async () => {
    const build = {
      "packages/lib/tsconfig.json": json({ compilerOptions: { outDir: "made", rootDir: "code" } }),
      "packages/lib/code/a.ts": "",
    };
    expect(await fromApp("@x/lib", { ...npm, ...library({ main: "made/a.js" }), ...build })).toEqual([
      "packages/lib/code/a.ts",
    ]);
  });

  test.each([
    {},
    { "pnpm-workspace.yaml": "packages: ['packages/*', '!packages/lib']" },
    { ...npm, "packages/app/package.json": json({ dependencies: { "@x/lib": "npm:other@1" } }) },
  ])("a namesake is not taken for the dependency, given %j", async (listing) => {
    expect(await fromApp("@x/lib", { ...library({}), ...listing })).toEqual([""]);
  });
});

describe("the project that owns a file", () => {
  const aliased = (config, folder) =>
    json({ ...config, compilerOptions: { paths: { "x/*": [`./${folder}/*`] } } });
  const referring = (...paths) => json({ files: [], references: paths.map((path) => ({ path })) });
  const solution = {
    "tsconfig.json": referring("./first.json", "./app.json"),
    "app.json": aliased({ include: ["web"] }, "web"),
  };

  test.each([
    [
      "is not one whose pattern only starts alike",
      { ...solution, "first.json": aliased({ include: ["*.config.ts"] }, "other") },
    ],
    ["is not one that excludes it", { ...solution, "first.json": aliased({ exclude: ["web"] }, "other") }],
    [
      "takes `exclude` from a base and `include` from itself",
      {
        ...solution,
        "base.json": json({ exclude: ["web"] }),
        "first.json": aliased({ extends: "./base", include: ["**/*"] }, "other"),
      },
    ],
    [
      "may be referred to through another",
      { ...solution, "tsconfig.json": referring("./first.json"), "first.json": referring("./app.json", ".") },
    ],
    [
      "may stand above a nearer config",
      { "tsconfig.json": aliased({}, "web"), "web/tsconfig.json": json({ include: ["scripts"] }) },
    ],
    [
      "may list only its entry point",
      { "tsconfig.json": referring("./app.json"), "app.json": aliased({ files: ["entry.ts"] }, "web") },
    ],
  ])("%s", async (_, configs) => {
    expect(await resolved("web/main.ts", ["x/a"], { ...empty("web/a.ts other/a.ts"), ...configs })).toEqual([
      "web/a.ts",
    ]);
  });
});

test.each([
  ["/src/a.js", { "web/index.html": "" }],
  ["/a.js", { "web/vite.config.js": `export default { root: "src" };` }],
  [
    "at/a",
    {
      "web/vite.config.ts": `export default defineConfig({ resolve: { alias: { at: fileURLToPath(new URL("./src", import.meta.url)) } } });`,
    },
  ],
  [
    "at/a",
    {
      "web/vite.config.js": `const src = resolve(__dirname, "src"); export default { resolve: { alias: [{ find: "at", replacement: src }] } };`,
    },
  ],
  [
    "at",
    {
      "web/webpack.config.js": `const path = require("path"); module.exports = { resolve: { alias: { at$: path.join(__dirname, "src", "a.js") } } };`,
    },
  ],
  ["~~/src/a", { "web/nuxt.config.ts": "export default defineNuxtConfig({});" }],
  [
    "~/a",
    { "web/nuxt.config.ts": `export default defineNuxtConfig({ srcDir: "src/" });`, "web/app/a.js": "" },
  ],
  ["at/a.js", { "web/deno.jsonc": `{ "imports": { "at/": "./src/" } } // map` }],
  [
    "at",
    {
      "deno.json": json({ importMap: "web/map.json" }),
      "web/map.json": json({ imports: { at: "./src/a.js" } }),
    },
  ],
  [
    "@x/web",
    {
      "deno.json": json({ workspace: ["web"] }),
      "web/deno.json": json({ name: "@x/web", exports: "./src/a.js" }),
    },
  ],
])("%s is found through %j", async (specifier, configs) => {
  expect(await resolved("web/src/main.js", [specifier], { "web/src/a.js": "", ...configs })).toEqual([
    "web/src/a.js",
  ]);
});

test("Vite and Node each try extensions in their own order", async () => {
  const files = empty("a.mjs a.js b.ts b/index.js");
  expect(await resolved("main.js", ["./a", "./b"], files)).toEqual(["a.js", "b/index.js"]);
  expect(await resolved("main.js", ["./a", "./b"], { ...files, "vite.config.js": "" })).toEqual([
    "a.mjs",
    "b.ts",
  ]);
});

const NPM = { "package.json": json({ workspaces: ["*"] }) };
const PNPM = { "pnpm-workspace.yaml": "packages: ['*']" };

test.each([
  ["events", "*", NPM, false],
  ["lib", "^2.0.0", NPM, true],
  ["lib", "^1.0.0", NPM, false],
  ["lib", "github:someone/lib", NPM, false],
  ["lib", "workspace:^", PNPM, true],
  ["lib", "^2.0.0", PNPM, false],
  ["lib", "^2.0.0", { ...PNPM, ".npmrc": "link-workspace-packages=true" }, true],
])("%s at %s, given %j, is the workspace's 2.1.0: %s", async (name, range, listing, isLinked) => {
  const files = {
    ...listing,
    "app/package.json": json({ dependencies: { [name]: range } }),
    "lib/package.json": json({ name, version: "2.1.0" }),
    "lib/index.js": "",
  };
  expect(await resolved("app/main.js", [name], files)).toEqual([isLinked ? "lib/index.js" : ""]);
});
