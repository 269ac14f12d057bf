import { describe, expect, test } from "vitest";
import { checkWork } from "../fixtures/work.js";

const fenced = (text, language = "") => `\`\`\`${language}\n${text}\n\`\`\``;
const skeleton = Object.fromEntries(
  ["web", "billing", "mail", "shared"].flatMap((name) => [
    [`shop/${name}/__init__.py`, ""],
    [`shop/${name}/code.py`, ""],
  ]),
);

/** The worst status when `importer` starts to import `module`. */
async function statusOf(body, importer, module, files = {}) {
  const { constraints } = await checkWork({
    document: `## Rules\n\n${body}\n`,
    skeleton: { ...skeleton, ...files },
    work: { [`shop/${importer}/code.py`]: `import ${module}\n` },
  });
  return ["violation", "unchecked", "complies"].find((each) =>
    constraints.some(({ status }) => status === each),
  );
}

const ROWS = `**Allowed dependencies:**\n\n${fenced("web     → billing, mail\nbilling -> mail\nmail    → (none)")}`;
const GRAPH = `Dependencies:\n\n${fenced("graph TD\n  W[web] --> billing[The bills]\n  billing -->|uses| mail", "mermaid")}`;

describe.each([
  ["rows of arrows", ROWS],
  ["a list of arrows", "Dependencies:\n\n- `web` → `billing`\n- `billing` → `mail`"],
  ["a chain", "Layers: web → billing → mail."],
  ["boxes", `Layers:\n\n${fenced("┌─────┐\n│ web │\n└──┬──┘\n   ▼\n│ billing │\n   ▼\n│ mail │")}`],
  ["Mermaid", GRAPH],
  ["Graphviz", `Imports:\n\n${fenced('digraph {\n "web" -> billing; billing -> mail;\n}', "dot")}`],
  [
    "PlantUML",
    `Imports:\n\n${fenced("@startuml\n[web] --> [billing]\n[billing] --> [mail]\n@enduml", "plantuml")}`,
  ],
  ["a column", "| Module | Depends on |\n|-|-|\n| web | billing |\n| billing | mail |\n| mail | — |"],
  [
    "a matrix",
    "| may import | web | billing | mail |\n|-|-|-|-|\n| web | — | ✓ | ✓ |\n| billing | ✗ | — | ✓ |\n| mail | ✗ | ✗ | — |",
  ],
  ["forbidden arrows", `Forbidden imports:\n\n${fenced("mail → web")}`],
  ["a crossed arrow", `Imports:\n\n${fenced("mail → web ❌")}`],
])("%s", (_, body) => {
  test("catch an import against the arrows, and pass one along them", async () => {
    expect(await statusOf(body, "mail", "shop.web.code")).toBe("violation");
    expect(await statusOf(body, "billing", "shop.mail.code, requests")).toBe("complies");
  });
});

test.each([
  ["code that the diagram does not name", ROWS, "billing", "shop.shared.code"],
  ["an import that skips a step of a picture", GRAPH, "web", "shop.mail.code"],
  ["arrows that may be about data", fenced("web → billing\nbilling → mail"), "mail", "shop.web.code"],
  ["arrows that point the other way", `Imported by:\n\n${fenced("web → mail")}`, "mail", "shop.web.code"],
  [
    "a row with an exception",
    `Imports:\n\n${fenced("web → mail\nmail → none (except in jobs)")}`,
    "mail",
    "shop.web.code",
  ],
  [
    "a line that is not understood",
    `Imports:\n\n${fenced("web → mail\nmail ⇄ web")}`,
    "mail",
    "shop.web.code",
  ],
  [
    "a drawing that is not understood",
    fenced("web ──┬──▶ mail\n      └──▶ billing"),
    "web",
    "shop.mail.code",
  ],
  ["a note that asks for more", `Imports:\n\n${fenced("web → mail (via a queue)")}`, "web", "shop.mail.code"],
])("%s is unchecked", async (_, body, importer, module) => {
  expect(await statusOf(body, importer, module)).toBe("unchecked");
});

test("a name means the folder beside the diagram's others, not a namesake", async () => {
  expect(await statusOf(ROWS, "mail", "shop.web.code", { "mail/cli.py": "" })).toBe("violation");
});

test("a ban on cycles is broken by the import that closes one", async () => {
  const files = { "shop/web/code.py": "import shop.mail.code\n" };
  expect(await statusOf("- No circular imports.", "mail", "shop.web.code", files)).toBe("violation");
  expect(await statusOf("- No circular imports.", "billing", "shop.web.code", files)).toBe("complies");
});

test("a test may drive the last layer through those above it", async () => {
  const { constraints } = await checkWork({
    document: "## Rules\n\nDependencies:\n\n- `web` → `mail`\n",
    skeleton,
    work: { "shop/mail/tests/test_code.py": "import shop.web.code\n" },
  });
  expect(constraints).toMatchObject([{ status: "complies" }]);
});
