import { layerOf, rolesOf } from "@compass/fix/internal";
import { kindOf } from "@compass/project";
import { measureRot } from "@compass/rot";
import { isTestPath, mayHoldTests, holdsUnreadTests, symbolSupport } from "@compass/syntax/internal";
import { tempFolder } from "@compass/testkit";
import { expect, it } from "vitest";

const TESTS =
  `app/CartTest.java app/cart_spec.rb app/cart.cy.ts app/cart-test.js app/cart.spec.mjs app/cart_tests.py
  app/cart_test.go app/CartTest.kt app/CartTests.cs app/CartTest.php app/CartTests.swift app/cart_test.cc`.split(
    /\s+/,
  );
const SOURCE =
  `app/Contest.java app/cart.rb app/attest.ts app/file-lock.js app/latest.py app/Cart.kt app/Cart.cs
  app/Cart.php app/Cart.swift app/cart.hxx app/cart.pyx app/cart.elm`.split(/\s+/);
const ALL = [...TESTS, ...SOURCE];

it.each([
  ["kindOf", (path) => kindOf(path) === "test"],
  ["syntax", isTestPath],
  ["a fix's layers", (path) => layerOf(path) === "test"],
  ["trace", (path) => rolesOf([path])[0] === "test"],
])("%s takes the same files for tests", (_, isTest) => {
  expect(ALL.filter((path) => isTest(path))).toEqual(TESTS);
});

it("looks for weakened tests in the same files, or says that it does not read them", () => {
  expect(ALL.filter((path) => mayHoldTests(path) !== holdsUnreadTests(path))).toEqual(TESTS);
});

it("takes the same files for source in trace, the drift check and rot", async () => {
  expect(new Set(rolesOf(SOURCE))).toEqual(new Set(["source"]));
  expect(ALL.filter((path) => symbolSupport(path) === "not-code")).toEqual([]);
  const root = tempFolder(Object.fromEntries([...ALL, "app/a.csv"].map((path) => [path, "x\n".repeat(501)])));
  const { bloat } = (await measureRot({ root, only: ["bloat"] })).signals;
  expect(bloat.files.map(({ path }) => path).toSorted()).toEqual(ALL.toSorted());
});

it("lets the same tests import across layers in rot", async () => {
  const scripts = ALL.filter((path) => /\.m?[jt]s$/.test(path));
  const root = tempFolder({
    ".compass/config.json": JSON.stringify({
      layers: ["ui", "app"].map((name) => ({ name, paths: [name] })),
    }),
    "ui/page.js": "",
    ...Object.fromEntries(scripts.map((path) => [path, 'import "../ui/page.js";'])),
  });
  const { architecture } = (await measureRot({ root, only: ["architecture"] })).signals;
  expect(architecture.findings.map(({ path }) => path)).toEqual(["app/attest.ts", "app/file-lock.js"]);
});
