import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ORDERS_PAGE, tempFolder, tempRepo } from "@compass/testkit";
import { expect, test } from "vitest";
import { takeUpBuild } from "../index.js";
import { budgetOf } from "../stages/budget.js";
import { builder } from "./fixtures/builder.js";
import { HALF } from "./fixtures/half.js";

const quick = (options = {}) => builder({ story: HALF, quick: true, ...options });
const { draft } = HALF.answers;
const FOUND = {
  tried: "Looked",
  findings: [{ severity: "MAJOR", where: "step 1", finding: "Zero is missed" }],
};

test("a small feature takes four questions, and its receipts say what was left out", async () => {
  const run = await quick({ services: { trace: async () => ["src/tax.js"] } });
  expect((await run.drive()).step.evidence[1].text).toContain("nearest to the request are src/tax.js");
  expect((await run.to("lock")).step.show).toContain("because** no stored data changes");
  const { step } = await run.to("commands", { mode: "human-gated" });
  expect(step.show).toMatch(/## The plan\n- Half of 4 is 2: `src\/half.js`[^]*node --test test\/half/);

  expect(await run.to()).toMatchObject({ status: "done", facts: { ending: "CLOSED" } });
  expect(run.asked.join(" ")).toBe("draft lock mode plan commands build review-build sign-off");
  expect(run.build().receipts.latest("review-plan").text).toContain("no review was held");
  expect(run.build().intake).toBeUndefined();
  expect(await run.objections()).toEqual([]);
});

test("trusting the commands does not approve a human-gated plan", async () => {
  const run = await quick();
  await run.to("commands", { mode: "human-gated" });
  expect((await run.answer("commands", "run", "flag")).step).toMatchObject({
    id: "approve",
    show: expect.stringContaining("## The plan"),
  });
});

test("a deploy brings back its own questions and one round of each review, and an agent's word is flagged", async () => {
  const run = await quick();
  const { step } = await run.to("details", { draft: { ...draft, traits: ["tests"] } });
  expect(Object.keys(step.schema.properties)).toEqual(["rollout", "observability", "observe", "postShip"]);
  const none = "N/A — a library has no logs";
  const { show, facts } = await run.to(undefined, {
    details: { rollout: "No flag — it is a new function", observability: none, observe: none },
    deploy: { choice: "deployed", text: "the registry" },
    seen: { choice: "works", text: "It installs" },
  });
  expect(run.asked.join(" ")).toBe(
    "draft details lock mode review-contract plan review-plan commands build review-build deploy seen",
  );
  expect(facts.ending).toBe("SHIPPED");
  expect(show).toMatch(/^## Unverified[^]*deployed \w+ to the registry[^]*It installs[^]*is SHIPPED/);
  expect(await run.objections()).toEqual([]);
});

test("what a model wrote for each risk is shown before the lock", async () => {
  const run = await quick();
  const details = {
    data: "The ledger",
    output: "One number",
    gold: "120 EUR",
    provenance: "The audited report for March",
    reproduce: "node src/half.js",
    independence: "It shares nothing",
    tolerance: "0",
    rollout: "No flag — it is a new function",
    classification: "The name is PII",
    access: ["guest | totals | deny"],
    spoofing: "The login",
    tampering: "It only reads",
    disclosure: "Nothing is logged",
    observability: "N/A — it has no logs",
    observe: "N/A — it has no logs",
  };
  const { step } = await run.to("lock", { draft: { ...draft, traits: ["figure", "sensitive"] }, details });
  expect(step.show).toMatch(
    /must match\*\*\n- 120 EUR\n- From: The audited[^]*see what\*\*[^]*- guest · totals · deny[^]*switched off\*\*\n- No flag/,
  );
});

test("a person with no model is asked which risks hold", async () => {
  const run = await quick();
  await run.drive();
  expect((await run.answer("draft", draft, "terminal")).step.options).toHaveLength(4);
  await run.answer("risks", ["data"], "terminal");
  const { step } = await run.answer("data-risks", ["backfill"], "terminal");
  expect(step.schema.required).toEqual(["data", "output", "failure", "rollback"]);
});

test("a plan beyond the contract's files is reviewed, and not twice unchanged", async () => {
  const run = await quick();
  const plan = { steps: [{ title: "Add it", files: ["src/"], verify: "node --test" }], routes: [] };
  const { step } = await run.to(undefined, { plan, "review-plan": FOUND, replan: { summary: "Nothing" } });
  expect(run.asked.slice(-3)).toEqual(["review-plan", "replan", "findings"]);
  expect(step.options.map(({ id }) => id)).toEqual(["mend", "overrule", "amend", "pause"]);
});

test("only the amendment is reviewed after one", async () => {
  const run = await quick();
  await run.to("plan");
  await run.amend("Odd numbers too");
  run.edit("contract.md", "Half of 4 is 2", "Half of 5 is 2.5");
  const { step } = await run.to("review-contract", { revise: { summary: "Done" }, sign: "sign" });
  expect(step.question).toContain("only the amendment");
  expect(step.evidence[1].text).toContain("+- **INV-HALF:** Half of 5");
  await run.to("replan");
  expect(run.build().receipts.latest("review-contract").text).toContain("of the amendment alone");
});

test("a run pauses once its tokens are spent, with the stage's proof, its page and the cockpit", async () => {
  const run = await quick({ budget: "1.5k tokens", services: { tokensSince: async () => 1500 } });
  const { step } = await run.to();
  expect(step.show).toMatch(
    /✓ contract PASSED — explicit lock recorded.*Next: review-contract[^]*▸ .*brief.html[^]*◉ review-contract[^]*spent its budget of 1500 tokens/,
  );
});

test("a budget with no unit is said not to be measured", async () => {
  const run = await quick({ budget: "500k" });
  await run.to("plan");
  expect(budgetOf(run.build(), 900_000)).toEqual({
    isSpent: false,
    notice: 'The budget is not measured: write it like "4 hours" or "500k tokens".',
  });
});

test("a mockup that the person brings becomes the Design Spec, with an accessibility target", async () => {
  const html =
    "<style>:root{--ink:#123}</style><h1>Orders</h1><input placeholder=Number><button>Find</button>";
  const mockup = join(tempFolder({ "My page.HTML": html }), "My page.HTML");
  const run = await quick({ repo: tempRepo(ORDERS_PAGE.files), mockup });
  const { step } = await run.to("mockup");
  expect(step.evidence.map(({ text }) => text)).toEqual([
    "--ink #123",
    "Orders (h1)",
    "Number (input)\nFind (button)",
  ]);
  const items = {
    tokens: ["--ink #123"],
    layout: ["A title"],
    controls: ["Find"],
    states: ["A hint when empty"],
  };
  const brief = await run.to("lock", { mockup: items, details: { auth: "N/A — it is public" } });
  expect(brief.step.show).toMatch(/The page is held to\*\*\n- Tokens: --ink[^]*- Accessibility: WCAG/);
  await run.to("plan");
  expect(run.read("sketch/mockup.html")).toBe(html);
  expect(run.read("contract.md")).toMatch(
    /- Tokens: --ink #123[^]*- States: A hint when empty\n- Accessibility: WCAG 2.2 AA/,
  );
  expect(await run.objections()).toEqual([]);
});

test("the docs' example contract can be locked as it stands", async () => {
  const page = readFileSync(new URL("../../../../docs/example-contract.md", import.meta.url), "utf8");
  const repo = tempRepo(HALF.files);
  repo.write({ ".claude/builds/job/contract.md": /^````md\n([^]*)^````$/m.exec(page)[1] });
  const run = await builder({ story: HALF, repo, start: takeUpBuild("job") });
  expect((await run.to("review-contract")).step.id).toBe("review-contract");
  expect(await run.objections()).toEqual([]);
});

test("a check whose test is not written yet does not hold, and CI that was not asked is named", async () => {
  const check = "node --test --test-reporter=tap test/half/*.js";
  const repo = tempRepo({
    ...HALF.files,
    ".gitlab-ci.yml": "\n",
    "test/half/a.js": 'require("node:test").skip("later");\n',
  });
  const story = {
    ...HALF,
    work: {
      "src/half.js": HALF.work["src/half.js"],
      "test/half/b.js": HALF.work["test/half.test.js"].replace("../", "../../"),
    },
  };
  const run = await quick({ repo, story });
  const { facts } = await run.to(undefined, {
    draft: { ...draft, invariants: [{ ...draft.invariants[0], check }] },
  });
  expect(run.read("red-first-evidence.md")).toContain("INV-HALF value=no-tests");
  expect(facts.unverified).toContainEqual(expect.stringContaining("GitLab CI was not asked"));
});
