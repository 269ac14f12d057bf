import * as fc from "fast-check";
import { CompassError } from "@compass/core";
import { describe, expect, test } from "vitest";
import { gapsIn } from "./gaps.js";
import { parseScenario } from "./parse.js";

const YAML = `id: S3
skeleton_commit: 4471e02
codebase_footprint:
  - shop/cart.py
  - app/[id]/page.tsx
checkpoint:
  command: "pytest -x"
sao_sections:
  - "§Services Layer"
do_not_do:
  - touch the schema`;

const marked = (yaml) =>
  `Merge two carts.\n\n<!-- SCENARIO -->\n${yaml}\n<!-- /SCENARIO -->\n\nThanks: all.\n`;
const parse = (yaml) => parseScenario(marked(yaml), "plan.md");

test.each(
  Object.entries({
    bare: marked(YAML),
    fenced: marked(`\n\`\`\`yaml\n${YAML}\n\`\`\`\n`),
    "with its markers inside a fence": `\`\`\`\n<!-- SCENARIO -->\n${YAML}\n<!-- /SCENARIO -->\n\`\`\``,
    "fenced, with no closing marker": `<!-- SCENARIO -->\n~~~yml\n${YAML}\n~~~\nMore prose.`,
    "inside one comment": `<!-- SCENARIO\n${YAML}\n-->`,
    "as a plain YAML file": `---\n${YAML}`,
    "with CRLF and a BOM": `\uFEFF${marked(YAML).replaceAll("\n", "\r\n")}`,
    "with no-break spaces": marked(YAML.replaceAll("  ", "\u00A0\u00A0")),
    "with keys in other cases": marked(
      YAML.replace("skeleton_commit", "Skeleton Commit")
        .replace("codebase_footprint", "codebaseFootprint")
        .replace("sao_", "SAO-"),
    ),
    "beside a mention of the marker": `The \`<!-- SCENARIO -->\` block follows.\n${marked(YAML)}`,
    "with Windows paths and backticks": marked(YAML.replace("shop/cart.py", "`.\\shop\\cart.py`")),
  }),
)("a scenario is read %s", (_, text) => {
  expect(parseScenario(text, "plan.md")).toMatchObject({
    id: "S3",
    skeleton: { revision: "4471e02" },
    footprint: ["shop/cart.py", "app/[id]/page.tsx"],
    sections: ["§Services Layer"],
    checkpoint: { commands: [{ command: "pytest -x", expectedExitCode: 0 }] },
    misspelt: [],
  });
});

test.each(["0123456", "1234567", "4471e02", "0b10110"])("the hash %s stays text", (hash) => {
  expect(parse(`skeleton_commit: ${hash}`).skeleton).toEqual({ revision: hash, line: 4 });
});

test("globs and route folders need no quotes", () => {
  const entries = ["*.md", "**/*.test.ts", "[id]/page.tsx", "{a,b}/x.ts", "@types/x.d.ts"];
  const yaml = `codebase_footprint:\n${entries.map((entry) => `  - ${entry}  # why`).join("\n")}`;
  expect(parse(yaml).footprint).toEqual(entries);
});

test("a checkpoint may expect another exit code, and have a second command", () => {
  const yaml = "checkpoint:\n  command: make red\n  expected_exit_code: 3\n  log_story_command: make log";
  expect(parse(yaml).checkpoint.commands).toEqual([
    { command: "make red", expectedExitCode: 3 },
    { command: "make log", expectedExitCode: 0 },
  ]);
});

