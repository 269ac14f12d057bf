import { expect, it } from "vitest";
import { kindOf, pathRules, withoutTestMark } from "./index.js";

it.each(
  Object.entries({
    source: ["src/cart.ts", "src/file-lock.ts", "Cart.KT", "src/main/java/shop/spec/AbTest.java", "run.sh"],
    test: ["Shop.Tests/Cart.cs", "CartTests.swift", "cart_unittest.cc", "src/fixtures/shop.ts", "a.test.py"],
    docs: ["README.md", "docs/conf.py", "LICENSE", "shop/doc/cart.txt"],
    config: ["Cargo.toml", "Shop.csproj", "setup.py", "vite.config.ts", "requirements-dev.txt", "Dockerfile"],
    generated: ["api/cart.pb.go", "app.min.js", "dist/app.js", "shop.egg-info/SOURCES.txt"],
    vendored: ["vendor/x/a_test.go", "web/node_modules/a/index.js", ".compass/.state/x.json"],
    lockfile: ["Cargo.lock", "web/pnpm-lock.yaml", "go.sum", "packages.lock.json", "bun.lockb"],
    other: ["logo.png", "shop/fixtures/users.csv", "go", "constructor"],
  }),
)("knows a file that is %s", (kind, paths) => {
  expect(paths.filter((path) => kindOf(path) !== kind)).toEqual([]);
});

it("takes a folder for build output only beside its manifest", () => {
  const rules = pathRules(["a/Cargo.toml", "b/Shop.csproj"]);
  const kinds = ["a/target/x.rs", "b/obj/X.cs", "b/target/x.rs"].map((path) => kindOf(path, rules));
  expect(kinds).toEqual(["generated", "generated", "source"]);
});

it("names the file that a test is about", () => {
  const tests = ["a/cart.test.ts", "a/test_cart.py", "a/CartTest.java", "a/conftest.py"];
  expect(tests.map(withoutTestMark)).toEqual(["a/cart.ts", "a/cart.py", "a/Cart.java", "a/conftest.py"]);
});

it("tells a bundler's output from source by the case of its name, and a designer's in any case", () => {
  const kinds = ["src/app.bundle.js", "src/App.Bundle.js", "Form.Designer.cs"].map((path) => kindOf(path));
  expect(kinds).toEqual(["generated", "source", "generated"]);
});
