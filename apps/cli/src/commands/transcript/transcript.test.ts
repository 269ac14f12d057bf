import { CART_FIX, claudeSession, claudeSessionFile, compass, tempFolder } from "@compass/testkit";
import { expect, it } from "vitest";

it("shows the last turns, oldest first, with their lines", async () => {
  const file = claudeSessionFile(CART_FIX, { cwd: "/shop" });
  expect(
    (await compass(tempFolder(), ["transcript", "show", file, "--last", "2", "--json"])).json.turns,
  ).toMatchObject([
    { line: 5, role: "assistant", files: ["src/cart.test.ts"] },
    { line: 6, role: "assistant", text: CART_FIX[5].agent },
  ]);
});

it("keeps a turn's escape codes from the terminal", async () => {
  const file = claudeSessionFile([{ person: "clear\u001B[2J\nthis" }], { cwd: "/shop" });
  expect((await compass(tempFolder(), ["transcript", "show", file])).stdout).toBe(
    "     1  user       clear this\n",
  );
});

it("lists the folder's sessions, and counts one by its id", async () => {
  const root = tempFolder();
  const folder = `projects/${root.replace(/[^A-Za-z0-9]/g, "-")}`;
  const env = {
    CLAUDE_CONFIG_DIR: tempFolder({ [`${folder}/abc.jsonl`]: claudeSession(CART_FIX, { cwd: root }) }),
  };

  expect((await compass(root, ["transcript", "list"], env)).stdout).toMatch(/claude-code {2}abc {2}live\n/);
  expect((await compass(root, ["transcript", "stats", "--session", "abc", "--json"], env)).json).toEqual({
    format: "claude-code",
    humanPrompts: 1,
    lastHumanPromptLine: 1,
    filesEdited: ["src/cart.test.ts", "src/cart.ts"],
    skippedLines: 0,
  });
});

it("fails, rather than print zeros, when there is no transcript", async () => {
  const { code, json } = await compass(tempFolder(), ["transcript", "stats", "--json"]);
  expect([code, json.error.code]).toEqual([2, "no-transcript"]);
});

it("shows a cited turn whole and without secrets, after those that led to it", async () => {
  const long = `${"word ".repeat(100)}\npassword=hunter2swordfish end`;
  const file = claudeSessionFile([...CART_FIX, { person: long }, ...CART_FIX], { cwd: "/shop" });
  const { stdout } = await compass(tempFolder(), ["transcript", "show", file, "--line", "7", "--last", "2"]);
  expect(stdout).toMatch(/^ +6 +assistant .*\n +7 +user +(word ){100}\n +password=.* end\n$/);
  expect(stdout).not.toContain("hunter2");
});

it("refuses a line that holds no turn, and names the nearest", async () => {
  const file = claudeSessionFile([...CART_FIX, { runs: "ls", output: "src" }], { cwd: "/shop" });
  const { code, json } = await compass(tempFolder(), ["transcript", "show", file, "--line", "8", "--json"]);
  expect([code, json.error.hint]).toEqual([2, "The nearest before it is on line 6."]);
});

it("shows the commands that a cited turn led to, and none of a later turn", async () => {
  const steps = [
    { agent: "Testing." },
    { runs: "API_TOKEN=hunter2swordfish npm test", output: "1 passed" },
    { agent: "Again." },
    { runs: "ls", output: "src" },
  ];
  const file = claudeSessionFile(steps, { cwd: "/shop" });
  const show = (...flags) => compass(tempFolder(), ["transcript", "show", file, "--line", "1", ...flags]);
  expect((await show()).stdout).toMatch(
    /^ +1 +assistant +Testing\.\n +3 +command +API_TOKEN=.* npm test \[exit 0\]\n$/,
  );
  expect((await show("--json")).stdout).not.toContain("hunter2");
});
