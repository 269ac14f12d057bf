import { describe, expect, test } from "vitest";
import { publicSymbols, symbolSupport } from "../index.js";

async function names(path, text) {
  const result = await publicSymbols(path, text);
  if (result.status === "unparsed") throw new Error(`${result.line}: ${result.reason}`);
  return result.items.map(({ name }) => name).join(" ");
}

describe("Python", () => {
  test("async, decorated and conditional definitions count; hidden, nested and quoted ones do not", async () => {
    const text = `
LIMIT = 3
HELP = """
def quoted(): pass
"""
class Cart:
    def __init__(self): pass
    def __eq__(self, other): pass
    def _total(self): pass
    async def pay(self):
        def nested(): pass
    @property
    def size(self): pass
    @size.setter
    def size(self, value): pass
    class Line:
        def price(self): pass
class _Draft:
    def save(self): pass
try:
    def fast(): pass
except ImportError:
    def slow(): pass
type Items[T] = list[T]
if POSIX and __name__ == "__main__":
    def demo(): pass
else:
    def library(): pass`;
    expect(await names("cart.py", text)).toBe(
      "Cart Cart.pay Cart.size Cart.Line Cart.Line.price fast slow Items library",
    );
  });

  test.each([
    [`__all__ = ["a", "_c"]  # b`, "a _c"],
    [`__all__: list[str] = ["a"]\n__all__ += ("_c",)`, "a _c"],
    [`__all__ = []\n__all__.append("b")`, "b"],
    [`__all__ = []`, ""],
    [`__all__ = other.__all__ + ["_c"]`, "a b _c"],
  ])("%j makes %j public", async (all, expected) => {
    expect(await names("a.py", `${all}\ndef a(): pass\ndef b(): pass\ndef _c(): pass`)).toBe(expected);
  });
});

describe("JavaScript and TypeScript", () => {
  test("what is exported counts, with its public members", async () => {
    const text = `
export const LIMIT = 3, total = async () => { function nested() {} };
export { elsewhere } from "./other.js";
function local() {}
function inner() {}
export { inner as renamed };
export abstract class Cart {
  items = [];
  constructor() {}
  @logged async pay() {}
  onClick = () => {};
  get size() { return 0; }
  abstract clear(): void;
  private a() {}
  protected b() {}
  #c() {}
  [Symbol.iterator]() {}
}
export interface Store { name: string; load(): void }
export namespace Tax { export function rate() {} function hidden() {} }
export const api = { get() {}, url: "/" } as const;
export const Row = memo(forwardRef(() => null));
export default function page() {}`;
    expect(await names("cart.ts", text)).toBe(
      "total renamed Cart Cart.pay Cart.onClick Cart.size Cart.clear Store Store.load Tax.rate api.get Row page",
    );
  });

  test.each([
    ["function a() {} function b() {} module.exports = { a, c() {}, d: 1 };", "a c"],
    ["exports.a = function () {}; module.exports.B = class { c() {} }; exports.d = 1;", "a B B.c"],
    ["function A() {} A.prototype.b = function () {}; A.c = () => {}; module.exports = A;", "A A.b A.c"],
    ["var app = exports = module.exports = {}; app.use = function () {};", "use"],
    ["if (typeof module === 'object') module.exports = function () {};", "default"],
    ["export const api = { a: { b() {} } }; api.c = {}; api.c.d = () => {};", "api.a.b api.c.d"],
    ["export const a = native || (() => {}), b = OLD ? function () {} : null, c = a && 1;", "a b"],
    ["class A { b() {} } export default new A();", "A.b"],
    ["var a = b, b = a; a.self = a; module.exports = a;", ""],
    ["const a = { self: b }, b = { other: a }; export default a;", ""],
  ])("%s offers %j", async (text, expected) => {
    expect(await names("a.js", text)).toBe(expected);
  });

  test("a component offers what its scripts export or expose", async () => {
    const vue = `<template><p/></template>\n<script setup lang="ts">\nfunction open() {}\nfunction own() {}\ndefineExpose({ open })\n</script>`;
    expect(await publicSymbols("A.vue", vue)).toMatchObject({
      items: [{ name: "open", kind: "function", line: 3 }],
    });
    expect(await names("B.vue", "<script>export default { mounted() {} }</script>")).toBe("");
    expect(await names("C.svelte", "<script>export function reset() {}</script><p/>")).toBe("reset");
  });
});

test("Go exports capitalised names, on capitalised receivers", async () => {
  const text = `package shop
const Limit = 3
type (
  Cart[T any] struct{ Items []T }
  Store interface { io.Closer; Load(); save() }
  ID = string
  draft struct{}
)
func (c *Cart[T]) Add(item T) {}
func (Cart[_]) total() {}
func (d draft) Save() {}
func Élan[T any]() { type Local int }
func TestConnection() {}`;
  expect(await names("shop.go", text)).toBe("Cart Store Store.Load ID Cart.Add Élan TestConnection");
});

