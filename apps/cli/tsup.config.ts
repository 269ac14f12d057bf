import { writeFile } from "node:fs/promises";
import { build, defineConfig, type Options } from "tsup";
import { buildPlugin } from "../hooks/build.js";
import { bundledLicences } from "../../scripts/bundled-licences.js";
import { commonJsChunks } from "../../scripts/commonjs-chunks.js";
import { directImports } from "../../scripts/direct-imports.js";
import { quickStart } from "../../scripts/quick-start.js";
import manifest from "./package.json" with { type: "json" };

const shared: Options = {
  format: "esm",
  target: "node20",
  esbuildOptions(options) {
    options.conditions = ["@compass/source"];
    options.chunkNames = "chunks/[name]-[hash]";
  },
};

/** The bin only loads the program. As CommonJS it spares Node the start of its loader for ES modules. */
const bin: Options = {
  ...shared,
  entry: ["src/compass.ts"],
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  esbuildPlugins: [directImports],
};

// Everything is bundled, which halves start-up, except the `dependencies`: native code, WebAssembly and word lists.
export default defineConfig({
  ...shared,
  entry: ["src/program.ts"],
  outExtension: () => ({ js: ".cjs" }),
  clean: true,
  esbuildPlugins: [
    directImports,
    quickStart,
    bundledLicences(),
    commonJsChunks(Object.keys(manifest.dependencies)),
  ],
  async onSuccess() {
    await build({ ...bin, config: false, silent: true });
    await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
    // `compass init` installs the hook and the skills from here.
    await buildPlugin("dist/plugin");
    await writeFile("dist/plugin/package.json", '{ "type": "module" }\n');
  },
});
