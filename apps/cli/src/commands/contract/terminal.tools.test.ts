import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compass, compassInTerminal, ORDERS_PAGE, SALES_PIPELINE, tempRepo } from "@compass/testkit";
import { expect, test } from "vitest";

/** A person with no model. Each row is a question, then the keys that come before Enter. */
async function interview({ files, request }, rows: string[][]) {
  const { root } = tempRepo(files);
  const terminal = compassInTerminal(root, ["contract", "new", request, "--slug", "job", "--full"], {
    COMPASS_NO_BROWSER: "1",
  });
  for (const [question, ...keys] of [
    ...rows,
    ["Lock this contract?"],
    ["How should the rest"],
    ["Go on to", "Up"],
  ])
    await terminal.answers(question, ...keys);
  await terminal.sees("exit 4");
  const read = (file) => readFileSync(join(root, ".claude/builds/job", file), "utf8");
  return { read, check: (await compass(root, ["gate", "check", "job", "--json"])).json };
}

test("a person takes a pipeline build to its lock, and is stopped from leaving a placeholder", async () => {
  const { read, check } = await interview(SALES_PIPELINE, [
    ["How deep"],
    ["Why build this now?"],
    ["This succeeded if", "The March close would have needed no spreadsheet"],
    ["Its stages", "Read sales; Drop repeats; Add up"],
    ["Which structure"],
    ["It shipped, and it failed", "Space"],
    ["If a limit"],
    ["ten times better", "Down", "Space"],
    ["It almost serves"],
    ["Is this the scope?"],
    ["Which of these hold?"],
    ["What happens when it fails"],
    ["What does reverting"],
    ["How does it reach"],
    ["A measurable promise", "A sale is counted once"],
    ["The command that checks it", "node check.js"],
    ["another promise"],
    ["What it does", "when the job runs -> it prints the total"],
    ["Where its data", "TBD"],
    ["say what holds", "C-u", "The day's sales file"],
    ["The shape of", "One figure"],
    ["What it depends on"],
    ["What its input", "Lines of an id and an amount"],
    ["What makes the same", "It reads no clock"],
    ["The files and folders", "C-u", "jobs/"],
    ["The log line", "The total that it prints"],
    ["The command that prints", "node jobs/sales.js"],
    ["A command that passes only"],
  ]);
  expect(check).toMatchObject({ status: "pass", warnings: [] });
  expect(read("contract.md")).toContain("- **INV-SALE:** A sale is counted once. Check: `node check.js`");
  expect(read("contract.md")).toContain("- NOW: Run by itself");
  expect(read("receipts.md")).toContain("explicit lock recorded (by a person at the terminal)");
});

test("a person takes a web build to its lock in a light interview", async () => {
  const { read, check } = await interview(ORDERS_PAGE, [
    ["How deep", "Down"],
    ["Why build this now?"],
    ["This succeeded if", "Last week's refund would have taken one call"],
    ["What is on the page", "Search field; Table of orders"],
    ["Which structure", "Down"],
    ["Which design standard"],
    ["Is this the scope?"],
    ["The item, like", "never: Edit an order"],
    ["Is this the scope?"],
    ["Which of these hold?"],
    ["What happens when it fails", "Down", "Down"],
    ["A measurable promise", "The page is served"],
    ["The command that checks it", "node check.cjs"],
    ["another promise"],
    ["What it does", "when support enters a number -> the order is shown"],
    ["Where its data", "The orders table"],
    ["The shape of", "One page of orders"],
    ["What it depends on", "The existing server"],
    ["Who logs in", "The existing cookie login"],
    ["What the page shows", "A hint, a spinner, and a message by the field"],
    ["The files and folders", "public/"],
    ["What reverting it means", "Revert the release"],
    ["Its feature flag or", "No flag - only support has the link"],
    ["The log line", "The access log"],
    ["A command that passes only"],
  ]);
  expect(check).toMatchObject({ status: "pass", warnings: [] });
  expect(read("sketch/LEDGER")).toContain("picked=controls-at-the-side");
  expect(read("contract.md")).toContain("cold-critic-fallback: human-eyeball");
});

test("with no model, a small feature is locked in six prompts", async () => {
  const { root } = tempRepo({ "src/tax.js": "exports.rate = 20;\n" });
  const terminal = compassInTerminal(root, ["contract", "new", "Add a half function", "--slug", "job"], {
    COMPASS_NO_BROWSER: "1",
  });
  for (const [question, ...keys] of [
    ["A measurable promise", "Half of 4 is 2"],
    ["The command that checks it", "node --test test/half.test.js"],
    ["The files and folders", "C-u", "src/half.js; test/half.test.js"],
    ["Which of these hold?"],
    ["Lock this contract?"],
    ["How should the rest"],
    ["Build this plan", "Up"],
  ])
    await terminal.answers(question, ...keys);
  await terminal.sees("exit 4");
  expect((await compass(root, ["gate", "check", "job", "--json"])).json).toMatchObject({
    status: "pass",
    warnings: [],
  });
});
