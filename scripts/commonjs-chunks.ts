// esbuild splits only ES modules into chunks, and Node can keep the compiled code only of a script. So each chunk is
// turned into CommonJS, for `requireBundle`.
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const FILE_URL = 'const importMetaUrl = require("node:url").pathToFileURL(__filename).href;';
const LATE_IMPORT = /\bimport\(("[^"]+")\)/g;

/** `outside`: the packages that are not bundled. Some are ES modules, so a late import of one stays an import. */
export const commonJsChunks = (outside: readonly string[] = []): Plugin => ({
  name: "commonjs-chunks",
  setup(build) {
    build.onEnd(async ({ outputFiles = [] }) => {
      const converting = outputFiles.map(async (file) => {
        const source = file.text.replace(LATE_IMPORT, (call, name: string) =>
          outside.includes(JSON.parse(name)) ? `importOutside(${name})` : call,
        );
        const { code } = await build.esbuild.transform(source, {
          format: "cjs",
          target: "node20",
          minify: build.initialOptions.minify,
          supported: { "dynamic-import": false },
          define: { "import.meta.url": "importMetaUrl" },
          banner: `"use strict";${source.includes("import.meta.url") ? FILE_URL : ""}`,
        });
        file.contents = Buffer.from(code);
      });
      await Promise.all(converting);
    });
  },
});
