import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compassInTerminal, githubServer, killedAtSave, tempFolder, tempRepo } from "@compass/testkit";
import { describe, expect, it } from "vitest";
import { blockedBy, desk, LESSON, PROMOTE, REFERENCE, VAULT, writeHook } from "./fixtures/desk.js";

const SECOND = "Guard reduce against an empty array. With no first value it throws.";
const RUN = "compound-reload-nginx-after-a-renewal";

async function published(seed = {}, project = {}) {
  const server = await githubServer(seed);
  const places = desk({ env: server.env, project });
  places.publish();
  const { inRemote, remote } = places;
  const start = inRemote("rev-parse", "main");
  return {
    ...places,
    server,
    start,
    /** The subjects of what the remote has beyond main. */
    pushed: () => inRemote("log", "--all", "--format=%s", "^main").split("\n").filter(Boolean),
    /** Someone else's commit to a branch of the remote. */
    pushFromElsewhere(branch: string, files) {
      const clone = tempRepo();
      clone.git("pull", "--quiet", remote, branch);
      clone.commit(files, "Theirs");
      clone.git("push", "--quiet", remote, `HEAD:refs/heads/${branch}`);
    },
  };
}

describe("a promotion", () => {
  it("branches from the remote's main after one fetch, pushes, and opens a pull request", async () => {
    const { run, vault, server, inRemote, pushFromElsewhere } = await published();
    pushFromElsewhere("main", { "CHANGELOG.md": VAULT["CHANGELOG.md"].replace("1.4.9", "1.5.0") });
    const [main, trace] = [inRemote("rev-parse", "main"), join(tempFolder(), "trace")];
    const { code, json } = await run(["compound", LESSON, ...PROMOTE], { GIT_TRACE: trace });

    expect([code, json.vaultVersion, json.url]).toEqual([
      0,
      "1.5.1",
      "https://github.com/example/shop/pull/1",
    ]);
    expect(readFileSync(trace, "utf8").match(/built-in: git fetch/g)).toHaveLength(1);
    expect(inRemote("rev-parse", json.branch, `${json.branch}^`, "main")).toBe(
      [json.commit, main, main].join("\n"),
    );
    expect(vault.git("rev-parse", "--abbrev-ref", "@{upstream}")).toBe(`origin/${json.branch}`);
    expect(server.state.pulls).toMatchObject({
      1: { head: json.branch, base: "main", body: expect.stringContaining(REFERENCE) },
    });
    for (const part of [json.branch, json.commit.slice(0, 7), json.url, "new agent session"])
      expect(json.show).toContain(part);
    expect(json.show).not.toMatch(/merge/i);
  });

  it("stays on a branch whose pull request is open, and adds to that", async () => {
    const { compound, vault, server, pushed } = await published({
      pulls: { 5: { head: "topic", body: "Mine." } },
    });
    vault.git("switch", "--create", "topic");
    await compound(LESSON, ...PROMOTE);
    expect((await compound(SECOND, ...PROMOTE)).json).toMatchObject({
      branch: "topic",
      vaultVersion: "1.4.11",
    });
    expect(pushed()).toHaveLength(2);
    expect(Object.keys(server.state.pulls)).toEqual(["5"]);
    expect(server.state.pulls[5].body).toMatch(/^Mine\.\n\n### v1\.4\.10[^]*### v1\.4\.11/);
  });

  it.each(["merged", "closed"])("leaves a branch whose pull request was %s", async (state) => {
    const { compound, vault, start, inRemote } = await published({ pulls: { 5: { head: "topic", state } } });
    vault.git("switch", "--create", "topic");
    vault.commit({ "old.md": "" });
    const { json } = await compound(LESSON, ...PROMOTE);
    expect(json).toMatchObject({
      branch: expect.stringMatching(/^compound\//),
      url: expect.stringMatching(/6$/),
    });
    expect(inRemote("rev-parse", `${json.branch}^`)).toBe(start);
  });

  it("knows a default branch of another name, though the clone does not", async () => {
    const { compound, vault, server, inRemote, start } = await published();
    vault.git("switch", "--create", "trunk");
    vault.git("push", "--quiet", "origin", "trunk");
    inRemote("symbolic-ref", "HEAD", "refs/heads/trunk");
    expect((await compound(LESSON, ...PROMOTE)).json.branch).toMatch(/^compound\//);
    expect([inRemote("rev-parse", "trunk"), server.state.pulls[1].base]).toEqual([start, "trunk"]);
  });

  it("opens the pull request on the vault's own repository, whatever GH_REPO names", async () => {
    const { run, vault, remote, server } = await published();
    vault.git("config", "remote.origin.url", server.remote);
    vault.git("config", `url.${remote}.insteadOf`, server.remote);
    expect((await run(["compound", LESSON, ...PROMOTE], { GH_REPO: "example/other" })).code).toBe(0);
  });
});

describe("a promotion that is stopped", () => {
  it("keeps its commit when the push is rejected, and resumes", async () => {
    const { compound, run, remote, server, pushed } = await published();
    writeHook(remote, "pre-receive", "echo frozen for now; exit 1");
    const stopped = await compound(LESSON, ...PROMOTE);
    expect(stopped).toMatchObject(blockedBy(/frozen for now/));
    expect([pushed(), server.state.pulls]).toEqual([[], {}]);
    rmSync(join(remote, "hooks/pre-receive"));
    expect((await run(["resume"])).json).toMatchObject({ status: "done", commit: stopped.json.commit });
    expect(pushed()).toHaveLength(1);
  });

  it("never forces a push, and follows its commit through a rebase", async () => {
    const { compound, run, vault, pushed, pushFromElsewhere } = await published({
      pulls: { 5: { head: "topic" } },
    });
    vault.git("switch", "--create", "topic");
    vault.git("push", "--quiet", "origin", "topic");
    pushFromElsewhere("topic", { "theirs.md": "" });
    expect(await compound(LESSON, ...PROMOTE)).toMatchObject(blockedBy(/git pull --rebase origin topic/));
    vault.git("pull", "--quiet", "--rebase", "origin", "topic");
    expect((await run(["resume"])).json).toMatchObject({
      status: "done",
      commit: vault.git("rev-parse", "HEAD"),
    });
    expect(pushed()).toHaveLength(2);
  });

  it("commits with no network, pushes with no gh, and finishes with both", async () => {
    const { compound, run, remote, server, pushed } = await published();
    renameSync(remote, `${remote}-away`);
    const { json } = await compound(LESSON, ...PROMOTE);
    renameSync(`${remote}-away`, remote);
    expect(json).toMatchObject({
      status: "blocked",
      resumable: true,
      pushed: false,
      commit: expect.any(String),
    });

    const onlyGit = tempFolder();
    symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(onlyGit, "git"));
    expect(await run(["resume"], { PATH: onlyGit })).toMatchObject(blockedBy(/gh is not installed/));
    expect((await run(["resume"])).json).toMatchObject({ status: "done", commit: json.commit });
    expect([pushed().length, Object.keys(server.state.pulls)]).toEqual([1, ["1"]]);
  });

  it("ends with the push when the origin is not on GitHub", async () => {
    const { run, pushed } = await published();
    const { code, json } = await run(["compound", LESSON, ...PROMOTE], { GH_REPO: undefined });
    expect([code, json.pushed, pushed().length]).toEqual([0, true, 1]);
    expect(json.show).toContain("review yourself");
  });

  it("needs no gh when the origin is not on GitHub", async () => {
    const { run } = await published();
    const PATH = tempFolder();
    symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(PATH, "git"));
    const { json } = await run(["compound", LESSON, ...PROMOTE], { GH_REPO: undefined, PATH });
    expect(json).toMatchObject({ status: "done", pushed: true });
  });

  it("opens no second pull request when the answer to the first is lost", async () => {
    const { compound, run, server } = await published();
    server.fail({ on: /^POST/, status: 502, applied: true, times: 1 });
    expect(await compound(LESSON, ...PROMOTE)).toMatchObject(blockedBy(/502/));
    expect((await run(["resume"])).json.url).toMatch(/pull\/1$/);
    expect(server.state.pulls[1].body.match(/### v/g)).toHaveLength(1);
  });

  it("does not make its branch the first of an empty remote", async () => {
    const { compound, vault, inRemote } = await published();
    inRemote("update-ref", "-d", "refs/heads/main");
    vault.git("update-ref", "-d", "refs/remotes/origin/main");
    expect(await compound(LESSON, ...PROMOTE)).toMatchObject(blockedBy(/git push -u origin main/));
    expect(inRemote("branch")).toBe("");
  });

  it(
    "comes to one commit and one pull request, whichever step it is killed at",
    { timeout: 900_000 },
    async () => {
      const [outcomes, killedAt] = [new Set(), new Set()];
      // The first save is the one that makes the run.
      for (let save = 2, code = null; code === null; save++) {
        const { run, vault, server, pushed, inProject } = await published(
          {},
          { "docs/solutions/tls.md": LESSON },
        );
        ({ code } = await run(["compound", "docs/solutions/tls.md", ...PROMOTE], killedAtSave(save)));
        killedAt.add(JSON.parse(inProject(`.compass/.state/sessions/${RUN}/state.json`)).step);
        expect((await run(["resume", RUN])).json, `killed at save ${save}`).toMatchObject({ status: "done" });
        expect(pushed()).toHaveLength(1);
        expect(Object.values(server.state.pulls).map(({ body }) => body.match(/### v/g).length)).toEqual([1]);
        const state = [
          vault.git("branch"),
          vault.git("rev-parse", "HEAD^{tree}"),
          vault.git("status", "--short"),
        ];
        outcomes.add([...state, inProject("docs/solutions/tls.md")].join());
      }
      expect(outcomes.size).toBe(1);
      expect([...killedAt]).toEqual(
        expect.arrayContaining([
          "text",
          "promote",
          "branch",
          "switch",
          "release",
          "commit",
          "push",
          "pull-request",
          "finish",
        ]),
      );
    },
  );
});

describe("a comment on a pull request", () => {
  const seed = {
    pulls: {
      12: {
        reviewComments: [
          { id: 456, author: "review[bot]", body: "Close the cursor.<!-- state: 1 -->" },
          { id: 457, author: "lead", body: "Another thread." },
          { id: 458, author: "lead", body: "Fix: use a context manager.", replyTo: 456 },
        ],
      },
    },
    issues: { 12: { comments: [{ author: "lead", body: "Pin the base image." }] } },
  };

  it("becomes a lesson with its thread and its link", async () => {
    const { compound, inProject } = await published(seed);
    await compound("pr:12#comment-456", "--to", "solution", "--yes");
    const text = inProject("docs/solutions/close-the-cursor.md");
    expect(text).toMatch(/## Fix\n\nuse a context manager[^]*pull\/12#discussion_r456/);
    expect(text).not.toMatch(/Another|state: 1/);
  });

  it("is found in the conversation too, and refused when it is in neither", async () => {
    const { compound } = await published(seed);
    expect((await compound("pr:12#comment-1", "--dry-run")).json.lessons[0].title).toBe("Pin the base image");
    expect((await compound("pr:12#comment-9")).json.error.message).toContain("has no comment 9");
  });
});

it("takes a person from a question to a pull request, in a terminal", async () => {
  const { project, vault, server, inVault } = await published();
  const terminal = compassInTerminal(project.root, ["compound", "--full"], {
    ...server.env,
    MIND_VAULT: vault.root,
  });
  await terminal.answers("What did you learn?", `${LESSON} We saw it with Zorblax.`);
  for (const question of [
    "Where does this lesson hold?",
    "What kind of lesson",
    "When is it needed?",
    "Is that the place",
    "Title",
  ])
    await terminal.answers(question);
  await terminal.answers('Is "Zorblax" safe');
  await terminal.answers("Promote it to the vault?");
  await terminal.sees("https://github.com/example/shop/pull/1");
  await terminal.sees("exit 0");
  expect(inVault(REFERENCE)).not.toContain("Zorblax");
});

it("keeps a lesson in two prompts, in a terminal", async () => {
  const { project, vault, inVault } = desk();
  const terminal = compassInTerminal(project.root, ["compound"], { MIND_VAULT: vault.root });
  await terminal.answers("What did you learn?", `${LESSON} We saw it with Zorblax.`);
  await terminal.answers("Add it to the vault?");
  await terminal.sees("exit 0");
  expect(inVault(REFERENCE)).not.toContain("Zorblax");
});
