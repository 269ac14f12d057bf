import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Options } from "tsup";
import { bundledLicences } from "../../scripts/bundled-licences.js";
import { directImports } from "../../scripts/direct-imports.js";

const PACKAGE_ROOT = fileURLToPath(new URL(".", import.meta.url));

/** What a Claude Code plugin holds beside `dist`. */
const PLUGIN_FOLDERS = [".claude-plugin", "hooks", "skills"];

/** The entry, and each module that it imports late. Every one becomes a file, which is read only if needed. */
const PARTS = [
  "compass-hook",
  "hook/respond",
  "actions/shell-actions",
  "guards/dialog",
  "guards/footprint",
  "guards/persons-flags",
  "state/read-build",
  "watch/watching",
  "watch/read-project",
  "watch/lessons",
];

/** The hook is CommonJS, since starting Node's module loader alone would use up its time. */
export const hookBuild = (outDir: string): Options => ({
  entry: {
    ...Object.fromEntries(PARTS.map((part) => [basename(part), join(PACKAGE_ROOT, "src", `${part}.ts`)])),
    decoder: createRequire(join(PACKAGE_ROOT, "../../packages/core/")).resolve(
      "@exodus/bytes/encoding-lite.js",
    ),
  },
  outDir,
  format: "cjs",
  target: "node20",
  minify: true,
  noExternal: [/^(?!oxc-parser|web-tree-sitter|\.\/[\w-]+\.cjs$)/],
  // These are reached through a package's index, and then dropped as unused.
  external: ["oxc-parser", "web-tree-sitter", "./decoder.cjs"],
  outExtension: () => ({ js: ".cjs" }),
  esbuildOptions(options) {
    options.conditions = ["@compass/source"];
    options.supported = { "dynamic-import": false };
    options.logOverride = { "empty-import-meta": "silent" };
  },
  esbuildPlugins: [
    directImports,
    bundledLicences(),
    {
      name: "parts",
      setup(bundler) {
        // The text decoder is a file of its own, read on its first call: most hooks decode nothing.
        bundler.onResolve({ filter: /^@exodus\/bytes\/encoding-lite/ }, ({ path }) => ({
          path,
          namespace: "late",
        }));
        bundler.onLoad({ filter: /./, namespace: "late" }, () => ({
          contents: `export const legacyHookDecode = (bytes) => require("./decoder.cjs").legacyHookDecode(bytes);`,
        }));
        bundler.onResolve({ filter: /^\./ }, ({ kind, path, importer }) =>
          kind === "dynamic-import" && importer.startsWith(join(PACKAGE_ROOT, "src"))
            ? { path: `./${basename(path, ".js")}.cjs`, external: true }
            : undefined,
        );
      },
    },
  ],
});

/** Builds the whole plugin into another package's folder. */
export async function buildPlugin(folder: string): Promise<void> {
  await build({ ...hookBuild(join(folder, "dist")), config: false, silent: true });
  for (const name of PLUGIN_FOLDERS)
    await cp(join(PACKAGE_ROOT, name), join(folder, name), { recursive: true });
}
