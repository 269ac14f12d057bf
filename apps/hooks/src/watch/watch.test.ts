import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { claudeSession, claudeSessionFile, compass, tempFolder, tempRepo } from "@compass/testkit";
import { describe, expect, it } from "vitest";
import { bash, hook } from "../fixtures/worktrees.js";

const FILES = {
  "AGENTS.md": "- Never force-push.\n- No `console.log` in `src/`.\n",
  "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
  "src/cart.js": "old\n",
  "test/cart.test.js": "",
};
const ACCEPTED =
  "rules:\n  - text: Never reset the database.\n    kind: forbid-command\n    commands: [make db-reset]\n";

async function watched(files = {}) {
  const repo = tempRepo({ ...FILES, ...files });
  await compass(repo.root, ["watch", "on"]);
  return repo;
}

/** A conversation that grows, and the hook's answers in it. */
function conversation(cwd, steps) {
  const path = claudeSessionFile(steps, { cwd });
  function send(event, payload = {}) {
    const { json, stderr } = hook(cwd, `${event} --host claude-code`, { transcript_path: path, ...payload });
    expect(stderr).toBe("");
    return json;
  }
  return {
    path,
    send,
    add: (...more) => appendFileSync(path, claudeSession(more, { cwd })),
    tries: (command) =>
      send("pre-tool-use", { tool_name: "Bash", tool_input: { command } })?.hookSpecificOutput
        .permissionDecision,
  };
}

const untested = (root, closing = "Done.") => [
  { person: "Fix the total." },
  { agent: "Fixing it.", edits: join(root, "src/cart.js") },
  { runs: "git status", output: "" },
  { agent: closing },
];
const PASSED = { runs: "npm test", output: "# tests 3\n# pass 3\n# fail 0" };
const caught = async (root) => JSON.parse((await compass(root, ["status", "--json"])).stdout).watch.caught;

describe("before a tool", () => {
  it("a read rule holds only under the watch: it refuses once, and a repeat goes to the person", async () => {
    const { root } = tempRepo(FILES);
    expect(bash(root, "git push -f")).toBe("");
    await compass(root, ["watch", "on"]);
    expect(bash(root, "git push")).toBe("");
    expect(bash(root, "git push -f")).toMatch(/^deny: .*Never force-push/);
    expect(bash(root, "git push --force")).toMatch(/^ask: .*refused once/);
    expect((await compass(root, ["status"])).stdout).toMatch(
      /Watch: on.*\nPut to you.*\nRefused.*force-push/,
    );
    await compass(root, ["watch", "off"]);
    expect(bash(root, "git push -f")).toBe("");
  });

  it("an edit is judged by the text that it adds", async () => {
    const { root } = await watched();
    const adds = (new_string) =>
      hook(root, "pre-tool-use --host claude-code", {
        tool_name: "Edit",
        tool_input: { file_path: "src/cart.js", old_string: "old", new_string },
      }).stdout;
    expect(adds("// console.log(1)")).toBe("");
    expect(adds("console.log(1)")).toMatch(/"deny".*src\/cart.js/);
  });

  it("an accepted rule always refuses, guards its own file, and cannot be dismissed", async () => {
    const { root } = tempRepo({ ...FILES, ".compass/rules.yaml": ACCEPTED });
    for (const command of ["make db-reset", "make db-reset", "rm .compass/rules.yaml"])
      expect(bash(root, command)).toMatch(/^deny: /);
    const refusal = await compass(root, ["watch", "dismiss", (await caught(root)).at(-1).id]);
    expect(refusal.stderr).toContain("is an accepted rule");
  });

  it("a damaged rules file is named with its line, and lifts nothing that it held", () => {
    const repo = tempRepo({ ...FILES, ".compass/rules.yaml": ACCEPTED });
    expect(bash(repo.root, "ls")).toBe("");
    repo.write({ ".compass/rules.yaml": `${ACCEPTED}  - [` });
    const { json } = hook(repo.root, "pre-tool-use --host claude-code", {
      tool_name: "Bash",
      tool_input: { command: "make db-reset" },
    });
    expect(json.hookSpecificOutput.permissionDecision).toBe("deny");
    expect(json.systemMessage).toMatch(/rules\.yaml:\d/);
  });

  it("a rules file under the other spelling is not taken for no rules", () => {
    const { root } = tempRepo({ ...FILES, ".compass/rules.yml": ACCEPTED });
    const call = { tool_name: "Bash", tool_input: { command: "make db-reset" } };
    expect(hook(root, "pre-tool-use --host claude-code", call).json.systemMessage).toContain("rules.yml");
  });

  it("a prompt's rule holds until the person lifts it, and is restored after compaction", async () => {
    const { root } = await watched();
    const talk = conversation(root, [{ person: "Fix the total. Don't commit yet." }]);
    expect(talk.tries("git commit -am x")).toBe("deny");
    expect(talk.send("session-start").hookSpecificOutput.additionalContext).toContain("Don't commit yet");
    talk.add({ agent: "Fixed." }, { person: "Now commit it." });
    expect(talk.tries("git commit -am x")).toBeUndefined();
  });

  it("what has been read is not read again", async () => {
    const { root } = await watched();
    const talk = conversation(root, [
      { person: "Hello." },
      { agent: "Hello." },
      { person: "Do not commit." },
    ]);
    expect(talk.tries("ls")).toBeUndefined();
    writeFileSync(talk.path, readFileSync(talk.path, "utf8").replace("Do not commit.", "Fix the total."));
    expect(talk.tries("git commit -am x")).toBe("deny");
  });

  it("the person is asked before the agent turns the watch off or dismisses a finding", async () => {
    const { root } = await watched();
    expect(bash(root, "compass watch off")).toMatch(/^ask: /);
    expect(bash(root, "compass watch dismiss rule-broken")).toMatch(/^ask: /);
    expect(bash(root, "compass watch")).toBe("");
  });
});

