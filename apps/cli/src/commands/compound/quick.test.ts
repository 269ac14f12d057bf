import { compass, tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";
import { shop, workerOf } from "../fix/fixtures/shop.js";
import { desk, LESSON, PROMOTE, REFERENCE, waitingAt } from "./fixtures/desk.js";

const HOST = ["--quick", "--judge", "host"];
const idsOf = ({ json }) => json.step.options.map(({ id }) => id);
const noVault = (files = {}) => desk({ project: files, env: { MIND_VAULT: "" } });

it("asks once, writes the file that it showed, and finds it by another wording", async () => {
  const { compound, answer, inProject, run } = noVault();
  const text = await compound(LESSON, ...HOST);
  const symptoms = ["Browsers warn that the site has expired"];
  const asked = await answer(text, { ...text.json.step.draft, title: "Reload the proxy", symptoms });
  expect(idsOf(asked)).toEqual(["keep", "other", "cancel"]);
  const path = "docs/solutions/reload-the-proxy.md";
  expect((await answer(asked, "keep")).json).toMatchObject({ status: "done", written: [{ path }] });
  expect(asked.json.step.show).toContain(inProject(path).trimEnd().replace(/^/gm, "+"));
  expect((await run(["recall", "browser says site expired"])).json.lessons[0].path).toBe(path);
});

it("offers the fix that has just ended, and only until its lesson is kept", async () => {
  const { run, unattended } = shop();
  await unattended();
  const { json } = await run("compound", "--quick", "--judge", "builtin");
  expect(json.step).toMatchObject({ id: "keep", show: expect.stringContaining("has no starting value") });
  const other = await run("answer", json.run, "keep", '{"choice": "cancel", "text": "Round once."}');
  expect(other.json.step.show).toContain("round-once.md");
  await run("answer", json.run, "keep", "keep");
  expect(await run("compound", "--quick")).toMatchObject(waitingAt("lesson"));
});

it("lets a judge pick the skill from the list, and scrubs the symptoms with the rest", async () => {
  const { compound, answer, inVault } = desk();
  const place = await compound("Freeze what you hand out. Callers mutate it.", ...HOST);
  expect(place.json.step.evidence[1].text).toContain("javascript: JavaScript arrays and errors.");
  expect((await answer(place, { skill: "ruby" })).json.error.message).toContain('no skill "ruby"');
  const text = await answer(place, { scope: "cross-project", shape: "recipe", skill: "javascript" });
  const symptoms = ["Totals drift in quillfeather-billing", "We saw it with Zorblax"];
  const asked = await answer(text, { ...text.json.step.draft, symptoms });
  expect(idsOf(asked)).toEqual(["promote", "other", "keep", "cancel"]);
  const { json } = await answer(asked, "promote");
  expect(json.written[0].path).toBe("skills/javascript/references/FREEZE_WHAT_YOU_HAND_OUT.md");
  expect(inVault(json.written[0].path)).toContain("## Symptoms\n\n- Totals drift in");
  expect(inVault(json.written[0].path)).not.toMatch(/quillfeather|Zorblax/);
});

it("lets no flag decide a name that nobody has seen", async () => {
  const { compound } = desk();
  const unsure = [`${LESSON} We saw it with Zorblax.`, "--quick", ...PROMOTE];
  expect(await compound(...unsure)).toMatchObject(waitingAt("name"));
  expect((await compound(...unsure, "--replace-unsure")).json.written).toMatchObject([{ path: REFERENCE }]);
});

it("lists every other place, at most four options at a time", async () => {
  const { compound, answer } = desk();
  const first = await answer(await compound(LESSON, "--quick", "--judge", "builtin"), "other");
  const pages = [idsOf(first)];
  for (const _ of [1, 2, 3]) pages.push(idsOf(await answer(first, "more")));
  expect(pages).toEqual([
    ["solution", "skill-reference:javascript", "skill-asset:deployment", "more"],
    ["skill-body:deployment", "rule", "agent", "more"],
    ["command", "tool", "memory", "more"],
    pages[0],
  ]);
  expect(await answer(first, "solution")).toMatchObject(waitingAt("keep"));
});

it("makes a check of an order in the same question", async () => {
  const { compound, answer, inProject } = noVault();
  await answer(await compound("Never run `npm install`.", "--quick", "--judge", "builtin"), "check");
  expect(inProject(".compass/rules.yaml")).toContain("npm install");
});

it("follows the folders, names, front matter and headings of the project's solutions", async () => {
  const solution = (title) =>
    `---\nmodule: web\ntags: [tls]\ncategory: ops\n---\n# ${title}\n\n## Problem\n\n${title}.\n\n## Solution\n\nMend it.\n`;
  const { compound, answer, inProject } = noVault({
    "docs/solutions/ops/2025-01-02-nginx-logs.md": solution("nginx logs fill the disk"),
    "docs/solutions/data/2025-03-04-slow-query.md": solution("A query is slow"),
  });
  const text = await compound("Reload nginx. Fix: add a hook.", ...HOST);
  expect(text.json.step.evidence[0].text).toContain("tags (a list), such as: tls");
  const fields = { module: "proxy", tags: ["nginx"], invented: "x" };
  const { json } = await answer(await answer(text, { ...text.json.step.draft, fields }), "keep");
  expect(json.written[0].path).toMatch(/^docs\/solutions\/ops\/\d{4}-\d\d-\d\d-reload-nginx\.md$/);
  expect(inProject(json.written[0].path)).toBe(
    "---\nmodule: proxy\ntags:\n  - nginx\ncategory: ops\n---\n\n# Reload nginx\n\n## Problem\n\nReload nginx.\n\n## Solution\n\nadd a hook.\n",
  );
});

it("names a reference as the vault names its own, in whole words", async () => {
  const vault = tempRepo({
    "skills/queues/SKILL.md": "# Queues\n\nA worker runs each job from the queue.\n",
    "skills/queues/references/dead-letters.md": "# Dead letters\n",
  });
  const lesson =
    "Put a job on the queue only after the database transaction commits, or the worker finds nothing there.";
  const args = ["compound", lesson, "--vault", vault.root, "--skill", "queues", ...PROMOTE, "--json"];
  expect((await compass(tempRepo({ a: "" }).root, args)).json.written).toMatchObject([
    {
      path: "skills/queues/references/put-a-job-on-the-queue.md",
      title: "Put a job on the queue only after the database transaction commits",
    },
  ]);
});

it("keeps the diff of a fix that nobody described, and no guess or empty heading", async () => {
  const { run, repo } = shop({
    ".compass/config.json": '{ "testCommand": "node --test test/cart.test.js" }',
  });
  await run("fix", "total in src/cart.js throws", "--quick", "--yes", "--worker-cmd", workerOf());
  const { show } = (await run("compound", "--quick", "--judge", "builtin")).json.step;
  expect(show).toContain(`+${repo.git("show", "HEAD:src/cart.js")}`);
  expect(show).not.toMatch(/Remove the cause|Rejected|Not recorded/);
});
