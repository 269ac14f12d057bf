import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ORDERS_PAGE, SALES_PIPELINE, tempFolder, writeFiles } from "@compass/testkit";
import { expect, onTestFinished, test } from "vitest";
import { builder, builderAt, inTurn } from "./fixtures/builder.js";

const { behaviour, operations, invariants, plan } = SALES_PIPELINE.answers;
const CLEAN = SALES_PIPELINE.answers["review-plan"];
const FOUND = {
  tried: "Looked",
  findings: [{ severity: "MAJOR", where: "step 1", finding: "Refunds are missed" }],
};
const AUTO = { mode: "autonomous" };
const after = (asked, step) => asked.slice(asked.indexOf(step) + 1);

test("a human-gated build pauses after each stage, and ships on evidence that Compass gathered", async () => {
  const run = await builderAt("mode");
  await run.to("approve");
  expect(run.build().progress.status).toBe("gate-wait-G2");
  await run.to("review-contract");
  expect(run.build().progress.status).toBe("contract-LOCKED");
  await run.to("build");
  expect(run.build().progress.status).toBe("plan-LOCKED");
  expect(run.read("red-first-evidence.md")).toContain("INV-ONCE value=1 target=0 RED");

  expect(await run.to()).toMatchObject({ status: "done", facts: { ending: "SHIPPED" } });
  expect(after(run.asked, "mode").join(" ")).toBe(
    "approve review-contract approve plan approve review-plan review-plan approve commands build commit approve review-build sign-off approve deploy post-ship post-ship",
  );
  const { receipts, progress, row, plan: written } = run.build();
  expect(receipts.latest("build").text).toContain("actual=1204.5 gold=1204.50");
  expect([progress.status, row.status, written.steps[0].ticked]).toEqual(["SHIPPED", "SHIPPED", true]);
  expect(run.repo.git("show", "--name-only", "--format=")).toBe("jobs/sales.js");
  expect(await run.objections("--verify")).toEqual([]);
});

test("an autonomous build asks a person only about commands and the deploy", async () => {
  const run = await builderAt("mode");
  const people = [];
  const note = (step) => () => (people.push(run.build().progress.status), SALES_PIPELINE.answers[step]);
  await run.to(undefined, { ...AUTO, commands: note("commands"), deploy: note("deploy") });
  expect(after(run.asked, "mode").join(" ")).toBe(
    "review-contract plan review-plan review-plan commands build review-build deploy post-ship post-ship",
  );
  expect(people).toEqual(["gate-wait-G2", "gate-wait-G2"]);
  expect(existsSync(run.path(".auto-mode"))).toBe(false);
  expect(await run.objections()).toEqual([]);
});

test("an autonomous build stops when its time is spent, and never commits work that was there before", async () => {
  const run = await builder({ budget: "2 hours" });
  run.repo.write({ "notes.txt": "mine\n" });
  await run.to("plan", AUTO);
  const start = new Date(Date.now() - 3 * 3_600_000);
  utimesSync(run.path(".auto-mode"), start, start);
  expect((await run.to("approve")).step.show).toContain("spent its budget");
  const { step } = await run.to("commit");
  expect([step.show.includes("notes.txt"), step.recommended]).toEqual([false, "commit"]);
});

test("nothing runs before it is approved, and a changed or destructive command is asked about again", async () => {
  const run = await builderAt("mode");
  const verify = `node -e "require('fs').writeFileSync('ran', '')"`;
  const { step } = await run.to("commands", { plan: { ...plan, steps: [{ ...plan.steps[0], verify }] } });
  for (const command of [verify, "node check.js", "node jobs/sales.js"]) expect(step.show).toContain(command);
  await run.to("build");
  run.edit("plan.md", verify, "rm ran");
  expect((await run.answer("build", { summary: "Done" })).step).toMatchObject({
    id: "commands",
    question: "Run 1 command?",
  });
  expect((await run.answer("commands", "run")).step.reserved).toBe("--allow-destructive");
  expect(existsSync(join(run.repo.root, "ran"))).toBe(false);
});

