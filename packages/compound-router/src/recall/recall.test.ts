import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tempFolder, writeFiles } from "@compass/testkit";
import { expect, it } from "vitest";
import { SMALL_VAULT } from "../fixtures/small-vault.js";
import { recall } from "../index.js";

const COUPON = "docs/solutions/coupon.md";
const PROJECT = {
  [COUPON]:
    "# Coupon is applied twice\n\n## Problem\n\nA retried checkout takes the discount off the cart's total again.\n",
  "docs/solutions/csv.md": "# Garbled accents in Excel\n\nStart the CSV export with a byte order mark.\n",
};
const REPORT = "Customers get a double discount when they retry checkout after a declined card";

const paths = async (request) => (await recall(request)).lessons.map(({ place, path }) => `${place} ${path}`);

it("finds a lesson by a reworded report, and cites its line", async () => {
  expect((await recall({ root: tempFolder(PROJECT), query: REPORT })).lessons).toMatchObject([
    { path: COUPON, title: "Coupon is applied twice", line: 5, matched: ["discount", "retry", "checkout"] },
  ]);
});

it.each(["The sidebar overlaps the footer on the checkout page in dark mode", "Please fix the bug", "?"])(
  "finds nothing for %j",
  async (query) => {
    expect(await paths({ root: tempFolder(PROJECT), vault: tempFolder(SMALL_VAULT), query })).toEqual([]);
  },
);

it("searches the project, the vault and memory, up to `top`", async () => {
  const request = {
    root: tempFolder({ "docs/solutions/a.md": "# nginx\nnginx" }),
    vault: tempFolder(SMALL_VAULT),
    memory: tempFolder({ "MEMORY.md": "nginx", "reference_port.md": "Here nginx has port 8081." }),
    query: "nginx",
  };
  expect(await paths(request)).toEqual([
    "project docs/solutions/a.md",
    "vault skills/deployment/SKILL.md",
    "memory reference_port.md",
  ]);
  expect(await paths({ ...request, top: 1 })).toHaveLength(1);
});

it("finds one section of a long file", async () => {
  const filler = Array.from({ length: 60 }, (_, at) => `## Part ${at}\n${`topic${at}x `.repeat(40)}\n`).join(
    "",
  );
  const root = tempFolder({ "docs/solutions/all.md": `${filler}${"word ".repeat(400)}\n${PROJECT[COUPON]}` });
  expect((await recall({ root, query: REPORT })).lessons).toMatchObject([{ line: 126 }]);
});

it("answers from the cache as it does without, through additions, edits, removals and damage", async () => {
  const root = tempFolder(PROJECT);
  const changes = [
    () => {},
    () =>
      writeFiles(root, { "docs/solutions/a.md": "# Discount\nA declined card at checkout, then a retry." }),
    () => writeFiles(root, { [COUPON]: "# Double discount\nCustomers retry." }),
    () => rmSync(join(root, "docs/solutions/csv.md")),
    () => writeFileSync(join(root, ".compass/.state/cache/lessons"), "torn"),
    () => rmSync(join(root, "docs/solutions/a.md")),
  ];
  for (const change of changes) {
    change();
    // A file that changed this instant is never trusted to the cache.
    await setTimeout(30);
    const expected = await recall({ root, query: REPORT, cache: false });
    expect(expected.lessons).not.toEqual([]);
    expect(await recall({ root, query: REPORT })).toEqual(expected);
    expect(await recall({ root, query: REPORT })).toEqual(expected);
  }
});

it("names a file that it cannot read, each time", async () => {
  const root = tempFolder({ ...PROJECT, "docs/solutions/bad.md": "\0" });
  for (const _ of ["cold", "warm"]) {
    expect(await recall({ root, query: REPORT })).toMatchObject({
      searched: 2,
      skipped: [{ reason: expect.stringContaining("bad.md: this is not a text file") }],
    });
  }
});

it("writes nothing where there is nothing to search", async () => {
  const root = tempFolder();
  expect(await recall({ root, query: REPORT })).toEqual({ lessons: [], searched: 0, skipped: [] });
  expect(existsSync(join(root, ".compass"))).toBe(false);
});

const POOL = "docs/solutions/pool.md";
const FILLER =
  "A thrown error skipped the call that hands the client back, so the free ones ran dry. ".repeat(8);

it.each([
  [
    "a list in front matter",
    '---\ntags: [postgres]\nsymptoms:\n  - "x"\n  - "requests hang forever"\n---\n# Release',
    5,
  ],
  [
    "front matter that is not YAML",
    "---\ntitle: Pool: release\nsymptoms:\n  - `GET` requests hang forever\n---",
    4,
  ],
  ["a section", "# Release\n\n## Symptoms\n\n- The export is slow\n- Requests hang forever\n\n## Cause", 6],
])("finds a lesson first by a symptom in %s, and cites that line", async (_, top, line) => {
  const root = tempFolder({
    [POOL]: `${top}\n\n${FILLER}`,
    "docs/solutions/timeouts.md":
      "# Requests that hang\n\nWith no timeout, a request to the mailer waits forever.\n",
  });
  expect((await recall({ root, query: "requests hang forever" })).lessons[0]).toMatchObject({
    path: POOL,
    line,
  });
});

it("finds a lesson by its tags", async () => {
  const root = tempFolder({
    ...PROJECT,
    [POOL]: `---\ntags: [postgres, pooling]\n---\n# Release\n\n${FILLER}`,
  });
  expect(await paths({ root, query: "postgres pooling" })).toEqual([`project ${POOL}`]);
});

it("finds the error that a lesson quotes in a long log, but not by a common error's name alone", async () => {
  const root = tempFolder({
    [POOL]: `# Release\n\n${FILLER}\n\n    PoolExhaustedError: no idle connection\n\nIt may be a \`ValueError\`\n`,
  });
  const log = Array.from({ length: 80 }, (_, at) => `  at handler${at}x (lib/module${at}y.js)`).join("\n");
  expect(await paths({ root, query: `${log}\nPoolExhaustedError: no idle connection\n` })).toEqual([
    `project ${POOL}`,
  ]);
  expect(await paths({ root, query: `${log}\nValueError\n` })).toEqual([]);
});

it("gives titles to choose from, the closest first, only when no lesson matches", async () => {
  const root = tempFolder(PROJECT);
  const { lessons, titles } = await recall({
    root,
    query: "Umlauts look like mojibake when finance opens it in Excel",
  });
  expect([lessons, titles.map(({ title }) => title)]).toEqual([
    [],
    ["Garbled accents in Excel", "Coupon is applied twice"],
  ]);
  expect(await recall({ root, query: REPORT })).not.toHaveProperty("titles");
});