test.each([
  [
    "id: S1\ncheckpoint:\n  command: x\n  expected_exit_code: one",
    /^plan.md:7: checkpoint.expected_exit_code must be a whole/,
  ],
  [
    "codebase_footprint:\n  - a.py\n  - ../etc/hosts",
    /^plan.md:6: this entry of codebase_footprint lies outside/,
  ],
  ["codebase_footprint:\n  a.py: new", /^plan.md:4: codebase_footprint must be a list/],
  ["id: S1\ncheckpoint:\n\tcommand: x", /^plan.md:6: this is not valid YAML/],
  ["id: S1\nID: S2", /^plan.md:5: this is not valid YAML/],
  ["id: *nothing", /^plan.md:4: this is not valid YAML/],
  ["just words", /^plan.md:3: the scenario must be/],
  ["id: S1\n<!-- /SCENARIO -->\n<!-- SCENARIO -->\nid: S2", /^plan.md:6: a second scenario/],
])("%j is refused with its line", (yaml, message) => {
  expect(() => parse(yaml)).toThrow(message);
});

test("text with no scenario, or an unclosed one, is refused", () => {
  expect(() => parseScenario("Please fix the cart.", "issue #4")).toThrow("issue #4: there is no scenario");
  expect(() => parseScenario("x\n<!-- SCENARIO -->\nid: 1", "a.md")).toThrow(
    "a.md:2: this scenario is never closed",
  );
});

test("each missing, blank or misspelt field is named with a line", () => {
  const scenario = parse(
    "skeleton_commit:\ncheckpoint:\n  command: ~\nsao_section: [Services]\nparallel_group: 2",
  );
  expect(gapsIn(scenario, false).map(({ reason }) => reason)).toEqual([
    expect.stringContaining("plan.md:3: the scenario has no skeleton_commit"),
    expect.stringContaining("plan.md:3: the scenario has no skeleton_commit"),
    expect.stringContaining("plan.md:3: the scenario has no codebase_footprint"),
    expect.stringContaining("plan.md:3: the scenario has no checkpoint.command"),
    'plan.md:7: "sao_section" is not read. Did you mean sao_sections?',
  ]);
});

test("a damaged scenario is read or refused by name, and never crashes the reader", () => {
  const damage = fc.tuple(
    fc.nat(YAML.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(..."*&![]{}:-?#|>'\"\n \t") }),
  );
  fc.assert(
    fc.property(damage, ([at, cut, junk]) => {
      let outcome;
      try {
        outcome = parse(YAML.slice(0, at) + junk + YAML.slice(at + cut)).source;
      } catch (error) {
        outcome = error instanceof CompassError ? error.message : String(error);
      }
      expect(outcome).toMatch(/^plan\.md/);
    }),
    { seed: 3, numRuns: 300 },
  );
});

describe("a manifest", () => {
  const manifest = [
    "skeleton_commit: 4471e02",
    "infrastructure:",
    "  - { id: DB-1, checkpoint: make db }",
    "scenarios:",
    "  S-1:",
    "    codebase_footprint: [web/]",
    "    sao_sections:",
    "      - 17.10",
    "      - §Services Layer: no View code",
    "  S-2:",
    "    skeleton_commit: abc1234",
  ].join("\n");

  test("gives the scenario that is named, with the fields that all share", () => {
    expect(parseScenario(manifest, "plan.yaml", "s-1")).toMatchObject({
      id: "S-1",
      line: 6,
      skeleton: { revision: "4471e02", line: 1 },
      footprint: ["web/"],
      sections: ["17.10", "§Services Layer: no View code"],
    });
    expect(parseScenario(manifest, "plan.yaml", "S-2").skeleton.revision).toBe("abc1234");
    expect(parseScenario(manifest, "plan.yaml", "DB-1").checkpoint.commands[0].command).toBe("make db");
  });

  test("needs no id for its only scenario", () => {
    expect(parseScenario("scenarios:\n- id: A\n  checkpoint: make\n", "plan.yaml").id).toBe("A");
  });

  test.each([
    [undefined, "plan.yaml: it holds 3 scenarios."],
    ["S-9", 'plan.yaml: it holds no scenario "S-9".'],
  ])("lists its ids when asked for %s", (id, message) => {
    expect(() => parseScenario(manifest, "plan.yaml", id)).toThrow(
      expect.objectContaining({ message, hint: expect.stringContaining("DB-1, S-1, S-2") }),
    );
  });
});
