// Some dependencies build tables when they are imported, which most runs never use. Together that was a third of a
// command's start-up, so a bundle defers each.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const PLAIN_ASSERT = `const check = (holds, message) => { if (!holds) throw new Error(message ?? "An assertion of yargs failed."); };
export const strictEqual = (a, b, message) => check(Object.is(a, b), message);
export const notStrictEqual = (a, b, message) => check(!Object.is(a, b), message);`;

const STAND_INS = [
  // The help is Compass's own text, in which each character takes one column.
  {
    module: "string-width",
    for: /node_modules[\\/](?:yargs|cliui|wrap-ansi)[\\/]/,
    code: "export default (text) => text.length;",
  },
  { module: "assert", for: /node_modules[\\/]yargs[\\/]/, code: PLAIN_ASSERT },
  {
    module: "entities",
    for: /node_modules[\\/]markdown-it[\\/]/,
    code: 'export const decodeHTMLStrict = (text) => require("entities").decodeHTMLStrict(text);',
  },
];

const REWRITES = [
  {
    file: /fast-wrap-ansi[\\/]lib[\\/]main\.js$/,
    from: "new Intl.Segmenter()",
    to: "{ segment(text) { return (this.made ??= new Intl.Segmenter()).segment(text); } }",
  },
  // yargs lays out a command's help on every run, in case it is asked for after a failure. Compass never does.
  { file: /yargs[\\/]build[\\/]lib[\\/]command\.js$/, from: ".cacheHelpMessage()", to: "" },
];

export const quickStart: Plugin = {
  name: "quick-start",
  setup(build) {
    for (const { module, for: importers, code } of STAND_INS) {
      const filter = new RegExp(`^${module}$`);
      build.onResolve({ filter }, ({ path, importer }) =>
        importers.test(importer)
          ? { path, namespace: "quick-start", pluginData: dirname(importer) }
          : undefined,
      );
      build.onLoad({ filter, namespace: "quick-start" }, ({ pluginData }) => ({
        contents: code,
        resolveDir: pluginData,
      }));
    }
    for (const { file, from, to } of REWRITES)
      build.onLoad({ filter: file }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(from, to),
      }));
  },
};
