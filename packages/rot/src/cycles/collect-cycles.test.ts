import { tempFolder } from "@compass/testkit";
import { describe, expect, it } from "vitest";
import { lines, signalOf, signalOfWork } from "../fixtures/measure.js";

const loads = (...names) => names.map((name) => `import "./${name}";\n`).join("");

it("gives one cycle for each group, in order", async () => {
  const root = tempFolder({
    "z.ts": loads("y"),
    "y.ts": loads("z", "x"),
    "x.ts": loads("y"),
    "shop/__init__.py": "",
    "shop/cart.py": "import shop.item\n",
    "shop/item.py": "import shop.cart\n",
  });
  expect(await signalOf("cycles", root)).toMatchObject({
    severity: "SUSPICIOUS",
    cycles: [{ files: ["shop/cart.py", "shop/item.py"] }, { files: ["x.ts", "y.ts", "z.ts"] }],
  });
});

it("finds none among the modules of a Rust crate", async () => {
  const root = tempFolder({
    "Cargo.toml": '[package]\nname = "shop"\n',
    "src/lib.rs": "pub mod cart;\npub mod store;\n",
    "src/cart.rs": "use crate::store::Store;\npub struct Cart;\n",
    "src/store.rs": "use crate::cart::Cart;\npub struct Store;\n",
  });
  expect(await signalOf("cycles", root)).toMatchObject({ severity: "SAFE", cycles: [] });
});

it("follows imports through a generated file, cuts a written one, and leaves out a cycle that is all generated", async () => {
  const root = tempFolder({
    "client.ts": `// @generated\n${loads("http")}`,
    "http.ts": loads("client"),
    "m.ts": `// @generated\n${loads("n")}`,
    "n.ts": `// @generated\n${loads("m")}`,
  });
  expect((await signalOf("cycles", root)).cycles).toMatchObject([
    { files: ["client.ts", "http.ts"], cut: { from: "http.ts" } },
  ]);
});

describe("the work is blamed for", () => {
  it.each([
    ["closing a loop", { "a.ts": loads("b"), "b.ts": "" }, { "b.ts": loads("a") }, "b.ts>a.ts"],
    [
      "a new import inside an old tangle",
      { "a.ts": loads("b"), "b.ts": loads("a", "c"), "c.ts": loads("b") },
      { "c.ts": loads("b", "a") },
      "c.ts>a.ts",
    ],
    [
      "turning a type import into a value import",
      { "a.ts": `${loads("b")}export class A {}`, "b.ts": 'import { A } from "./a";\nexport let a: A;' },
      { "b.ts": 'import { A } from "./a";\nexport let a = new A();' },
      "b.ts>a.ts",
    ],
    [
      "lifting a lazy import",
      { "a.py": "import b\n", "b.py": "def run():\n    import a\n" },
      { "b.py": "import a\ndef run(): ...\n" },
      "b.py>a.py",
    ],
    [
      "adding the file that a dangling import names",
      { "a.ts": loads("b") },
      { "b.ts": loads("a") },
      "b.ts>a.ts",
    ],
    [
      "deleting a file that hid another",
      { "a.ts": loads("b"), "b.ts": "", "b/index.ts": 'import "../a";' },
      { "b.ts": null },
      "a.ts>b/index.ts",
    ],
    [
      "pointing an alias somewhere new",
      { "a.ts": 'import "@b";', "b.ts": loads("a"), "tsconfig.json": "{}" },
      { "tsconfig.json": '{ "compilerOptions": { "paths": { "@b": ["./b.ts"] } } }' },
      "a.ts>b.ts",
    ],
  ])("%s", async (_, before, after, cut) => {
    const { cycles, inherited } = await signalOfWork("cycles", before, after);
    expect(cycles.map((cycle) => `${cycle.cut.from}>${cycle.cut.to}`)).toEqual([cut]);
    expect(inherited).toBe(0);
  });
});

describe("the work is not blamed for", () => {
  const tangle = { "a.ts": loads("b") + lines(9), "b.ts": loads("a", "c"), "c.ts": loads("a") };

  it.each([
    ["a clean checkout", {}],
    ["moving an import's line", { "a.ts": lines(9) + loads("b") }],
    ["spelling an import another way", { "c.ts": loads("a.js") }],
    ["shrinking the group", { "b.ts": loads("a") }],
    ["importing the group from outside", { "d.ts": loads("a") }],
    ["a rename", { "a.ts": null, "z.ts": tangle["a.ts"], "b.ts": loads("z", "c"), "c.ts": loads("z") }],
    ["a new manifest", { "package.json": "{}" }],
  ])("%s", async (_, after) => {
    expect(await signalOfWork("cycles", tangle, after)).toMatchObject({
      severity: "SAFE",
      cycles: [],
      inherited: 1,
    });
  });
});

it("in a large repository, finds the work's cycle and leaves the inherited ones uncounted", async () => {
  const before = { "a.ts": loads("b"), "b.ts": "", "table.py": "x = 1\n".repeat(400_000) };
  expect(await signalOfWork("cycles", before, { "b.ts": loads("a") })).toMatchObject({
    cycles: [{ files: ["a.ts", "b.ts"] }],
    inherited: null,
  });
});

it("in a large repository, follows an import that now loads, and still names what it cannot read", async () => {
  const before = {
    "a.ts": 'import { b } from "./b";\nexport const a = () => b;\n',
    "b.ts": 'import { a } from "./a";\nexport let b: typeof a;\n',
    "c.ts": loads("gone"),
    "table.py": "x = 1\n".repeat(400_000),
  };
  const after = { "b.ts": 'import { a } from "./a";\nexport const b = a;\n', "c.ts": `${loads("gone")}1;\n` };
  expect(await signalOfWork("cycles", before, after)).toMatchObject({
    cycles: [{ files: ["a.ts", "b.ts"] }],
    unresolved: [{ path: "c.ts" }],
  });
  expect(await signalOfWork("cycles", before, { "c.ts": "import {" })).toMatchObject({ code: "unparsed" });
});

it("does not take a `require` in a string for an import with no file", async () => {
  const text = `const sample = 'require("./none.js")';\nrequire("./gone.js");\n`;
  expect((await signalOfWork("cycles", { "a.js": "" }, { "b.js": text })).unresolved).toEqual([
    { path: "b.js", line: 2, specifier: "./gone.js" },
  ]);
});