test("a worker that only says it is done, and ticks the plan, gets three tries and no pass", async () => {
  const run = await builderAt("build");
  const prompts = [];
  function build({ show }) {
    prompts.push(show);
    run.edit("plan.md", "[ ]", "[x]");
    return { summary: "All green" };
  }
  const { step } = await run.to(undefined, { ...AUTO, build });
  expect([step.id, prompts.length]).toEqual(["stuck", 3]);
  expect(prompts[1]).toContain("INV-ONCE does not hold");
  const { plan: written, receipts, progress } = run.build();
  expect([written.steps[0].ticked, receipts.latest("build").status, progress.status]).toEqual([
    false,
    "FAIL",
    "gate-wait-G2",
  ]);

  expect((await run.answer("stuck", { choice: "abandon", text: "Not worth it" })).status).toBe("cancelled");
  expect([run.build().row.status, run.build().progress.status]).toEqual(["ROLLED-BACK", "ROLLED-BACK"]);
});

test("a figure that misses the gold fails the build", async () => {
  const run = await builder();
  const { step } = await run.to("stuck", { ...AUTO, behaviour: { ...behaviour, gold: "1204.51 USD" } });
  expect(step.show).toContain("diff=0.01 FAIL");
});

test("an invariant that holds already needs a reason, and one must really fail", async () => {
  const green = { id: "INV-NODE", statement: "Node runs", check: "node --version" };
  const run = await builder();
  const view = await run.to(undefined, {
    ...AUTO,
    invariants: { invariants: [...invariants.invariants, green] },
  });
  expect(view.step).toMatchObject({ id: "defer", schema: { required: ["INV-NODE"] } });
  expect((await run.answer("defer", { "INV-NODE": "It guards what works today" })).step.id).toBe("build");

  const hollow = await builder();
  const { step } = await hollow.to(undefined, { ...AUTO, invariants: { invariants: [green] } });
  expect([step.id, step.show]).toEqual(["stuck", expect.stringContaining("passes before any work")]);
});

test("a review's findings send the plan back, and only a person overrules those on the contract", async () => {
  const run = await builderAt("mode");
  const answers = {
    ...AUTO,
    "review-contract": FOUND,
    "review-plan": inTurn(FOUND, CLEAN),
    replan: { summary: "Done" },
  };
  expect((await run.to(undefined, answers)).step).toMatchObject({ id: "findings", reserved: "--overrule" });
  await run.answer("findings", { choice: "overrule", text: "There are no refunds" });
  await run.to("commands", answers);
  expect(after(run.asked, "plan")).toEqual(["review-plan", "replan", "review-plan", "review-plan"]);
  expect(run.read("review-ledger.md")).toMatch(/RC-1-1 .* overruled \|\n\| RP-1-1 .* CLOSED \|/);
  expect(run.build().receipts.latest("review-contract").text).toContain("no refunds (attested by the agent)");
});

test("a review that never settles stops at its cap", async () => {
  const run = await builderAt("review-build");
  const { step } = await run.to(undefined, { ...AUTO, "review-build": FOUND });
  expect(step.show).toContain("has not settled in its 3 rounds");
  expect(run.asked.filter((each) => each === "review-build")).toHaveLength(3);
});

test("a finding in production is mended, shipped again, and only then closed", async () => {
  const run = await builderAt("deploy");
  let tries = 0;
  const build = () => (
    run.repo.write({ "jobs/sales.js": `${SALES_PIPELINE.work["jobs/sales.js"]}// ${++tries}\n` }),
    { summary: "Done" }
  );
  expect((await run.to(undefined, { ...AUTO, build, "post-ship": inTurn(FOUND, CLEAN) })).status).toBe(
    "done",
  );
  expect(run.build().rounds.map(({ verdict }) => verdict)).toEqual(["MATERIAL", "CLEAN", "CLEAN"]);
  expect(run.asked.filter((step) => step === "deploy")).toHaveLength(2);
  expect(await run.objections()).toEqual([]);
});

test("a check that fails in production is a finding whatever the critic says, until a person accepts it", async () => {
  const run = await builderAt("mode");
  await run.to("post-ship");
  run.repo.write({ "data/sales.csv": "a,1\n" });
  const { step } = await run.to();
  expect([step.id, step.show]).toEqual(["as-is", expect.stringContaining("exited 1")]);
  expect((await run.answer("as-is", "accept")).status).toBe("done");
  expect(run.read("receipts.md")).toContain("ship-as-is — PS-2-1");
});

