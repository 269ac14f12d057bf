import { expect, it } from "vitest";
import { findImports, leadsTo } from "./code.js";

it.each([
  ["src/shop/web", "src/shop/mail.py", "from shop.web import views", true],
  ["src/main/java/shop/web", "Mail.java", "import shop.web.Page;", true],
  ["Shop.Web", "Mail.cs", "using static Shop.Web.Page;", true],
  ["Shop\\Web", "Mail.php", "use Shop\\Web\\Page;", true],
  ["src/react", "src/a.js", 'import "react";', false],
  ["src/next/router", "src/a.js", 'import "next/router";', false],
])("a ban on %s, in %s, of %j: %s", (module, path, text, isCaught) => {
  expect(findImports(path, text).some((each) => leadsTo(module, each))).toBe(isCaught);
});
