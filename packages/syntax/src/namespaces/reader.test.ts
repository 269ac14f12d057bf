import { describe, expect, test } from "vitest";
import { importsOf } from "../fixtures/trees.js";

/** Each import as `line specifier targets`, which must be the same with a BOM and Windows' line ends. */
async function linked(path, files) {
  const saved = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll("\n", "\r\n")}`]),
  );
  const imports = await importsOf(path, files);
  expect(await importsOf(path, saved)).toEqual(imports);
  return imports.map(({ line, specifier, targets }) => [line, specifier, ...targets].join(" "));
}

describe("Java", () => {
  const shop = {
    "web/Page.java":
      "package shop.web;\n/** class Ghost */ public class Page { public static class Part {} }",
    "web/Form.java": "package shop.web; public record Form() {}",
    "web/Theme.kt": "package shop.web\nenum class Theme { DARK }",
    "core/Price.java": "package shop.core; class Price {}",
  };
  const from = (code, more = {}) =>
    linked("core/Cart.java", { ...shop, ...more, "core/Cart.java": `package shop.core;\n${code}` });

  test.each([
    ["import shop.web.Page.Part;", "2 shop.web.Page.Part web/Page.java"],
    ["import static shop.web.Page.*;", "2 shop.web.Page.* web/Page.java"],
    ["import shop.web.Theme;", "2 shop.web.Theme web/Theme.kt"],
    ["import shop.web.*;\nclass Cart { Page page; }", "2 shop.web.* web/Page.java"],
    ["import shop.web.Ghost;", "2 shop.web.Ghost"],
    ["class Cart {\nshop.web.Form form; }", "3 shop.web.Form web/Form.java"],
    ["class Cart { int n = Price.of(limits.own.MAX); Cart next; }", "2 shop.core.Price core/Price.java"],
    ["class Cart { java.sql.Connection db; String name; }", "2 java.sql.Connection"],
    ["import other.Price;\nclass Cart { Price price; }", "2 other.Price"],
  ])("%s", async (code, expected) => {
    expect(await from(code)).toEqual([expected]);
  });

  test("of two modules that declare a name, the nearer is meant", async () => {
    const nearer = { "core/copy/Page.java": "package shop.web; public class Page {}" };
    expect(await from("import shop.web.Page;", nearer)).toEqual(["2 shop.web.Page core/copy/Page.java"]);
  });
});

describe("C#", () => {
  const shop = {
    "Web/Web.csproj": "",
    "Web/Form.cs": "global using Shop.Web;\nnamespace Shop { namespace Web { public record struct Form; } }",
    "Web/Page.cs":
      'namespace Shop.Web;\npublic class Page<T> where T : class { string s = @"\\"; }\nclass AuditAttribute {}',
    "Web/Setup.cs": "namespace Microsoft.Extensions { public static class Setup {} }",
    "Core/Core.csproj": "",
  };
  const from = (code, more = {}) => linked("Core/Cart.cs", { ...shop, ...more, "Core/Cart.cs": code });

  test.each([
    ["using Shop.Web;\nclass Cart { List<Page<int>> pages; }", ["1 Shop.Web Web/Page.cs"]],
    ["using Shop.Web;\n[Audit] class Cart {}", ["1 Shop.Web Web/Page.cs"]],
    ["using Shop.Web;", ["1 Shop.Web Web/Form.cs"]],
    ["using P = Shop.Web.Page<int>;", ["1 Shop.Web.Page Web/Page.cs"]],
    ["namespace Shop.Core { using Web; class Cart : Form {} }", ["1 Web Web/Form.cs"]],
    ["namespace Shop.Core;\nclass Cart { object F() => Web.Form.Empty; }", ["2 Shop.Web.Form Web/Form.cs"]],
    ["using Microsoft.Extensions;", ["1 Microsoft.Extensions"]],
    ["class Cart { Form form; }", []],
    ["namespace Shop.Web;\nclass Cart { int Form { get; } string F() => Form.ToString(); }", []],
  ])("%s", async (code, expected) => {
    expect(await from(code)).toEqual(expected);
  });

  test("a global using holds in its own project", async () => {
    const usings = { "Core/Usings.cs": "global using Shop.Web;" };
    expect(await from("class Cart {\nobject form = new Form(); }", usings)).toEqual([
      "2 Shop.Web.Form Web/Form.cs",
    ]);
  });
});

describe("PHP", () => {
  const shop = {
    "web/Page.php":
      "<?php\nnamespace Shop\\Web;\n$t = <<<T\n it's {\n T;\n#[Entity] final class Page { function form() {} }",
    "web/forms.php": "<?php namespace Shop\\Web { interface Form {} function render() {} }",
    "core/Price.php": "<?php namespace Shop\\Core; enum Price {}",
  };

  test.each([
    ["use Shop\\Web\\Page as P; new P();", ["2 Shop\\Web\\Page web/Page.php"]],
    ["use Shop\\Web\\{Page,\nForm};", ["2 Shop\\Web\\Page web/Page.php", "3 Shop\\Web\\Form web/forms.php"]],
    ["use function Shop\\Web\\render;", ["2 Shop\\Web\\render web/forms.php"]],
    [
      "use Shop\\Web; class Cart implements Web\\Form {}",
      ["2 Shop\\Web web/Page.php", "2 Shop.Web.Form web/forms.php"],
    ],
    ["$a instanceof \\Shop\\Web\\Page;", ["2 Shop\\Web\\Page web/Page.php"]],
    ["function f(Price $price): Page {}", ["2 Shop.Core.Price core/Price.php"]],
    ["require_once __DIR__ . '/../web/forms.php';", ["2 ./../web/forms.php web/forms.php"]],
    ["use Psr\\Log\\Logger;", ["2 Psr\\Log\\Logger"]],
  ])("%s", async (code, expected) => {
    expect(
      await linked("core/Cart.php", { ...shop, "core/Cart.php": `<?php namespace Shop\\Core;\n${code}` }),
    ).toEqual(expected);
  });
});