test("Rust offers what is plainly pub, outside tests and trait impls", async () => {
  const text = `
pub const LIMIT: u8 = 3;
pub struct Cart<T>(T);
struct Draft;
impl<T> Cart<T> { pub async fn pay() { pub fn nested() {} } fn a() {} pub(crate) fn b() {} #[cfg(test)] pub fn c() {} }
impl Draft { pub fn save() {} }
impl crate::other::Order { pub fn r#type() {} }
impl<T> Clone for Cart<T> { fn clone(&self) -> Self { todo!() } }
pub trait Store { fn load(); fn save() {} }
pub(super) fn d() {}
pub mod tax { pub fn rate() {} }
#[cfg(not(test))] pub fn live() {}
#[cfg(test)]
// Helpers.
pub mod tests { pub fn helper() {} }
#[tokio::test] pub async fn pays() {}`;
  expect(await names("src/lib.rs", text)).toBe(
    "Cart Cart.pay Order.type Store Store.load Store.save tax.rate live",
  );
});

test("Java offers what is public inside what is public", async () => {
  const text = `
public class Cart {
  public static final int LIMIT = 3;
  public Cart() {}
  @Deprecated public void pay() { new Runnable() { public void run() {} }; }
  public void pay(int amount) {}
  void a() {} protected void b() {} private void c() {}
  public interface Store { void load(); default void save() {} private void d() {} class Error {} }
  public enum State { OPEN { public void e() {} }; public boolean isOpen() { return true; } }
  public record Line(int count) { public Line {} public int price() { return 0; } }
  public @interface Tag { String value(); }
  static class Draft { public void f() {} }
}`;
  expect((await names("Cart.java", text)).replaceAll("Cart.", "")).toBe(
    "Cart pay Store Store.load Store.save Store.Error State State.isOpen Line Line.price Tag Tag.value",
  );
});

test("Java 25 parses", async () => {
  const text = `import module java.base;
public class A extends B {
  A(int n) { check(n); super(n); }
  public int size(Object o) { return switch (o) { case C _, D.E _ -> 1; default -> 0; }; }
}`;
  expect(await names("A.java", text)).toBe("A A.size");
});

describe("Ruby", () => {
  test.each([
    ["def initialize; end; def a; def nested; end; end; private; def b; end; public; def c?; end", "a c?"],
    ["protected\n def a; end\n def self.b; end", "b"],
    ["private def a; end; def b; end; def c; end; def d; end; private :c, 'd'", "b"],
    ["private; def a; end; def b; end; public :a", "a"],
    ["def self.a; end; private_class_method :a; private_class_method def self.b; end; def Cart.c; end", "c"],
    ["private; class << self; def a; end; private; def b; end; end; def c; end", "a"],
    ["class << self; private; def a; end; end; def b; end", "b"],
    ["private; def a; end; def b; end; module_function :a; module_function; def c; end", "a c"],
    ["attr_accessor :a; private attr_reader :b; define_method(:c) {}; private; attr_writer :d", "a a= c"],
    ["def a; end; private; def b; end; alias c a; alias_method :d, :a; public; alias e b", "a c d"],
    [
      "class Draft; def a; end; end; private_constant :Draft; Line = Struct.new(:n) do\n def b; end end",
      "Line Line.b",
    ],
    ["if OLD then def a; end else def b; end end; X = <<~T\n def c; end\nT\n", "a b"],
  ])("a class with %j offers %j", async (body, expected) => {
    const found = await names("cart.rb", `class Cart\n${body}\nend`);
    expect(found.replaceAll("Cart.", "")).toBe(`Cart ${expected}`);
  });

  test("a module that only wraps classes is not a symbol of the file", async () => {
    expect(
      await names("a.rb", "module Shop\n class Tax::Rate\n end\n register Tax\nend\ndef main; end"),
    ).toBe("Shop.Tax.Rate main");
  });
});

test.each([
  ["tests/helpers.py", "def make_cart(): pass", ""],
  ["app/test_cart.py", "def test_pays(): pass", ""],
  ["app/cart.py", "class Checks(unittest.TestCase):\n  def test_pays(self): pass", ""],
  ["cart_test.go", "package a\nfunc ExampleCart() {}", ""],
  ["cart.test.ts", "export function make() {}", ""],
  ["Checks.java", "public class Checks { @Test public void pays() {} }", ""],
  ["checks.rb", "class Checks < Minitest::Test\n def test_pays; end\nend", ""],
  ["app/db.py", "def test_connection(): pass", "test_connection"],
  ["app/ab_test.py", "def assign(): pass", "assign"],
  ["src/speed-test.ts", "export function measure() {}", "measure"],
  ["pkg/spec/schema.go", "package spec\nfunc Load() {}", "Load"],
  ["src/LoadTest.java", "public class LoadTest {}", "LoadTest"],
])("tests are excused, but not by a name alone: %s", async (path, text, expected) => {
  expect(await names(path, text)).toBe(expected);
});

