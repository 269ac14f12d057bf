import { openRepository } from "@compass/git";
import { tempRepo } from "@compass/testkit";
import { describe, expect, test } from "vitest";
import { checkWork, rules } from "../fixtures/work.js";
import { checkConstraints } from "../check-constraints.js";
import { ARCHITECTURE_DOCUMENT } from "../document.js";

const TS = {
  "package.json": JSON.stringify({
    description: "a shop",
    workspaces: ["packages/*"],
    dependencies: { express: "5", "@acme/web": "1" },
  }),
  "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "#ui/*": ["./src/web/*"] } } }),
  "packages/mail/package.json": JSON.stringify({ name: "@shop/mailer", main: "index.ts" }),
  "packages/mail/index.ts": "",
  "src/services/cart.ts": "",
  "src/web/page.ts": "export type Page = 1;",
  "src/web/form.ts": "",
  "src/webhooks/send.ts": "",
  "src/db/pool.ts": "",
};
const PYTHON = {
  "pyproject.toml": '[project]\ndependencies = ["Django>=5", "PyYAML", "sqlalchemy"]\n',
  "shop/__init__.py": "",
  "shop/services/__init__.py": "",
  "shop/services/cart.py": "",
  "shop/web/__init__.py": "",
  "shop/web/views.py": "",
  "shop/models.py": "",
};
const RULE = "`services` must not import `web`.";
const cart = (text) => ({ "src/services/cart.ts": text });
const pyCart = (text) => ({ "shop/services/cart.py": text });

async function verdict(rule, skeleton, work) {
  return (await checkWork({ document: rules(...[rule].flat()), skeleton, work })).constraints[0];
}

test("a breach is shown with its file and line", async () => {
  expect(await verdict(RULE, TS, cart('import "../db/pool.js";\nimport "../web/page.js";'))).toEqual({
    section: "Rules",
    constraint: RULE,
    line: 5,
    status: "violation",
    checkedBy: "imports",
    evidence: "`src/services/cart.ts:2` imports `../web/page.js`",
    breaches: [{ file: "src/services/cart.ts", line: 2, evidence: "imports `../web/page.js`" }],
  });
});

test.each([
  [RULE, 'import type { Page } from "#ui/page";', "violation"],
  [RULE, 'export const load = () => import("../web/page");', "violation"],
  [RULE, 'import "../web/not-written-yet";', "violation"],
  [RULE, '// import "../web/page";\nimport "../webhooks/send";\nimport "@acme/web";', "complies"],
  ["src/services/** must not import src/{web,db}/**", 'import "../db/pool";', "violation"],
  ["`src` must not import `src/db/pool.ts`.", 'import "../db/pool";', "violation"],
  ["Services must not import Express.", 'import "express/lib/router";', "violation"],
  ["Services must not import Express.", 'import "express-validator";', "complies"],
  ["`services` must not import `fs`.", 'import "node:fs/promises";', "violation"],
  ["`services` must not import `axios`.", 'import "axios";', "violation"],
  ["`services` must not import `@shop/mailer`.", 'import "../../packages/mail/index";', "violation"],
  ["`services` must not import other layers.", 'import "../db/pool";', "violation"],
  ["`services` must not import third-party packages.", 'import "node:fs";', "complies"],
  ["Only `web` may import `express`.", 'import "express";', "violation"],
  ["Only `services` may import `db`.", 'import "../db/pool";', "complies"],
  ["`services` may only import `db`.", 'import "../web/page";', "violation"],
  ["`services` may only import `db`.", 'import "../db/pool";\nimport "./tax";\nimport "path";', "complies"],
  ["`services` may only import `db` and the standard library.", 'import "express";', "violation"],
  ["`services` must not import `web` and must log.", 'import "../web/page";', "violation"],
  ["`services` must not import `web` or `wbe`.", 'import "../web/page";', "violation"],
])("in TypeScript, %s with %j: %s", async (rule, code, status) => {
  expect(await verdict(rule, TS, cart(code))).toMatchObject({ status });
});

test.each([
  [RULE, "from ..web import views", "violation"],
  [RULE, "def f():\n    from shop import web", "violation"],
  [RULE, '"""import shop.web"""\nfrom django.views import web', "complies"],
  ["`shop.services` must not import `shop.web.views`.", "import shop.web.views as v", "violation"],
  ["Services must not import models.", "from shop.models import Order", "violation"],
  ["`services` must not import `django.db`.", "from django import (\n    forms,\n    db,\n)", "violation"],
  ["`services` must not import `django.db`.", "from django import forms as db", "complies"],
  ["Services must not import PyYAML.", "import yaml", "violation"],
  ["`services` must not import `subprocess` or `sqlalchemy`.", "import os", "complies"],
])("in Python, %s with %j: %s", async (rule, code, status) => {
  expect(await verdict(rule, PYTHON, pyCart(code))).toMatchObject({ status });
});

