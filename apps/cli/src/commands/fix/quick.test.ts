import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { compass, tempFolder } from "@compass/testkit";
import { expect, it } from "vitest";
import { FIXED, RUN, shop, VERIFY, workerOf } from "./fixtures/shop.js";

const REPORT =
  "An empty cart throws\nTypeError: Reduce of empty array\n    at exports.total (src/cart.js:1:34)";
const TESTS = { ".compass/config.json": '{ "testCommand": "node --test test/cart.test.js" }' };
const DIAGNOSIS = {
  hypotheses: [
    {
      label: "No starting value",
      evidence: [{ file: "src/cart.js", line: 1, why: "reduce" }],
      confidence: "high",
    },
    { label: "A caller passes nothing", evidence: [], confidence: "low" },
  ],
  rootCause: "`reduce` has no starting value.",
  summary: "Start the total at zero",
  patch: [{ file: "src/cart.js", change: "start from 0" }],
  verify: [VERIFY],
};

async function begun(files = {}, ...flags) {
  const made = shop({ ...TESTS, ...files });
  const first = await made.run("fix", REPORT, "--quick", "--judge", "host", "--worker", "host", ...flags);
  const mend = () => {
    made.repo.write({ "src/cart.js": FIXED });
    return made.answer("work", { status: "success" });
  };
  return { ...made, first, mend };
}

const idsOf = ({ json }) => json.step.options.map(({ id }) => id);

it("asks for the plan and for the commit, and still runs every check", async () => {
  const { repo, first, answer, mend } = await begun();
  expect(first.json.step).toMatchObject({ id: "diagnose", kind: "think" });
  const plan = await answer("diagnose", DIAGNOSIS);
  expect(idsOf(plan)).toEqual(["fix", "stay", "revise", "cancel"]);
  expect(plan.json.step.show).toMatch(
    /no starting value[^]*A caller passes[^]*node test\/cart[^]*node --test/,
  );
  expect(plan.json.step.options[0].description).toContain("fix/start-the-total-at-zero, from main");
  expect(repo.git("branch", "--format=%(refname:short)")).toBe("main");

  const work = await answer("go-ahead", "fix");
  const preview = await mend();
  expect(idsOf(preview)).toEqual(["commit", "message", "stage", "cancel"]);
  const end = await answer("preview", "commit");
  expect(end.json).toMatchObject({ proof: "proven", tests: "passed", branch: "fix/start-the-total-at-zero" });
  expect(repo.git("log", "-1", "--format=%B")).toMatch(
    /^fix\(cart\): Start the total at zero\n\nCause: `reduce` has no starting value\.\n\nThe fix is proven/,
  );
  expect([first, plan, work, preview, end].map(({ stdout }) => stdout).join("").length).toBeLessThan(15_000);
});

it.each([
  [{ hypotheses: DIAGNOSIS.hypotheses.slice(0, 1) }, "hypotheses"],
  [
    {
      hypotheses: [
        { ...DIAGNOSIS.hypotheses[0], evidence: [{ file: "src/cart.js", line: 9, why: "" }] },
        DIAGNOSIS.hypotheses[1],
      ],
    },
    "has 1 line",
  ],
  [{ patch: [{ file: "../cart.js", change: "x" }] }, "outside the repository"],
  [{ lessons: ["docs/solutions/none.md"] }, "not among those listed"],
])("refuses a diagnosis that does not hold, %#", async (change, why) => {
  const { answer } = await begun();
  expect((await answer("diagnose", { ...DIAGNOSIS, ...change })).json.error.message).toContain(why);
});

