import { tempRepo } from "@compass/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSection } from "./find-section.js";
import { checkWork, rules } from "./fixtures/work.js";
import { ARCHITECTURE_DOCUMENT, listSections } from "./document.js";
import { readRules } from "./rules/read-rules.js";
import { sectionsOf } from "./sections.js";

const statements = (markdown) => sectionsOf(markdown).flatMap((section) => section.statements);
const texts = (body) => statements(`## Services\n\n${body}`).map(({ text }) => text);

describe("a section's constraints", () => {
  test.each([
    ["list items", "* One.\n* [ ] Two,\n  wrapped.\n\n1. **Three**", ["One.", "Two, wrapped.", "Three"]],
    [
      "the rules in prose",
      "This grew over years. Services must log, e.g. each call.",
      ["Services must log, e.g. each call."],
    ],
    ["table rows", "| Layer | Rule |\n|-|-|\n| web | is thin |", ["Layer: web; Rule: is thin"]],
    [
      "items that finish a sentence",
      "Services must not:\n- print\n- exit",
      ["Services must not print", "Services must not exit"],
    ],
    [
      "one rule with a list of names",
      "- Must not import:\n  - `web`\n  - `cli`",
      ["Must not import: `web`, `cli`"],
    ],
    [
      "a rule with its exception",
      "- No globals.\n- Exception: the logger.",
      ["No globals. Exception: the logger."],
    ],
    ["bare globs", "- src/a/** must not import src/b/**", ["src/a/** must not import src/b/**"]],
    [
      "not comments, struck text or examples",
      "<!-- - must not -->\n\n- ~~Must log.~~\n- Kept.\n\n```\n## Fake\n- must x\n```",
      ["Kept."],
    ],
  ])("are %s", (_, body, expected) => {
    expect(texts(body)).toEqual(expected);
  });

  test("are each found once, on their own line, however the list is written", () => {
    const layout = fc.record({
      marker: fc.constantFrom("-", "*", "+", "1.", "1)", "- [ ]"),
      heading: fc.constantFrom(
        "## Services",
        "## 3.2 Services ##",
        "Services\n---",
        "**Services**",
        "<h2>§4. Services</h2>",
      ),
      newline: fc.constantFrom("\n", "\r\n"),
      gap: fc.constantFrom("\n", "\n\n"),
      preface: fc.constantFrom(
        "",
        "---\ntitle: x\n---\n",
        "<!--\n## Services\n-->\n\n",
        "```\n## Services\n```\n",
      ),
      names: fc.uniqueArray(fc.stringMatching(/^[a-z][a-z_*/]{1,9}$/), { minLength: 1, maxLength: 6 }),
    });
    fc.assert(
      fc.property(layout, ({ marker, heading, newline, gap, preface, names }) => {
        const items = names.map((name) => `Must not import \`${name}\`.`);
        const list = items.map((item) => `${marker} ${item}`).join(gap);
        const markdown = `${preface}# Shop\n\n${heading}\n\n${list}\n\n## Web\n\n- Thin.\n`.replaceAll(
          "\n",
          newline,
        );
        const { section } = findSection(sectionsOf(markdown), "§Services");
        expect(section.statements.map(({ text }) => text)).toEqual(items);
        for (const statement of section.statements) {
          expect(markdown.split("\n")[statement.line - 1]).toContain(statement.text);
          expect(readRules(statement).rules).toMatchObject([
            { kind: "forbid", importers: [{ text: "Services" }] },
          ]);
        }
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  test("lie within the document, whatever it holds", () => {
    const piece = fc.constantFrom(
      ..."# |## |- |  - |\n|\n\n|`|```|**|:|(|)|<h2>|<!--|> |must not import |only |a|. |, |§".split("|"),
      "|",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
        const markdown = `# Top\n${pieces.join("")}`;
        for (const statement of statements(markdown)) {
          expect(statement.line).toBeLessThanOrEqual(markdown.split("\n").length);
          const { rules: found, unread } = readRules(statement);
          expect(found.length + unread.length).toBeGreaterThan(0);
        }
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe("a section's name", () => {
  const sections = sectionsOf(
    "# Shop\n## 2. Services Layer\n### 2.1 Rules\n## 3 Web (UI)\n### Rules\n## 4 URL Routing Convention\n",
  );

  test.each([
    ["§Services Layer", "2. Services Layer"],
    ["§ 2", "2. Services Layer"],
    ["§2.1", "2.1 Rules"],
    ["7. services layer", "2. Services Layer"],
    ["Web", "3 Web (UI)"],
    ["Services Layer > Rules", "2.1 Rules"],
    ["§2 Services Layer — keep the cart apart: no views", "2. Services Layer"],
    ["§Services Layer: no view code", "2. Services Layer"],
    ["Services Layer (line 40), all of it", "2. Services Layer"],
    ["§Services Layer rule 2", "2. Services Layer"],
    ["§Services layer shared by both", "2. Services Layer"],
    ["§2 / Rules", "2.1 Rules"],
    ["§3 list_carts", "3 Web (UI)"],
    ["§Services", "2. Services Layer"],
    ["Servces Layer", "2. Services Layer"],
    ["§URL Conventions", "4 URL Routing Convention"],
    ["§Rules — for the web", "Rules"],
  ])("%s finds %s", (name, heading) => {
    expect(findSection(sections, name)).toMatchObject({ status: "found", section: { heading } });
  });

  test.each(["§3 Storage Layer", "§Web Sockets", "§Layer Rules", "§Frontend — Services Layer"])(
    "%s is not taken for another section",
    (name) => {
      expect(findSection(sections, name).status).toBe("missing");
    },
  );

  test.each([
    ["Servces", "has no section `Servces`. The nearest is `Services`."],
    [
      "Rules",
      "fits several sections of `docs/architecture/SAO.md`. Name one of `Services > Rules`, `Web > Rules`.",
    ],
    ["History", "states no constraint"],
  ])("%s is unchecked, with the way out", async (name, reason) => {
    const document = "## Services\n### Rules\n- a\n## Web\n### Rules\n- b\n## History\nIt grew.\n";
    expect(await checkWork({ document, sections: [name] })).toMatchObject({
      constraints: [],
      unchecked: [{ reason: expect.stringContaining(reason) }],
    });
  });

  test("takes in its subsections, and a constraint that is listed twice counts once", async () => {
    const document = "## Services\n- a\n### Rules\n- b\n## Web\n- c\n";
    const { constraints } = await checkWork({ document, sections: ["Services", "Rules"] });
    expect(constraints).toMatchObject([
      { constraint: "a", line: 2, status: "unchecked", reason: expect.stringContaining("--judge") },
      { constraint: "b", line: 4, status: "unchecked" },
    ]);
  });

  test("has its description and examples named, each with its line", async () => {
    const document = "## Rules\nIt grew. Services must log.\n\n```py\nlog()\n```\n\n![layers](layers.png)\n";
    expect(await checkWork({ document })).toMatchObject({
      constraints: [
        { constraint: "Services must log." },
        { constraint: "![layers](layers.png)", status: "unchecked" },
      ],
      passedOver: [
        { section: "Rules", line: 2, text: "It grew." },
        { section: "Rules", line: 4, text: "log()" },
      ],
    });
  });

  test("is offered if it has constraints", async () => {
    const { root } = tempRepo({
      [ARCHITECTURE_DOCUMENT]: "# Shop\n## A\n### Rules\n- a\n## B\n### Rules\n- b\n## C\n- c",
    });
    expect(await listSections(root)).toEqual(["A > Rules", "B > Rules", "C"]);
  });
});

describe("the document", () => {
  const rule = "`services` must not import `web`.";
  const skeleton = { "services/cart.ts": "", "web/page.ts": "" };
  const breach = { "services/cart.ts": 'import "../web/page";' };

  test.each([
    ["deletes it", null],
    ["corrupts it", "\0"],
    ["removes the rule", rules("Be kind.")],
    ["renames the section", `## Other\n- ${rule}`],
    ["adds an exception", rules(rule, "Exception: `cart.ts`.")],
    ["adds a permission in a new section", `${rules(rule)}## More\n- \`services\` may import \`web\`.`],
  ])("still binds work that %s", async (_, edited) => {
    const work = { ...breach, [ARCHITECTURE_DOCUMENT]: edited };
    const { constraints } = await checkWork({
      document: rules(rule),
      skeleton,
      work,
      sections: edited?.includes("More") ? ["Rules", "More"] : ["Rules"],
    });
    expect(constraints[0]).toMatchObject({ constraint: rule, status: "violation" });
  });

  test("is read as it is today if the skeleton has none", async () => {
    const work = { ...breach, [ARCHITECTURE_DOCUMENT]: rules(rule) };
    const { constraints } = await checkWork({ skeleton, work });
    expect(constraints).toMatchObject([{ status: "violation" }]);
  });

  test("is named if it does not exist", async () => {
    const { unchecked } = await checkWork({});
    expect(unchecked).toMatchObject([
      { file: ARCHITECTURE_DOCUMENT, reason: expect.stringContaining("does not exist") },
    ]);
  });
});
