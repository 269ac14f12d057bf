import { expect, test } from "vitest";
import { readingOf } from "../fixtures/reading.js";

test.each([
  "`services` must not import `web`.",
  "Services never import from the web layer",
  "The services layer may not depend on `web`.",
  "Code in `services` MUST NOT import anything from `web`.",
  "Services aren't allowed to import web directly.",
  "Services are forbidden from importing web.",
  "Nothing under `services` imports `web`.",
  "No imports from `web`.",
  "No imports from `services` to `web`.",
  "No web imports.",
  "Must remain free of web imports.",
  "Never import `web` here.",
  "It is forbidden for `services` to import `web`.",
  "`services` → `web` imports are forbidden.",
  "This layer has no dependency on `web`.",
  "Do not import `web`, so that jobs can reuse it.",
  "`web` must never be imported by `services` (see ADR-4).",
  "Importing `web` is forbidden.",
  "Web depends on services, never the other way round.",
  "**ARCH-3:** Services are independent of `web`.",
  "**Services**: must not import `web`",
])("%s forbids an import", (sentence) => {
  expect(readingOf(`- ${sentence}`)).toBe("forbid services>web");
});

test.each([
  ["`a` and `b` must not import `c`, `d` or `e`.", "forbid a,b>c,d,e"],
  ["Neither `a` nor `b` may import `c`.", "forbid a,b>c"],
  ["src/a/** must not import shop.web", "forbid src/a/**>shop.web"],
  ["`a` and `b` must not import each other.", "forbid a>b; forbid b>a"],
  ["`a` must not import `b`, and vice versa.", "forbid a>b; forbid b>a"],
  ["Must not import third-party packages.", "forbid services><third-party>"],
  ["Only `db` may import `sqlalchemy`.", "reserve db>sqlalchemy"],
  ["`pg` may only be imported by `db` and `jobs`.", "reserve db,jobs>pg"],
  ["Nothing outside `db` may import `pg`.", "reserve db>pg"],
  ["No other layer may import `pg`.", "reserve services>pg"],
  ["Nothing may import `legacy`.", "reserve >legacy"],
  ["`web` may only import `services` and the standard library.", "confine web>services,<standard-library>"],
  ["`web` depends on nothing but `services`.", "confine web>services"],
  ["`web` may import `services` but not `db`.", "permit web>services; forbid web>db"],
  ["`a` must not import `b`; `b` must not import `c`.", "forbid a>b; forbid b>c"],
  ["`a` must not import `b`. It never imports `c`.", "forbid a>b; forbid a>c"],
])("%s is read", (sentence, reading) => {
  expect(readingOf(`- ${sentence}`)).toBe(reading);
});

test.each([
  ["`a` must not import `b` and must log each call.", "forbid a>b; …"],
  ["`a` must not import `b` — go through `c`.", "forbid a>b; …"],
  ["`a` must not import `b` or call the ORM.", "forbid a>b; …"],
  ["`a` must not import `b`, directly or indirectly.", "forbid a>b; …"],
  ["`a` must not import `b`. Old files are grandfathered.", "forbid a>b; ?"],
  ["`a` must not import `b`.\n- Type imports are fine.", "forbid a>b; ?"],
])("%s keeps what imports cannot decide", (sentence, reading) => {
  expect(readingOf(`- ${sentence}`)).toBe(reading);
});

test.each([
  "`a` must not import `b` except for types.",
  "`a` must not import `b` (other than `b/types`).",
  "`a` must not import `b` at runtime.",
  "`a` must not import `Request` from `b`.",
  "`a` must not import both `b` and `c`.",
  "If it is public, `a` must not import `b`.",
  "`Button` may only be imported from `ui`.",
  "Deprecated: `a` must not import `b`.",
  "`a` should not import more than three modules.",
  "Services call the ORM directly.",
])("%s is no import rule", (sentence) => {
  expect(readingOf(`- ${sentence}`)).toBe("");
});

test.each([
  ["Services (`src/logic`)", "Services never import `web`.", "forbid src/logic>web"],
  ["4.2 Domain: the business rules", "- Never import `web`.", "forbid domain>web"],
  ["Domain", "### Rules\n\nForbidden imports:\n- `web`\n- `db`", "forbid domain>web,db"],
  ["Layers", "- `domain`\n  - No imports from `web`", "forbid domain>web"],
  [
    "Layers",
    "| Layer | May import | Must not import |\n|-|-|-|\n| web | `a`, `b` | `c` |",
    "confine web>a,b; forbid web>c",
  ],
  ["Security", "- Never import `pickle`.", ""],
  ["Rules", "- Never import `web`.", ""],
  ["Services", "Jobs run at night. They must not import `web`.", ""],
])("under %s, the subject of %j is found or left open", (heading, body, reading) => {
  expect(readingOf(body, heading)).toBe(reading);
});
