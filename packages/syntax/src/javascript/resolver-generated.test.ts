import { join } from "node:path";
import { relativeInside } from "@compass/core/internal";
import { tempFolder } from "@compass/testkit";
import * as fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { openSourceTree } from "../source-tree.js";
import { fileTest } from "./tsconfig-files.js";

const RUNS = { seed: 1, numRuns: 150 };
const json = JSON.stringify;
const words = (list) => list.split(" ");
const product = (heads, tails) => words(heads).flatMap((head) => words(tails).map((tail) => head + tail));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const configOf = (root, path) => ts.getParsedCommandLineOfConfigFile(join(root, path), {}, ts.sys);

test("in generated projects, an import leads to the file that the compiler finds", async () => {
  const targets = fc.shuffledSubarray(words("./src/* ./lib/* ../lib/* ./* ./src/a/*"), { minLength: 1 });
  const options = fc.record({
    baseUrl: maybe(fc.constantFrom(".", "..", "./src", "${configDir}/lib")),
    paths: maybe(fc.record({ "x/*": targets, "*": targets, "x/a/*": targets }, { requiredKeys: [] })),
    moduleResolution: maybe(fc.constantFrom("node10", "bundler", "nodenext")),
    moduleSuffixes: maybe(fc.constant([".ios", ""])),
    rootDirs: maybe(fc.constant(["${configDir}/src", "${configDir}/lib"])),
  });
  const sources = product(
    "src/a src/a/index src/a/b src/b lib/a lib/b lib/b/index",
    ".ts .tsx .js .jsx .mts .ios.ts",
  );
  const specifiers = [...product("./a ./b ../lib/b x/a x/b x/a/b a b src/b", " .js .jsx .mjs"), "./a/"];

  await fc.assert(
    fc.asyncProperty(fc.subarray(sources), options, options, options, async (present, first, second, own) => {
      const files = {
        ...Object.fromEntries(present.map((path) => [path, ""])),
        "config/first.json": json({ compilerOptions: first }),
        "second.json": json({ compilerOptions: second }),
        "tsconfig.json": json({ extends: ["./config/first", "./second.json"], compilerOptions: own }),
        "src/main.ts": specifiers.map((specifier) => `import "${specifier}";`).join("\n"),
      };
      const root = tempFolder(files);
      const compiled = configOf(root, "tsconfig.json").options;
      const { items } = await openSourceTree({ root, files: Object.keys(files) }).imports("src/main.ts");
      for (const { specifier, targets: found } of items) {
        const { resolvedModule } = ts.resolveModuleName(
          specifier,
          join(root, "src/main.ts"),
          compiled,
          ts.sys,
        );
        const expected = resolvedModule ? [relativeInside(root, resolvedModule.resolvedFileName)] : [];
        // Where the compiler finds nothing, a bundler may still be set to try `.mts`.
        const known = found.filter((path) => resolvedModule || !path.endsWith(".mts"));
        expect([specifier, known]).toEqual([specifier, expected]);
      }
    }),
    RUNS,
  );
});

test("a config lists the files that the compiler says it does", () => {
  const sources = product(
    " src/ src/deep/ src/[id]/ src/.hidden/ test/",
    "a.ts ab.tsx a.config.ts a.test.ts",
  );
  const patterns = fc.subarray(
    words(
      ". src src/* src/**/* **/*.test.ts *.config.ts src/*/a.ts src/[id] src/a?.tsx **/deep test/a.ts src/.hidden/* s*",
    ),
    { maxLength: 3 },
  );
  const root = tempFolder(Object.fromEntries(sources.map((path) => [path, ""])));
  const specs = fc.record({
    files: maybe(fc.subarray(sources, { maxLength: 2 })),
    include: maybe(patterns),
    exclude: maybe(patterns),
  });
  fc.assert(
    fc.property(specs, (config) => {
      const { fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
      expect(sources.filter(fileTest(config, ".")).toSorted()).toEqual(
        fileNames.map((path) => relativeInside(root, path)).toSorted(),
      );
    }),
    RUNS,
  );
});
