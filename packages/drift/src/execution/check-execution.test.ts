import { existsSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "@compass/git";
import { tempRepo } from "@compass/testkit";
import { describe, expect, test } from "vitest";
import { checkExecutionDrift } from "./check-execution.js";

const CART = "class Cart:\n    def total(self):\n        return 0\n";
const script = (code) => JSON.stringify(`node -e "${code}"`);

function work({ files = {}, footprint = "[shop]", command = script(""), more = "" } = {}) {
  const repo = tempRepo({ "shop/cart.py": CART, "README.md": "A shop.\n", ...files });
  const skeleton = repo.git("rev-parse", "HEAD");
  repo.write({
    "plan.md": `<!-- SCENARIO -->\nskeleton_commit: ${skeleton}\ncodebase_footprint: ${footprint}\ncheckpoint:\n  command: ${command}\n${more}\n<!-- /SCENARIO -->\n`,
  });
  const check = async (options) =>
    checkExecutionDrift(
      await openRepository(repo.root),
      { file: "plan.md" },
      { trustCommands: true, ...options },
    );
  return { repo, check };
}

describe("the footprint", () => {
  test("holds committed, staged, unstaged, untracked, deleted and renamed files to it", async () => {
    const { repo, check } = work({
      files: { "unstaged.txt": "a", "deleted.txt": "b", "old name.txt": "c\n" },
    });
    repo.commit({ "committed.txt": "d", "undone.txt": "e" });
    repo.write({ "staged.txt": "f" });
    repo.git("add", "staged.txt");
    repo.git("mv", "old name.txt", "shop/new.txt");
    repo.write({ "unstaged.txt": "g", "ünträcked.txt": "h", "deleted.txt": null, "undone.txt": null });
    const { outcome, signals } = await check();
    expect(outcome).toBe("escalated");
    expect(signals.map(({ file }) => file)).toEqual([
      "committed.txt",
      "deleted.txt",
      "old name.txt",
      "staged.txt",
      "undone.txt",
      "unstaged.txt",
      "ünträcked.txt",
    ]);
  });

  test("leaves out Compass's state, builds and the scenario, but not the settings", async () => {
    const { repo, check } = work();
    repo.write({ ".compass/.state/x": "", ".claude/builds/a/plan.md": "", ".compass/config.json": "{}" });
    expect((await check()).signals.map(({ file }) => file)).toEqual([".compass/config.json"]);
  });

  test("sees a file that was moved into an exempt folder", async () => {
    const { repo, check } = work();
    repo.write({ "README.md": null, ".claude/builds/README.md": "A shop.\n" });
    expect((await check()).signals).toMatchObject([{ file: "README.md" }]);
  });

  test("names an unknown skeleton with its line, and takes another in its place", async () => {
    const { repo, check } = work();
    repo.write({ "plan.md": "id: S1\nskeleton_commit: 0123456\ncodebase_footprint: []\n" });
    await expect(check()).rejects.toThrow('plan.md:2: skeleton_commit "0123456" is not a commit');
    expect(await check({ skeleton: "HEAD" })).toMatchObject({ outcome: "incomplete", signals: [] });
  });

  test("says when the skeleton is no longer in the branch's history", async () => {
    const { repo, check } = work();
    repo.git("commit", "--amend", "--message", "Reworded");
    expect((await check()).skeleton.inHistory).toBe(false);
  });
});

describe("public symbols", () => {
  const grown = { "shop/cart.py": `${CART}    async def merge(self): ...\n` };

  test.each(["merge", "Cart.merge", "Cart#merge(other)", "Cart.*", "shop/cart.py::Cart::merge"])(
    "%s plans Cart.merge",
    async (entry) => {
      const { repo, check } = work({ more: `planned_symbols: ["${entry}"]` });
      repo.write(grown);
      expect((await check()).outcome).toBe("clean");
    },
  );

  test.each(["Cart", "Order.merge", "shop/order.py::merge"])("%s does not", async (entry) => {
    const { repo, check } = work({ more: `planned_symbols: ["${entry}"]` });
    repo.write(grown);
    expect((await check()).signals).toMatchObject([
      { type: "method_explosion", file: "shop/cart.py", symbol: "Cart.merge", line: 4 },
    ]);
  });

  test("a file that cannot be parsed is unchecked", async () => {
    const { repo, check } = work();
    repo.write({ "shop/cart.py": "class Cart(:\n", "shop/Cart.scala": "class Cart\n" });
    expect(await check()).toMatchObject({
      outcome: "incomplete",
      unchecked: [{ file: "shop/cart.py" }, { file: "shop/Cart.scala" }],
    });
  });
});

describe("the checkpoint", () => {
  const types = async (check) => (await check()).signals.map(({ type }) => type);

  test("is absorbed once, and only a changed tree makes a retry", async () => {
    const command = script("fs.writeFileSync('shop/run.log', String(Math.random())); process.exit(1)");
    const { repo, check } = work({ command });
    repo.write({ "shop/notes.txt": "one" });
    expect(await types(check)).toEqual(["checkpoint_fail"]);
    expect(await types(check)).toEqual(["checkpoint_fail"]);
    repo.commit();
    expect(await types(check)).toEqual(["checkpoint_fail"]);
    repo.write({ "shop/notes.txt": "two" });
    expect(await types(check)).toEqual(["checkpoint_fail_retry"]);
    expect(await types(check)).toEqual(["checkpoint_fail_retry"]);
  });

  test("a pass after a failure is a retry, and leaves none to spare", async () => {
    const { repo, check } = work({ command: script("process.exit(fs.existsSync('shop/ok') ? 0 : 1)") });
    expect((await check()).outcome).toBe("absorbed");
    repo.write({ "shop/ok": "" });
    expect(await check()).toMatchObject({ outcome: "clean", checkpoint: { status: "passed", retry: true } });
    repo.write({ "shop/ok": null, "shop/other": "" });
    expect(await types(check)).toEqual(["checkpoint_fail_retry"]);
  });

  test("shows the last 20 lines, without the environment's secrets", async () => {
    const command = script(
      "for (let i = 1; i <= 30; i++) console.error(i, process.env.DB_PASSWORD); process.exit(2)",
    );
    const [{ evidence }] = (
      await work({ command }).check({ env: { ...process.env, DB_PASSWORD: "correct horse" } })
    ).signals;
    const [first, ...output] = evidence.split("\n");
    expect(first).toMatch(/exited 2, not 0$/);
    expect(output).toEqual(Array.from({ length: 20 }, (_, index) => `${index + 11} [redacted]`));
  });

  test("passes on the expected exit code, if the second command passes too", async () => {
    const command = script("process.exit(3)");
    expect((await work({ command, more: "  expected_exit_code: 3" }).check()).outcome).toBe("clean");
    const more = `  expected_exit_code: 3\n  log_story_command: ${command}`;
    expect((await work({ command, more }).check()).outcome).toBe("absorbed");
  });

  test("fails when its time is up", async () => {
    const { check } = work({ command: script("setInterval(Date, 99)"), more: "  timeout_seconds: 1" });
    expect((await check()).signals[0].evidence).toMatch(/did not finish in 1 s$/);
  });

  test("sees no GitHub token, under any name", async () => {
    const env = {
      ...process.env,
      GH_TOKEN: "s3cr3t",
      ALIAS: "s3cr3t",
      PAT: `ghp_${"a".repeat(36)}`,
      KEPT: "yes",
    };
    const command = script(
      "const e = process.env; console.log([e.GH_TOKEN, e.ALIAS, e.PAT, e.KEPT].join()); process.exit(1)",
    );
    expect((await work({ command }).check({ env })).signals[0].evidence).toMatch(/\n,,,yes$/);
  });

  test("does not run, or pass, without approval", async () => {
    const { repo, check } = work({ command: script("fs.writeFileSync('ran', '')") });
    expect(await check({ trustCommands: false, confirm: async () => false })).toMatchObject({
      outcome: "incomplete",
      checkpoint: { status: "unchecked" },
    });
    expect(existsSync(join(repo.root, "ran"))).toBe(false);
  });
});
