import { tempFolder } from "@compass/testkit";
import { expect, it } from "vitest";
import { signalOf, signalOfWork } from "./fixtures/measure.js";
import { measureRot } from "./index.js";

it.each([
  ["A.java", 'class A { String s = "// TODO no"; }\n// TODO yes'],
  ["A.cs", 'class A { string s = "// TODO no"; }\n/* TODO yes */'],
  ["a.php", '<?php $s = "// TODO no";\n# TODO yes'],
  ["a.rb", 's = "# TODO no"\n# TODO yes'],
  ["a.kt", 'fun f() = TODO("no")\n// TODO yes'],
  ["a.swift", 'let s = "// TODO no"\n/* TODO yes */'],
  ["a.c", 'EXPORT(int) char *s UNUSED = "// TODO no";\n/* TODO yes */'],
  ["a.hpp", 'auto s = R"(// TODO no)";\n// TODO yes'],
])("counts the notes in the comments of %s", async (path, text) => {
  const { todos } = await signalOf("todos", tempFolder({ [path]: text }));
  expect(todos).toEqual([{ path, line: 2, text: "TODO yes" }]);
});

it.each([
  [
    "java",
    "package web; import core.Cart; class Page {}",
    "package core; class Cart {}",
    "package core; import web.Page; class Cart {}",
  ],
  [
    "cs",
    "using Core; namespace Web; class Page {}",
    "namespace Core; class Cart {}",
    "using Web; namespace Core; class Cart : Page {}",
  ],
  [
    "php",
    "<?php namespace Web; use Core\\Cart; class Page {}",
    "<?php namespace Core; class Cart {}",
    "<?php namespace Core; use Web\\Page; class Cart {}",
  ],
])(
  "holds .%s files to the layers, and takes no two classes for a cycle",
  async (extension, page, cart, reaching) => {
    const settings = { layers: ["web", "core"].map((name) => ({ name, paths: [name] })) };
    const before = { [`web/Page.${extension}`]: page, [`core/Cart.${extension}`]: cart };
    const after = { [`core/Cart.${extension}`]: reaching };
    expect((await signalOfWork("architecture", before, after, settings)).findings).toMatchObject([
      { from: "core", to: "web" },
    ]);
    expect(await signalOfWork("cycles", before, after)).toMatchObject({
      severity: "UNAVAILABLE",
      code: "no-source",
    });
  },
);

it("says how much of the source is in a language that a signal does not read", async () => {
  const root = tempFolder({
    "a.ts": "",
    "b.kt": "",
    "c.kt": "",
    "d.scala": "",
    "run.sh": "",
    "README.md": "",
  });
  expect((await measureRot({ root, only: ["todos", "cycles"] })).unread).toEqual({
    files: 3,
    of: 4,
    kinds: [
      { extension: ".kt", files: 2, signals: ["cycles"] },
      { extension: ".scala", files: 1, signals: ["todos", "cycles"] },
    ],
  });
});

it("counts the work's imports that look local and lead nowhere", async () => {
  const before = {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "app/*": ["./*"] } } }',
    "old.ts": 'import "./gone";',
  };
  const specifiers = ["./gone", "app/gone", "@/gone", "react", "node:fs", "#imports", "./gone.css", "./old"];
  const after = {
    "a.ts": specifiers.map((each) => `import "${each}";\n`).join(""),
    "b.py": "from .gone import x",
  };
  const { unresolved } = await signalOfWork("cycles", before, after);
  expect(unresolved.map(({ specifier }) => specifier)).toEqual(["./gone", "app/gone", "@/gone", ".gone"]);
});

it("takes a broken script among a Ruby project's test data for no gap", async () => {
  const root = tempFolder({ "lib/a.rb": "", "test/assets/app.js": "### a ###" });
  expect(await measureRot({ root, only: ["todos", "cycles", "architecture"] })).toMatchObject({
    severity: "SAFE",
    signals: { cycles: { code: "no-source" }, architecture: { code: "no-source" } },
    unread: { files: 1, of: 1 },
  });
});

it("faults neither a name that Java dictates nor a Blade template", async () => {
  const before = Object.fromEntries(["A", "B", "C", "D"].map((name) => [`shop/${name}Cart.java`, ""]));
  const after = {
    "shop/package-info.java": "package shop;",
    "views/feed.blade.php": '<?xml version="1.0"?>',
  };
  expect(await signalOfWork("architecture", before, after)).toMatchObject({ findings: [], unparsed: [] });
});
