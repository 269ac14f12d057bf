import { readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, writeFiles } from "@compass/testkit";
import { describe, expect, test } from "vitest";
import { languageOf, openSourceTree } from "./index.js";
import { cyclesIn, treeOf } from "./fixtures/trees.js";

const filesOf = async (tree) => (await tree.cycles()).groups.map((group) => group.files);

test("a file's language is told by its extension", () => {
  const languages = ["a.mts", "a.vue", "a.pyi", "a.go", "a.rs", "a.json", "go"].map(languageOf);
  expect(languages).toEqual(["javascript", "javascript", "python", "go", "rust", undefined, undefined]);
});

describe("cycles", () => {
  test("a group lists the load imports between its files and no others", async () => {
    const { groups } = await treeOf({
      "a.ts": `import type { T } from "./b";\nimport "./b";\nimport "./leaf";`,
      "b.ts": `\n\nimport "./a.js";\nimport "./b";`,
      "leaf.ts": "",
    }).cycles();
    expect(groups).toEqual([
      {
        files: ["a.ts", "b.ts"],
        edges: [
          { from: "a.ts", to: "b.ts", line: 2, specifier: "./b" },
          { from: "b.ts", to: "a.ts", line: 3, specifier: "./a.js" },
        ],
      },
    ]);
  });

  test("a file that imports itself is no cycle", async () => {
    expect(await cyclesIn({ "a.js": `export * as A from "./a.js";`, "b.py": "import b" })).toEqual([]);
  });

  test("`through` leaves out a cycle that is only reached, and opens nothing it does not reach", async () => {
    const tree = treeOf({
      "a.js": `import "./b"`,
      "b.js": `import "./c"`,
      "c.js": `import "./b"`,
      "broken.js": "(",
    });
    expect(await tree.cycles({ through: ["a.js", "gone.js", "README.md"] })).toEqual({
      groups: [],
      unparsed: [],
    });
  });

  test.each([
    ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("files saved with %s, under names with spaces and accents, read the same", async (_, save) => {
    const { groups } = await treeOf({
      "tsconfig.json": save(`{\n"compilerOptions": { "paths": { "x/*": ["./mes écrans/*"] } } }`),
      "mes écrans/à.ts": save(`// 한글 😀😀😀😀\nimport "x/b";`),
      "mes écrans/b.ts": save(`\nimport "./à";`),
      "é.py": save("# 😀\nimport b\n"),
      "b.py": save("\nimport é\n"),
    }).cycles();
    expect(groups.flatMap(({ edges }) => edges.map(({ line }) => line))).toEqual([2, 2, 2, 2]);
  });
});

describe("what cannot be read", () => {
  test.each([
    ["ts", `import { b } from "./b";\nconst = b;`, `import "./a";\nexport const b = 1;`],
    ["js", `const b = require("./b");\nfunction (`, `require("./a");`],
    ["mjs", `import "./b";\nimport { c d } from "c";`, `import "./a";`],
    ["jsx", `/* @flow */ import "./b";\nlet a: ?A = = 1;`, `import "./a";`],
    ["py", "import b\ndef f(:\n    pass\n", "import a\n"],
  ])(
    "a syntax error in a .%s file is reported with its line, and its imports still count",
    async (extension, a, b) => {
      const files = { [`a.${extension}`]: a, [`b.${extension}`]: b };
      expect(await treeOf(files).cycles()).toMatchObject({
        groups: [{ files: Object.keys(files) }],
        unparsed: [{ path: `a.${extension}`, line: 2, reason: expect.stringContaining("syntax error") }],
      });
    },
  );

  test.each([
    ["a.go", "package a\n\nfunc f() {\n\tx := := 1\n}\n", 4],
    ["a.rs", "fn f() {\n    let = ;\n}\n", 2],
    ["a.py", "def f():\n    x = = 1\n", 2],
    ["a.py", "x = 1\n    y = 2\n", 2],
    ["a.py", "x = 1\ndef f():\nreturn 1\n", 2],
    ["a.vue", "<template><p/></template>\n<script>\nlet = = 1\n</script>", 3],
  ])("an error in the body of %s is found, though it imports nothing", async (path, text, line) => {
    const tree = treeOf({ [path]: text });
    expect((await tree.cycles({ through: [path] })).unparsed).toMatchObject([{ path, line }]);
    expect(await tree.imports(path)).toMatchObject({ status: "unparsed", line });
  });

  test("binary, missing, misplaced and unknown files are each named with their cause", async () => {
    const root = tempFolder({ "video.ts": new Uint8Array([0x47, 0, 0, 1]), "folder.py/x": "" });
    symlinkSync(join(tempFolder({ "outside.js": "" }), "outside.js"), join(root, "link.js"));
    const tree = openSourceTree({ root, files: ["video.ts", "gone.go", "folder.py", "link.js"] });
    expect((await tree.cycles()).unparsed).toEqual([
      { path: "folder.py", reason: "this is not a regular file" },
      { path: "gone.go", reason: "no such file" },
      { path: "link.js", reason: `"link.js" leads outside the repository` },
      { path: "video.ts", reason: "this is not a text file" },
    ]);
    expect(await tree.comments("a.java")).toMatchObject({ status: "unparsed", path: "a.java" });
  });

  test("a broken manifest is reported, since it may hide a cycle", async () => {
    const { unparsed } = await treeOf({
      "tsconfig.json": `{\n"compilerOptions": {`,
      "a.ts": `import "x/b";`,
      "Cargo.toml": "[package",
      "src/lib.rs": "",
    }).cycles();
    expect(unparsed).toMatchObject([{ path: "Cargo.toml" }, { path: "tsconfig.json", line: 2 }]);
  });
});

test("an earlier commit is read from `contents`, with its deleted files and its own tsconfig", async () => {
  const root = tempFolder({ "a.ts": `import "./gone";`, "tsconfig.json": "{}" });
  const contents = new Map([
    ["gone.ts", `import "old/also-gone";`],
    ["also-gone.ts", `\uFEFFimport "./a";\r\n`],
    ["tsconfig.json", `{ "compilerOptions": { "paths": { "old/*": ["./*"] } } }`],
  ]);
  const tree = openSourceTree({ root, files: ["a.ts", ...contents.keys()], contents });
  expect(await filesOf(tree)).toEqual([["a.ts", "also-gone.ts", "gone.ts"]]);
});

describe("the cache", () => {
  const project = {
    "tsconfig.json": `{ "compilerOptions": { "paths": { "x": ["./b"] } } }`,
    "a.ts": `import "x";`,
    "b.ts": `import "./a";`,
    "c.py": "import d",
    "d.py": "import c",
  };
  const both = [
    ["a.ts", "b.ts"],
    ["c.py", "d.py"],
  ];

  async function warmed() {
    const [root, cacheDirectory] = [tempFolder(project), tempFolder()];
    async function run(files = Object.keys(project)) {
      const tree = openSourceTree({ root, files, cacheDirectory });
      const groups = await filesOf(tree);
      await tree.save();
      return groups;
    }
    await run();
    return { root, run, cacheFiles: readdirSync(cacheDirectory).map((name) => join(cacheDirectory, name)) };
  }

  test("a second run gives the same answer with nothing new to write", async () => {
    const { run, cacheFiles } = await warmed();
    // A file's stamp is kept only once the file is some milliseconds old, so either run may write the stamps.
    const facts = cacheFiles.filter((path) => !path.endsWith("syntax-keys.json"));
    const written = () => facts.map((path) => statSync(path).mtimeMs);
    const before = written();
    expect(before).not.toEqual([]);
    expect(await run()).toEqual(both);
    expect(written()).toEqual(before);
  });

  test("an edit to a file, to tsconfig or to the file list is seen at once", async () => {
    const { root, run } = await warmed();
    expect(await run(["tsconfig.json", "a.ts", "b.ts", "c.py"])).toEqual([["a.ts", "b.ts"]]);
    writeFiles(root, { "tsconfig.json": "{}", "d.py": "import e" });
    expect(await run()).toEqual([]);
  });

  test("a damaged cache is rebuilt", async () => {
    const { run, cacheFiles } = await warmed();
    for (const path of cacheFiles) writeFileSync(path, "0\n[");
    expect(await run()).toEqual(both);
    expect(cacheFiles.filter((path) => statSync(path).size <= 3)).toEqual([]);
  });
});

test.each([
  [
    "a.tsx",
    "#!/bin/x\nconst a = ['// no', `/* no */`, /\\/* no/, <p>// no é😀</p>];\n/* yes\n*/ // too",
    [
      [3, "/* yes\n*/"],
      [4, "// too"],
    ],
  ],
  ["a.py", `"""\n# no\n"""\nx = "# no"  # yes`, [[4, "# yes"]]],
  [
    "a.go",
    "package a\nvar s = `// no` // yes\nvar p = new(1 + 2) /* new(too) */",
    [
      [2, "// yes"],
      [3, "/* new(too) */"],
    ],
  ],
  [
    "a.rs",
    `const S: &str = r#"// no"#;\n/// yes\n/* a /* b */ c */ fn f() {}`,
    [
      [2, "/// yes"],
      [3, "/* a /* b */ c */"],
    ],
  ],
  [
    "a.vue",
    `<template><p title="<!-- no -->">// no</p>\n<!-- yes --></template>\n<script>\n"<!-- no -->" // too\n</script>\n<style>a { b: url(//no) } /* also */</style>`,
    [
      [2, "<!-- yes -->"],
      [4, "// too"],
      [6, "/* also */"],
    ],
  ],
  ["a.svelte", `<p>{"<!-- no -->"}</p>\n<!-- yes -->`, [[2, "<!-- yes -->"]]],
  [
    "flow.js",
    "// @flow\nfunction f(a: ?string) {} // yes",
    [
      [1, "// @flow"],
      [2, "// yes"],
    ],
  ],
])("the comments of %s are told from text that only looks like one", async (path, text, expected) => {
  const { items } = await treeOf({ [path]: text }).comments(path);
  expect(items.map((comment) => [comment.line, comment.text])).toEqual(expected);
});