test("Go and Rust are read too", async () => {
  const go = { "go.mod": "module example.com/shop\n", "web/page.go": "package web\n" };
  const goWork = { "services/cart.go": 'package services\nimport _ "example.com/shop/web"\n' };
  expect(await verdict(RULE, go, goWork)).toMatchObject({ breaches: [{ line: 2 }] });

  const rust = {
    "Cargo.toml": '[package]\nname = "shop"\n',
    "src/lib.rs": "mod services;\nmod web;\n",
    "src/web.rs": "pub fn page() {}",
  };
  expect(await verdict(RULE, rust, { "src/services.rs": "use crate::web::page;" })).toMatchObject({
    status: "violation",
  });
  expect(await verdict(RULE, rust, { "src/services.rs": "fn f() { crate::web::page() }" })).toMatchObject({
    status: "unchecked",
  });
});

test("a layer may be a file in each app", async () => {
  const apps = {
    "orders/models.py": "",
    "orders/views.py": "",
    "billing/models.py": "",
    "billing/views.py": "",
  };
  const work = { "billing/models.py": "from orders import views" };
  expect(await verdict("Models never import views.", apps, work)).toMatchObject({ status: "violation" });
});

test("a test may import what is reserved, and a layer's own files may import each other", async () => {
  const work = { "test/pool.test.ts": 'import "../src/db/pool";', "src/db/query.ts": 'import "./pool";' };
  expect(await verdict("Only `services` may import `db`.", TS, work)).toMatchObject({ status: "complies" });
});

describe("a breach that the skeleton had", () => {
  const old = `import "../web/page";\n${"export {};\n".repeat(9)}`;
  const skeleton = {
    ...TS,
    ...cart(old),
    "src/services/broken.ts": "import {",
    "src/db/old.ts": `${old}// db`,
  };

  test.each([
    ["is edited around", cart(`\n\n${old}`)],
    ["is respelt", cart('import "#ui/page";')],
    ["moves within its layer", { ...cart(null), "src/services/basket.ts": old }],
  ])("is not the work's when it %s", async (_, work) => {
    expect(await verdict(RULE, skeleton, work)).toMatchObject({
      status: "complies",
      evidence: "No new import breaks it in 1 changed file. 1 import broke it at the skeleton already.",
    });
  });

  test("does not cover another", async () => {
    expect(await verdict(RULE, skeleton, cart(`import "../web/form";\n${old}`))).toMatchObject({
      breaches: [{ line: 1 }],
    });
  });

  test("is new in a file that moves into the layer", async () => {
    const work = { "src/db/old.ts": null, "src/services/old.ts": `${old}// db` };
    expect(await verdict(RULE, skeleton, work)).toMatchObject({
      breaches: [{ file: "src/services/old.ts" }],
    });
  });

  test("counts when there is no skeleton", async () => {
    const repository = await openRepository(
      tempRepo({ ...skeleton, [ARCHITECTURE_DOCUMENT]: rules(RULE) }).root,
    );
    const { constraints } = await checkConstraints({
      repository,
      skeleton: null,
      changes: [],
      sections: ["Rules"],
    });
    expect(constraints).toMatchObject([{ breaches: [{ file: "src/services/cart.ts" }] }]);
  });
});

describe("nothing complies for want of evidence", () => {
  const breach = cart('import "../web/page";');

  test.each([
    ["`servces` must not import `web`.", breach, "`servces` is no folder, module or dependency"],
    ["`services` must not import `shop`.", breach, "`shop` is no folder"],
    ["Only `wbe` may import `web`.", breach, "`wbe` is no folder"],
    [RULE, { "src/web/page.ts": null, "src/web/form.ts": null }, "`web` is no folder"],
    [`${RULE} Services must log.`, {}, "cannot decide `Services must log`"],
    [`${RULE} Types are fine.`, breach, "`Types are fine` may allow that"],
    [[RULE, "`services` may import `web/page.ts`."], breach, "another sentence of the document allows"],
    [RULE, { "src/services/Cart.scala": "import web.Page;" }, "language whose imports are not read"],
    [RULE, cart("\nimport {"), "`src/services/cart.ts:2` could not be read"],
    [RULE, { ...cart('import "#ui/page";'), "tsconfig.json": "{{" }, "`tsconfig.json"],
    [RULE, cart("await import(`../${layer}/page`);"), "the import graph does not show"],
    [RULE, cart('import "@web/page";'), "may or may not cover"],
    [RULE, { ...cart('import "../db/web/x";'), "src/db/web/x.ts": "" }, "may or may not cover"],
    ["`services` may only import `db`.", cart('import "express";'), "may or may not cover"],
  ])("%s with %j", async (rule, work, reason) => {
    expect(await verdict(rule, TS, work)).toMatchObject({
      status: "unchecked",
      reason: expect.stringContaining(reason),
    });
  });

  test.each(["from shop.web.generated import x", 'importlib.import_module("shop.web")'])(
    "%s",
    async (code) => {
      expect(await verdict(RULE, PYTHON, pyCart(code))).toMatchObject({ status: "unchecked" });
    },
  );

  test("a ban under a layer's heading may be that layer's alone", async () => {
    const ban = {
      document: "## Services\n- `express` must not be imported.",
      sections: ["Services"],
      skeleton: TS,
    };
    const inWeb = await checkWork({ ...ban, work: { "src/web/page.ts": 'import "express";' } });
    const inServices = await checkWork({ ...ban, work: cart('import "express";') });
    expect([...inWeb.constraints, ...inServices.constraints]).toMatchObject([
      { status: "unchecked" },
      { status: "violation" },
    ]);
  });
});