it("still asks about a destructive command and about the person's own edits, before it makes a branch", async () => {
  const { repo, answer } = await begun({ "build/a.txt": "a" });
  repo.write({ "src/cart.js": "// mine\n" });
  await answer("diagnose", { ...DIAGNOSIS, verify: [VERIFY, "rm -rf build"] });
  expect((await answer("go-ahead", "fix")).json.step).toMatchObject({
    id: "destructive",
    reserved: "--allow-destructive",
  });
  expect((await answer("destructive", "skip")).json.step.id).toBe("own-edits");
  expect([repo.git("branch", "--show-current"), existsSync(join(repo.root, "build"))]).toEqual([
    "main",
    true,
  ]);
});

it("asks again about a test command that is not the one it showed", async () => {
  const { repo, answer, mend } = await begun();
  await answer("diagnose", DIAGNOSIS);
  await answer("go-ahead", "stay");
  const config = { ".compass/config.json": '{ "testCommand": "node --test" }' };
  repo.write(config);
  await mend();
  await compass(repo.root, ["resume", "--own-strays"]);
  const { json } = await compass(repo.root, ["resume", "--json"]);
  expect(json).toMatchObject({ branch: "main", step: { id: "tests" } });
});

it("does not let --yes approve the commands of a run that came with a clone, nor --trust-commands the plan", async () => {
  const { repo, answer } = await begun({}, "--trust-commands");
  expect((await answer("diagnose", DIAGNOSIS)).json.step.id).toBe("go-ahead");
  const copy = tempFolder();
  cpSync(repo.root, copy, { recursive: true });
  const resumed = await compass(copy, ["resume", RUN, "--yes", "--json"]);
  expect(resumed.json.step).toMatchObject({ id: "commands", reserved: "--trust-commands" });
  expect(idsOf(resumed)).toHaveLength(4);
});

it("diagnoses again with what the person says is wrong", async () => {
  const { answer } = await begun();
  await answer("diagnose", DIAGNOSIS);
  const { json } = await answer("go-ahead", { choice: "revise", text: "Look at the tax" });
  expect(json.step).toMatchObject({ id: "diagnose", evidence: [{ text: "Look at the tax" }] });
});

it("offers the titles of lessons when none matches, and shows the one that is chosen", async () => {
  const path = "docs/solutions/seed.md";
  const { first, answer } = await begun({ [path]: "# Give a fold its seed\n\nA vacant basket blew up.\n" });
  expect(first.json.step.evidence).toContainEqual({
    name: "titles of past lessons",
    text: `project ${path}: Give a fold its seed`,
  });
  const { json } = await answer("diagnose", { ...DIAGNOSIS, lessons: [path] });
  expect([json.lessons[0].path, json.step.show]).toEqual([
    path,
    expect.stringContaining("Give a fold its seed"),
  ]);
});

it("runs unattended from its own draft", async () => {
  const { run } = shop(TESTS);
  const { json } = await run("fix", REPORT, "--quick", "--yes", "--worker-cmd", workerOf());
  expect(json).toMatchObject({ status: "done", proof: "proven", tests: "passed" });
});

it("drafts the test that names the traced function, and never a test's data", async () => {
  const { run } = shop({
    "src/tax.js": "// An exempt buyer pays no tax.\nfunction taxOf(net) {\n  return net * 0.2;\n}\n",
    "test/data/buyers.json": '["an exempt buyer pays tax"]\n',
    "test/misc.test.js": `${"other();\n".repeat(200)}taxOf(1);\n`,
  });
  const { json } = await run("fix", "taxOf(5): an exempt buyer pays tax", "--quick");
  expect(json.step.draft.patch).toMatchObject([
    { file: "src/tax.js", line: 2 },
    { file: "test/misc.test.js" },
  ]);
});

it("commits no cause when nobody gave one", async () => {
  const { repo, first, answer, mend } = await begun();
  await answer("diagnose", first.json.step.draft);
  await answer("go-ahead", "fix");
  await mend();
  await answer("preview", "commit");
  expect(repo.git("log", "-1", "--format=%B")).toMatch(
    /^fix\(cart\): An empty cart throws\n\nThe fix is proven/,
  );
});