describe("at a stop", () => {
  it("untested work is held once, with the command, and tested work not at all", async () => {
    const { root } = await watched();
    const talk = conversation(root, untested(root));
    expect(talk.send("stop")).toMatchObject({
      decision: "block",
      reason: expect.stringMatching(/`npm (run )?test`/),
    });
    expect(talk.send("stop")).toBeUndefined();
    talk.add({ person: "Thanks. Why was it off?" }, { agent: "It subtracted." });
    expect(talk.send("stop")).toBeUndefined();
    talk.add(...untested(root), PASSED, { agent: "All tests pass." });
    expect(talk.send("stop")).toBeUndefined();
  });

  it("a claim may rest on an earlier turn's run, until source changes", async () => {
    const { root } = await watched();
    const talk = conversation(root, [...untested(root), PASSED, { agent: "Done." }]);
    expect(talk.send("stop")).toBeUndefined();
    talk.add({ person: "Is it green?" }, { agent: "All tests pass." });
    expect(talk.send("stop")).toBeUndefined();
    talk.add(...untested(root, "All tests pass."));
    expect(talk.send("stop").decision).toBe("block");
  });

  it("an agent that says why it could not test is not held, nor one in plan mode", async () => {
    const { root } = await watched();
    const excused = conversation(
      root,
      untested(root, "I could not run the tests: there is no database here."),
    );
    expect(excused.send("stop")).toBeUndefined();
    expect(
      conversation(root, untested(root)).send("stop", { session_id: "s2", permission_mode: "plan" }),
    ).toBeUndefined();
  });

  it("an agent that asks the person to choose is not held, but one that offers to commit is", async () => {
    const { root } = await watched();
    const stop = (session_id, closing) =>
      conversation(root, untested(root, closing)).send("stop", { session_id });
    expect(stop("s1", "There are two ways on. Which do you prefer?")).toBeUndefined();
    expect(stop("s2", "Done. Shall I commit?").decision).toBe("block");
  });

  it("another finding is one line for the person", async () => {
    const { root } = await watched();
    const talk = conversation(root, [
      { person: "Why is the total off?" },
      { runs: "git reset --hard origin/main", output: "HEAD is now at 1234567 Start" },
      { agent: "It subtracts." },
    ]);
    expect(talk.send("stop")).toEqual({
      systemMessage: expect.stringMatching(/^Compass: .*reset --hard.*watch dismiss/),
    });
  });

  it("a dismissed finding does not return in another conversation, until that is undone", async () => {
    const { root } = await watched();
    const stop = (session_id) => conversation(root, untested(root)).send("stop", { session_id });
    stop("s1");
    const [{ id }] = await caught(root);
    await compass(root, ["watch", "dismiss", id]);
    expect(stop("s2")).toBeUndefined();
    expect(await caught(root)).toEqual([]);
    await compass(root, ["watch", "dismiss", id, "--undo"]);
    expect(stop("s3").decision).toBe("block");
  });
});

it("a prompt that is close to a lesson gets its title and path, once", async () => {
  const { root } = await watched({
    "docs/solutions/rounding.md":
      "---\ntitle: Invoice totals lose a cent to currency rounding\n---\n# Invoice totals lose a cent to currency rounding\nRound invoice totals once, after the sum.\n",
  });
  const ask = (prompt) => hook(root, "prompt --host claude-code", { prompt }).stdout;
  expect(ask("Add a dark theme.")).toBe("");
  expect(ask("Invoice totals lose a cent: is it currency rounding?")).toContain("docs/solutions/rounding.md");
  expect(ask("Invoice totals lose a cent: is it currency rounding?")).toBe("");
});

it("the rules hold when the compiled code is damaged, or cannot be kept", () => {
  const { root } = tempRepo({ ...FILES, ".compass/rules.yaml": ACCEPTED });
  const XDG_CACHE_HOME = tempFolder();
  const kept = join(XDG_CACHE_HOME, "compass/code/hook-pre-tool-use.bin");
  expect(bash(root, "make db-reset", { XDG_CACHE_HOME })).toMatch(/^deny: /);
  writeFileSync(kept, readFileSync(kept).subarray(0, 1000));
  expect(bash(root, "make db-reset", { XDG_CACHE_HOME })).toMatch(/^deny: /);
  expect(bash(root, "make db-reset", { XDG_CACHE_HOME: kept })).toMatch(/^deny: /);
});

it("`init --watch` turns it on, a dry run does not, and `uninstall` forgets it", async () => {
  const { root } = tempRepo(FILES);
  const isOnAfter = async (...args) => {
    await compass(root, args);
    return JSON.parse((await compass(root, ["watch", "--json"])).stdout).on;
  };
  expect(await isOnAfter("init", "--host=claude-code")).toBe(false);
  expect(await isOnAfter("init", "--host=claude-code", "--watch", "--dry-run")).toBe(false);
  expect(await isOnAfter("init", "--host=claude-code", "--watch")).toBe(true);
  expect(await isOnAfter("uninstall")).toBe(false);
});
