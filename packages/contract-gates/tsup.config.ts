import { defineConfig, type Options } from "tsup";
import { bundledLicences } from "../../scripts/bundled-licences.js";
import { directImports } from "../../scripts/direct-imports.js";
import { entriesOf } from "../../scripts/entries.js";
import { quickStart } from "../../scripts/quick-start.js";

// Everything is bundled, so that the package installs alone.
const shared: Options = {
  target: "node20",
  // @compass/git lists a folder that is no repository with it, which no gate asks for.
  external: ["globby"],
  esbuildOptions(options, { format }) {
    options.conditions = ["@compass/source"];
    // The bin runs its bundle as a script, which has `require` and no `import()`.
    if (format === "cjs") options.supported = { "dynamic-import": false };
    options.chunkNames = "chunks/[name]-[hash]";
  },
};

export default defineConfig([
  {
    ...shared,
    entry: entriesOf(),
    format: "esm",
    esbuildPlugins: [directImports, bundledLicences()],
    clean: ["!**/*.cjs", "!*.d.ts"],
    shims: true,
    // Bundled CommonJS still calls `require` for Node's own modules; `shims` gives it `__filename`.
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
  },
  // One CommonJS file starts sooner than Node's loader for ES modules does.
  {
    ...shared,
    entry: { "compass-gates": "src/compass-gates.ts", main: "src/command-line/main.ts" },
    format: "cjs",
    minify: true,
    // For `import.meta.url`, from which @compass/git looks for nodegit where git is missing.
    shims: true,
    esbuildPlugins: [directImports, quickStart],
  },
]);