test("a web build gets two cold critics, and its routes are loaded in production", async () => {
  const server = createServer((request, response) =>
    response.writeHead(request.url === "/orders" ? 200 : 302).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const run = await builder({ story: ORDERS_PAGE });
  const go = ORDERS_PAGE.answers["cold-critic"];
  const answers = {
    ...AUTO,
    plan: { ...ORDERS_PAGE.answers.plan, routes: ["/orders", "/admin"] },
    "cold-critic": inTurn(go, { verdict: "NO-GO", saw: "No empty state" }, go),
    deploy: { choice: "deployed", text: `http://127.0.0.1:${server.address().port}` },
  };
  expect((await run.to(undefined, answers)).step.show).toContain("`/admin`: it answered 302");
  expect(run.asked.filter((step) => step === "cold-critic")).toHaveLength(4);

  const { step } = await run.answer("seen", { choice: "works", text: "The admin page, after logging in" });
  expect([step.id, step.options.map(({ id }) => id)]).toEqual(["screenshot", ["saved", "pause"]]);
  expect(run.build().receipts.latest("ship").text).toMatch(
    /\/orders: prod 200 \(verified\)[^]*\/admin: prod loaded \(attested/,
  );
  function screenshot() {
    const folder = run.path(`evidence/round-${run.build().rounds.length + 1}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "page.png"),
      Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(30_000)]),
    );
    return "saved";
  }
  expect((await run.to(undefined, { screenshot })).status).toBe("done");
  expect(await run.objections()).toEqual([]);
});

test("a destructive backfill is tied out and has a snapshot, and a program's phase ships at a real tag", async () => {
  const run = await builder({ program: { name: "billing", later: ["mail"] } });
  await run.to("backfill", { ...AUTO, traits: ["figure", "destructive"] });
  await expect(run.answer("backfill", "It looked right")).rejects.toThrow("name both");
  await run.to("tag", {
    backfill: "count 3 = 3, checksum 9f = 9f",
    snapshot: "snap-7; 3 March 09:00; restore snap-7",
  });
  await expect(run.answer("tag", "v1")).rejects.toThrow("is not a git tag");
  run.repo.git("tag", "v1");
  expect((await run.answer("tag", "v1")).status).toBe("done");
  expect(readFileSync(run.path("../PROGRAM.md"), "utf8")).toContain(
    "current: mail\nphase 1/2 · job · status=shipped · v1",
  );
  expect(await run.objections()).toEqual([]);
});

test("a build that is not deployed closes after its review", async () => {
  const run = await builder();
  const { touches, rollback, rollout } = operations;
  const answers = { ...AUTO, traits: ["figure", "undeployed"], operations: { touches, rollback, rollout } };
  expect((await run.to(undefined, answers)).facts.ending).toBe("CLOSED");
  expect(await run.objections()).toEqual([]);
});

test("a linked worktree takes a build up where its receipts left it, and builds in its own tree", async () => {
  const run = await builderAt("mode");
  await run.to("review-plan", AUTO);
  const root = join(tempFolder(), "linked");
  run.repo.git("worktree", "add", "--quiet", root);
  const linked = await run.takeUp({ root, write: (files) => writeFiles(root, files) });
  expect((await linked.to()).status).toBe("done");
  expect(linked.asked[0]).toBe("review-plan");
  expect([existsSync(join(root, "jobs")), existsSync(join(run.repo.root, "jobs"))]).toEqual([true, false]);
  expect(run.build().row.status).toBe("SHIPPED");
});

test("code that moves after it was proved is proved again before it ships", async () => {
  const run = await builderAt("deploy");
  await run.to("deploy", AUTO);
  run.repo.commit({ "jobs/sales.js": "export const total = 0;\n" });
  expect((await run.drive()).step).toMatchObject({
    id: "build",
    show: expect.stringContaining("INV-ONCE does not hold"),
  });
});

test("a build asks first for what has no approval here, and not for what a person has approved in this worktree", async () => {
  const run = await builder();
  await run.to("commands");
  const copied = { approved: { commands: [], seal: "another folder's" } };
  expect((await run.drive({ redirect: { to: "destructive", data: copied } })).step.id).toBe("commands");

  await run.answer("commands", "run", "terminal");
  const again = await run.takeUp();
  await again.to("build");
  expect(again.asked).not.toContain("commands");
  expect((await again.drive()).step.id).not.toBe("commands");
});
