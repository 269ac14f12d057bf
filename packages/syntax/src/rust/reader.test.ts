import { expect, test } from "vitest";
import { cyclesIn, importsOf, targetsOf } from "../fixtures/trees.js";

const cargo = (name, rest = "") => `[package]\nname = "${name}"\nedition = "2021"\n${rest}`;
const siblings = (a) => ({
  "Cargo.toml": cargo("x"),
  "src/lib.rs": "mod a;\npub mod b;\npub use b::B;",
  "src/a.rs": a,
  "src/b.rs": "use crate::a::A;",
});

test.each([
  "use crate::b::B;",
  "use super::b;",
  "pub(crate) use crate::{b::{self as c, B}, Other};",
  "use crate::b::*;",
  "use {std::fmt, crate::r#b::B};",
  "use crate as root;\nuse root::b::B;",
  "mod inner {\n    use super::super::b::B;\n}",
  "#[cfg(not(test))]\nuse crate::b::B;",
  '#[cfg(any(test, feature = "f"))]\nuse crate::b::B;',
  "#[cfg(test)]\nfn f() {\n    g();\n}\nuse crate::b::B;",
])("siblings are a cycle with %j", async (code) => {
  expect(await cyclesIn(siblings(code))).toEqual([["src/a.rs", "src/b.rs"]]);
});

test.each([
  "use super::*;\nuse crate::B;",
  "use ::b::B;\nuse b::B;",
  "fn f() {\n    use crate::b::B;\n}",
  "#[cfg(test)]\n// why\n#[allow(unused)]\nuse crate::b::B;",
  "#[cfg(all(unix, test))]\nmod tests {\n    use crate::b::B;\n}",
  "#![cfg(test)]\nuse crate::b::B;",
  '/// use crate::b::B;\nconst S: &str = "\nuse crate::b::B;";',
])("siblings are no cycle with %j", async (code) => {
  expect(await cyclesIn(siblings(code))).toEqual([]);
});

test("a module and its descendants are no cycle, whichever way they refer", async () => {
  const files = {
    "src/main.rs": "mod a;\nuse a::b::c::C;",
    "src/a/mod.rs": "pub mod b;\npub use self::b::B;",
    "src/a/b.rs": "pub mod c;\nuse super::A;",
    "src/a/b/c.rs": "use crate::a::A;\nuse super::super::*;\nuse crate::Root;",
  };
  expect(await cyclesIn(files)).toEqual([]);
  expect(await importsOf("src/a/b.rs", files)).toEqual([
    { specifier: "c", line: 1, kind: "structural", targets: ["src/a/b/c.rs"] },
    { specifier: "super::A", line: 2, kind: "structural", targets: ["src/a/mod.rs"] },
  ]);
});

test("a file of tests is known by the attribute in its parent", async () => {
  const files = { ...siblings("use crate::b::B;"), "src/lib.rs": "#[cfg(test)]\nmod a;\nmod b;" };
  expect(await cyclesIn(files)).toEqual([]);
});

test.each([
  ["src/lib.rs", '#[path = "../odd/one.rs"]\nmod a;\nmod b;', "odd/one.rs", "src/b.rs"],
  ["src/lib.rs", "mod outer {\n    mod a;\n    mod b;\n}", "src/outer/a.rs", "src/outer/b/mod.rs"],
  ["src/lib.rs", "cfg_if! { if #[cfg(unix)] { mod a; pub mod b; } }", "src/a.rs", "src/b.rs"],
  ["src/bin/tool/main.rs", "mod a;\nmod b;", "src/bin/tool/a.rs", "src/bin/tool/b.rs"],
  ["tests/suite.rs", "mod a;\nmod b;", "tests/a/mod.rs", "tests/b/mod.rs"],
  ["tests/suite.rs", "mod a;\nmod b;", "tests/a.rs", "tests/b.rs"],
  ["code/start.rs", "mod a;\nmod b;", "code/a.rs", "code/b.rs"],
])("%s with %j has the modules %s and %s", async (root, code, a, b) => {
  const manifest = cargo("x", '[[bin]]\nname = "y"\npath = "code/start.rs"');
  const files = { "Cargo.toml": manifest, [root]: code, [a]: "use super::b::B;", [b]: "use super::a::A;" };
  expect(await cyclesIn(files)).toEqual([[a, b]]);
});

test("in the 2015 edition a path starts at the root", async () => {
  expect(await cyclesIn({ ...siblings("use b::B;"), "Cargo.toml": '[package]\nname = "x"' })).toHaveLength(1);
});

test("a crate of the workspace is reached by the name its dependent gives it", async () => {
  const files = {
    "Cargo.toml": '[workspace]\n[workspace.dependencies]\nmy-core = { path = "core" }',
    "app/Cargo.toml": cargo(
      "app",
      '[dependencies]\nmy-core.workspace = true\nalias = { path = "../core", package = "my-core" }\nserde = "1"',
    ),
    "app/src/main.rs": "use my_core::a::A;\nuse alias::B;\nuse app::C;\nuse serde::D;",
    "app/src/lib.rs": "",
    "core/Cargo.toml": cargo("my-core"),
    "core/src/lib.rs": "pub mod a;",
    "core/src/a.rs": "",
  };
  expect(await targetsOf("app/src/main.rs", files)).toEqual([
    "core/src/a.rs",
    "core/src/lib.rs",
    "app/src/lib.rs",
    "",
  ]);
});

test.each([
  'unsafe extern "C" { pub safe fn f(); }',
  "fn f() { let A { #[cfg(unix)] b, .. } = try!(c); }",
  'fn f(\n#[case]\n// why\n#[values("]", [1])] a: u8, #[b] #[c] d: u8) {}',
  "impl A { fn f(#[a] #[b] &self) { g(|#[a] #[b] c| c); } }",
  "fn f<#[a] #[b] T>(g: fn(#[a] #[b] u8)) {}",
  "struct A where B: Send;",
  "fn f(a: Box<dyn 'a + B>) where (): C {}",
  "macro_rules! m { ($) => { ~ } }",
])("syntax that the grammar lacks is no error: %s", async (code) => {
  expect(await targetsOf("a.rs", { "a.rs": `${code}\nuse std::fmt;` })).toEqual([""]);
});
