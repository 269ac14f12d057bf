import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ORDERS_PAGE, SALES_PIPELINE, tempRepo } from "@compass/testkit";
import { expect, test } from "vitest";
import { newContract } from "../index.js";
import { builder, inTurn } from "./fixtures/builder.js";

const { behaviour, operations } = SALES_PIPELINE.answers;

test("a full interview is recorded as it goes, and ends in a contract that passes every gate", async () => {
  const run = await builder();
  const first = await run.to("depth");
  expect(first.step.show).toContain("a pipeline build");
  expect(first.step.show).toContain("tests run with npm test; no migrations; no CI; it uses csv 6.3.1");
  expect(first.step.show).toContain("data/sales.csv");

  await run.to("relax");
  expect(run.build().intake.phases.map(({ phase }) => phase)).toEqual([0, 1]);
  expect(run.build().progress.status).toBe("intake (phase 1)");

  await run.to("lock");
  expect(run.build().progress.status).toBe("gate-wait-G1");
  expect(run.build().receipts.list).toEqual([]);

  await run.to("approve");
  const { intake, contract, receipts, checksum, row } = run.build();
  expect(intake.phases.map(({ phase }) => phase)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(intake.options.find(({ option }) => option.includes("AGAINST")).disposition).toBe("NEVER");
  expect(contract.sections(/^non-goals/i)[0].text).toContain("Process changes as they arrive");
  expect(contract.all("critique-target")).toHaveLength(1);
  expect(contract.fenced("compass-brief-data")[0].lines[0].text).toBe("gold: 1204.50");
  expect(receipts.latest("contract").checksum.value).toBe(checksum);
  expect(receipts.latest("contract").text).toContain("explicit lock recorded (attested by the agent)");
  expect(row).toMatchObject({ status: "contract-LOCKED", facets: "pipeline", touches: ["jobs/"] });
  expect(await run.objections()).toEqual([]);
});

test("with no model, a library's scope holds no idea that was passed over, and it is not deployed", async () => {
  const run = await builder({ facets: ["library"] });
  expect((await run.to("ladder")).step.show).not.toContain("LATER");
  await run.answer("ladder", "lock");
  await run.to("gaps", { traits: ({ suggestion }) => suggestion });
  expect(run.read("intake.md")).toContain("It is not deployed anywhere");
});

test("a light interview skips the menus, and cannot lock a ladder that cuts nothing", async () => {
  const run = await builder();
  const ideas = await run.to("ideas", { depth: "light" });
  expect(Object.keys(ideas.step.schema.properties)).toEqual(["goal", "traits", "touches", "now", "anchors"]);
  const view = await run.to("ladder");
  expect(view.step.options.map(({ id }) => id)).not.toContain("lock");
  await expect(run.answer("ladder", { choice: "add", text: "never: TBD" })).rejects.toThrow("write it like");
  await expect(run.answer("ladder", { choice: "move", text: "7 later" })).rejects.toThrow("from 1 to 1");
  await run.answer("ladder", { choice: "add", text: "now: Mail the total" });
  await run.answer("ladder", { choice: "add", text: "later: Chart it" });
  await run.answer("ladder", { choice: "move", text: "2 never, 3 drop" });

  await run.to("approve");
  expect(run.build().contract.ladder.map(({ disposition }) => disposition)).toEqual(["NOW", "NEVER"]);
  expect(run.asked.filter((step) => step === "clarify")).toHaveLength(1);
  expect(run.asked).not.toContain("premortem");
  expect(await run.objections()).toEqual([]);
});

test("a web build is drawn, redrawn, and bound to the accepted mock in its standard's tokens", async () => {
  const run = await builder({ story: ORDERS_PAGE });
  await run.to("approve", { pick: inTurn({ choice: "redraw", text: "Move the search" }, "b") });
  const { renders, contract } = run.build();
  expect(renders.map(({ fields }) => fields.picked)).toEqual(["merge", "cards", "rk-house-style"]);
  expect(contract.header("mockup").value).toBe("sketch/mock-v3.html (ACCEPTED v3)");
  expect(contract.sections(/^design spec/i)[0].text).toContain("Search (form, at the side); Orders (cards)");
  expect(run.read("sketch/mock-v2.html")).toMatch(/A: Table[^]*B: Cards/);
  expect(run.read("sketch/mock-v3.html")).toContain("--accent: #");
  expect(await run.objections()).toEqual([]);
});

test("a past lesson leads the premortem, and becomes a target for the critic", async () => {
  const recall = async (query) =>
    query.includes("sales") ? [{ title: "Refunds are negative", path: "a.md" }] : [];
  const run = await builder({ services: { recall } });
  expect((await run.to("premortem")).step).toMatchObject({ recommended: ["1"], multiple: true });
  await run.to("lock");
  expect(run.build().contract.header("critique-target").value).toContain("Refunds are negative (a.md)");
});

test("no placeholder, circular gold or path outside the repository is taken as an answer", async () => {
  const run = await builder();
  await run.to("behaviour");
  const refusal = (step, answer) => run.answer(step, answer).then(String, ({ message }) => message);
  expect(await refusal("behaviour", { ...behaviour, data: "TBD" })).toContain('"data"');
  expect(await refusal("behaviour", { ...behaviour, scale: "N/A" })).toContain("a dash and the reason");
  expect(await refusal("behaviour", { ...behaviour, gold: "<figure>" })).toContain('"gold"');
  expect(await refusal("behaviour", { ...behaviour, provenance: "the query" })).toContain("own work");
  expect(await refusal("behaviour", { ...behaviour, tolerance: "5%" })).toContain('"tolerance"');
  await run.to("operations");
  expect(await refusal("operations", { ...operations, touches: ["../x"] })).toContain("not a path");
});

test("words that look like a header, a heading or a comment stay words", async () => {
  const run = await builder();
  await run.to("approve", {
    success: "Done → A: yes <!-- hidden",
    behaviour: {
      ...behaviour,
      data: "deploy: out-of-scope — says who",
      output: "## RECEIPT <!--",
      scale: "```",
    },
  });
  const { contract } = run.build();
  expect(contract.header("deploy")).toBeUndefined();
  expect(contract.sections(/^receipt/i)).toEqual([]);
  expect(await run.objections()).toEqual([]);
});

test("a risky build beside another must pin its schema, budget, keys, roles and own database", async () => {
  const other = await builder({ slug: "other" });
  await other.to("depth");
  const run = await builder({ repo: other.repo, budget: "4 hours" });
  const traits = ["sensitive", "schema", "backfill", "env", "scale"];
  const { gold: _, provenance: _p, reproduce: _r, independence: _i, tolerance: _t, ...plain } = behaviour;
  const view = await run.to("operations", {
    traits,
    behaviour: {
      ...plain,
      fields: ["day | date | no | UTC | 2025-03-03"],
      evolution: "Columns are only added",
    },
  });
  expect(view.step.schema.required).toEqual(
    expect.arrayContaining(["provision", "teardown", "perf", "access"]),
  );
  const risky = {
    ...operations,
    classification: "email is PII",
    neverShow: ["tax_id"],
    access: ["finance | totals | allow"],
    spoofing: "The job has its own account",
    tampering: "Writes are logged",
    disclosure: "Only totals leave it",
    envKeys: ["BUCKET"],
    prodKeys: ["BUCKET", "DATABASE_URL"],
    perf: "p95 2s, peak-mem 256 MB, cost $0.01 a run, SLO 99%",
    migrationPhase: "expand",
    probe: "The last release's tests run on the new schema",
    dryRun: "On a prod-shaped copy",
    migrations: "db",
    migrate: "node migrate.js",
    schemaDiff: "node diff.js",
    provision: "node db.js up",
    teardown: "node db.js down",
  };
  await expect(run.answer("operations", { ...risky, perf: "p95 2s" })).rejects.toThrow("pins no peak memory");
  await run.to("approve", { operations: risky });
  const { contract, receipts } = run.build();
  expect(contract.header("budget").value).toBe("4 hours");
  expect(contract.header("isolation.db_provision").value).toBe("`node db.js up`");
  expect(receipts.latest("contract").text).toMatch(/schema-pin-gate passed[^]*check-db-isolation passed/);
  expect(await run.objections()).toEqual([]);
});

test("a headless run writes no intake, and still waits for a person to lock it", async () => {
  const run = await builder({ story: ORDERS_PAGE, headless: true });
  const view = await run.to("lock");
  expect(view.step.reserved).toBe("--lock");
  expect(run.asked).toEqual(["outline", "sketch", "invariants", "behaviour", "operations", "copy"]);
  expect(existsSync(run.path("intake.md"))).toBe(false);
  expect(run.build().contract.header("intake").value).toBe("classic");
  expect(run.build().renders[0].fields).toMatchObject({ picked: "auto", render: "file-only" });
  await run.to("approve");
  expect(await run.objections()).toEqual([]);
});

test("a phase of a program is put in flight, and no other can begin beside it", async () => {
  const program = { name: "billing", vision: "Close the month in a day", later: ["mail"] };
  const run = await builder({ program });
  await run.to("lock");
  expect(readFileSync(join(run.path(".."), "PROGRAM.md"), "utf8")).toBe(
    "# Program — billing\nvision: Close the month in a day\ncurrent: job\nphase 1/2 · job · status=in-flight\nphase 2/2 · mail · status=planned\n",
  );
  expect(run.build().contract.header("program").value).toBe("billing · phase 1");
  const begin = (options) => newContract(run.repo.root, { request: "Mail it", ...options });
  await expect(begin({ slug: "mail", program })).rejects.toThrow("job has not shipped");
  await expect(begin({ slug: "x", program: { name: "other", later: [] } })).rejects.toThrow('"billing"');
  await expect(begin({ slug: "job" })).rejects.toThrow("exists already");
  await expect(begin({ slug: "../x" })).rejects.toThrow("cannot name a build");
});

test("a request in any script, asked twice, gets folders of its own", async () => {
  const repo = tempRepo(SALES_PIPELINE.files);
  const slugOf = async (request) =>
    (await (await builder({ repo, start: await newContract(repo.root, { request }) })).drive()).facts.build;
  expect([await slugOf("Café totals"), await slugOf("Café totals"), await slugOf("매출 합계")]).toEqual([
    "cafe-totals",
    "cafe-totals-2",
    "build",
  ]);
});