test.each([
  ["a.py", "@cached\ndef pay(): pass"],
  ["A.TS", "// Pays.\nexport function pay() {}"],
  ["a.rb", "# Pays.\ndef pay; end"],
  ["a.rs", "#[inline]\npub fn pay() {}"],
])("%s reads the same with a BOM and any line ending", async (path, text) => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    expect(await publicSymbols(path, `\uFEFF${text.replace("\n", ending)}`)).toEqual({
      status: "parsed",
      items: [{ name: "pay", kind: "function", line: 2 }],
    });
  }
});

test("code in another language is told from what is not code, and never reads as empty", async () => {
  expect(["A.java", "a.scala", "a.DART", "a.md", "Makefile"].map(symbolSupport)).toEqual([
    "supported",
    "unsupported",
    "unsupported",
    "not-code",
    "not-code",
  ]);
  expect(await publicSymbols("a.scala", "def pay() = 1")).toMatchObject({
    status: "unparsed",
    path: "a.scala",
  });
});

test.each([
  [
    "Cart.cs",
    `namespace Shop;
public class Cart {
  public Cart() {}
  public List<int> Items { get; } = [];
#if NET8_0
  public void Add(params ReadOnlySpan<int> items)
#else
  public void Add(int[] items)
#endif
  { void Local() {} }
  void Hidden() {}
  protected void Guarded() {}
  public record Line(int Count);
}
public interface IPriced { int Price(); private int Raw() => 1; }
internal class Till { public void Open() {} }
partial class Order { public void Ship() {} }
public static class Sums { extension(Cart cart) { public int Total() => 1; } }`,
    "Cart Cart.Add Cart.Line IPriced IPriced.Price Order.Ship Sums Sums.Total",
  ],
  [
    "Cart.php",
    `<?php namespace Shop;
final class Cart {
  public function __construct(public private(set) int $size) {}
  function add() { function nested() {} }
  public static function make() {}
  protected function guarded() {}
}
enum Size: int { case Big = 1; public function label() {} }
if (!function_exists('total')) { function total() {} }`,
    "Cart Cart.add Cart.make Size Size.label total",
  ],
  [
    "Cart.kt",
    `class Cart
internal constructor(val size: Int) {
  fun add(item: Item) { fun local() {} }
  private fun hidden() {}
  override fun toString() = ""
  companion object { fun empty() = Cart(0) }
}
internal class Till { fun open() {} }
enum class Size { BIG; fun label() = "" }
fun List<Cart>.total(): Int = 0
typealias Carts = List<Cart>`,
    "Cart Cart.add Cart.empty Size Size.label List.total Carts",
  ],
  [
    "Cart.swift",
    `public struct Cart {
  public init() {}
  public func add(_ item: Item, file: StaticString = #fileID) throws(Full) { if #available(iOS 14, *) {} }
  func hidden() {}
}
class Till { public func open() {} }
public protocol Priced { func price() -> Int }
public extension Cart { func total() {}
  private func raw() {} }
extension Cart { public func clear() {}
  func inner() {} }`,
    "Cart Cart.add Priced Priced.price Cart.total Cart.clear",
  ],
  [
    "cart.h",
    `#ifndef CART_H
#define CART_H
namespace shop {
class Till;
class SHOP_EXPORT Cart {
  int hidden();
 public:
  Cart();
  template <class T> const T& first() const LOCKS_EXCLUDED(mutex_);
  int (*callback)(int);
 private:
  void raw();
};
}
typedef struct { int n; } line_t;
SHOP_API char *cart_name(int id);
#endif`,
    "Cart Cart.first line_t cart_name",
  ],
  [
    "cart.c",
    "struct own { int n; };\nstatic int hidden(void) { return 0; }\nint *total(int new) { return va_arg(ap, int*); }\nint main() {}",
    "total",
  ],
  [
    "cart.cpp",
    "namespace { void hidden() {} }\nvoid Cart::add() {}\nnamespace shop { int total() { return 1; } }",
    "total",
  ],
  ["ShopTests/Carts.swift", "public func sample() {}", ""],
  ["test_cart.c", "void adds(void) { assert(1); }", ""],
])("%s offers what its language makes public", async (path, text, expected) => {
  expect(await names(path, text)).toBe(expected);
  expect(await names(path, `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toBe(expected);
});

test.each(["A.cs", "a.kt", "a.swift", "a.h"])(
  "%s, cut off inside a function, is not read as complete",
  async (path) => {
    const head = { "A.cs": "void F()", "a.kt": "fun f()", "a.swift": "func f()", "a.h": "void f()" }[path];
    expect(await publicSymbols(path, `class A {\n${head} { g(`)).toMatchObject({ status: "unparsed" });
  },
);
