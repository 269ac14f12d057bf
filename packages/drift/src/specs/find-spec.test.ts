import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "@compass/git";
import { tempFolder, tempRepo, writeFiles } from "@compass/testkit";
import { describe, expect, test } from "vitest";
import { findRecentSpec } from "./find-spec.js";

const now = new Date(Math.floor(Date.now() / 1000) * 1000);
const hoursAgo = (hours) => new Date(now.getTime() - hours * 3_600_000);
const touch = (root, path, hours) => utimesSync(join(root, path), hoursAgo(hours), hoursAgo(hours));

const SPEC = "# Coupons\n\n## Problem\n\nCarts take no coupons.\n";
const TEXT = "Coupons. Carts take no coupons.";
const KIT = "specs/001-coupons/spec.md";
const KIRO = ".kiro/specs/search/requirements.md";
const DESIGN = "docs/superpowers/specs/2026-03-01-coupons-design.md";

const find = (root, home = tempFolder()) => findRecentSpec({ root, home, now });
const findInGit = async (root) =>
  findRecentSpec({ root, home: tempFolder(), now, repository: await openRepository(root) });

describe("where specs are", () => {
  test.each([
    DESIGN,
    KIT,
    KIRO,
    ".specify/specs/001-coupons/spec.md",
    "docs/plans/2026-03-01-coupons-design.md",
    ".kiro/specs/합계 오류/bugfix.md",
    "openspec/changes/add-coupons/proposal.md",
  ])("%s is found", async (path) => {
    const root = tempFolder({ [path]: SPEC });
    touch(root, path, 2);
    expect(await find(root)).toEqual({
      spec: { text: TEXT, path, modified: hoursAgo(2), belonging: "confirmed" },
      passedOver: [],
    });
  });

  test.each([
    "openspec/changes/archive/2026-03-01-coupons/proposal.md",
    "openspec/changes/archive/proposal.md",
    "specs/helpers/spec.md",
    "docs/plans/2026-03-01-coupons.md",
    "specs/001-coupons/spec.md/inner.md",
    "docs/superpowers/specs/README.md",
  ])("%s is no spec", async (path) => {
    expect(await find(tempFolder({ [path]: SPEC }))).toEqual({ passedOver: [] });
  });

  test.each([
    ["apps/web", "apps/web/src", true],
    ["apps/web", "", true],
    ["", "apps/web", true],
    ["apps/web", "apps/api", false],
    ["tests/app", "", false],
    ["node_modules/kit", "", false],
  ])("a spec in %j, from %j, is found: %s", async (member, cwd, isFound) => {
    const { root, write } = tempRepo({ "apps/web/src/a.ts": "", "apps/api/a.ts": "" });
    const path = member ? `${member}/${KIT}` : KIT;
    write({ [path]: SPEC });
    const repository = await openRepository(root);
    const { spec } = await findRecentSpec({
      root,
      cwd: join(root, cwd),
      home: tempFolder(),
      now,
      repository,
    });
    expect(spec?.path).toBe(isFound ? path : undefined);
  });

  test("without specs, git is not asked anything", async () => {
    const used = [];
    const repository = new Proxy({}, { get: (_, method) => void used.push(method) });
    const search = { root: tempFolder({ specs: "a file" }), home: tempFolder(), now, repository };
    expect(await findRecentSpec(search)).toEqual({ passedOver: [] });
    expect(used).toEqual([]);
  });

  test("a link is followed inside the repository, and not out of it", async () => {
    const root = tempFolder({ "notes/spec.md": SPEC });
    mkdirSync(join(root, "specs"));
    symlinkSync(tempFolder({ "spec.md": SPEC }), join(root, "specs/001-outside"), "junction");
    expect(await find(root)).toEqual({ passedOver: [] });
    symlinkSync(join(root, "notes"), join(root, "specs/002-inside"), "junction");
    expect((await find(root)).spec.path).toBe("notes/spec.md");
  });

  test.each([
    ["a BOM and CRLF", `\uFEFF---\nstatus: draft\n---\n${SPEC}`.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${SPEC}`, "utf16le")],
  ])("a spec saved with %s reads the same", async (_, content) => {
    expect((await find(tempFolder({ [KIT]: content }))).spec.text).toBe(TEXT);
  });
});

describe("which spec is taken", () => {
  test.each([
    [1, 2, KIT],
    [2, 1, KIRO],
    [23.9, 24.1, KIT],
    [25, -48, undefined],
  ])("of two changed %d and %d hours ago, it is %s", async (kit, kiro, path) => {
    const root = tempFolder({ [KIT]: SPEC, [KIRO]: SPEC });
    touch(root, KIT, kit);
    touch(root, KIRO, kiro);
    expect((await find(root)).spec?.path).toBe(path);
  });

  test.each(["001-coupons", "feature/coupons"])(
    "on the branch %s, its own beats a newer one",
    async (branch) => {
      const repo = tempRepo({ "a.txt": "" });
      repo.git("switch", "--create", branch);
      repo.write({ [KIT]: SPEC, "specs/002-search/spec.md": SPEC });
      touch(repo.root, KIT, 5);
      expect((await findInGit(repo.root)).spec.path).toBe(KIT);
    },
  );

  test.each([
    ["no-goal", "without a goal", { [KIT]: "# Notes\n\nSome." }],
    ["unreadable", "that is binary", { [KIT]: new Uint8Array([1, 0, 2]) }],
    ["unreadable", "over 1 MiB", { [KIT]: SPEC + "x".repeat(2 ** 20) }],
    ["finished", "marked so", { [KIT]: `**Status**: ✅ Implemented (2026-03-01)\n\n${SPEC}` }],
    [
      "finished",
      "done in its front matter",
      { [KIT]: `---\nstatus: done\nlast_edited-by: me\n---\n${SPEC}` },
    ],
    ["finished", "superseded", { [KIT]: `---\nStatus: superseded by 002\n---\n${SPEC}` }],
    [
      "finished",
      "with its tasks ticked",
      { [KIT]: SPEC, "specs/001-coupons/tasks.md": "- [x] A\n- [X] B\n- [ ]* C" },
    ],
  ])("the next is tried after a spec that is %s: one %s", async (reason, _, files) => {
    const root = tempFolder({ ...files, [KIRO]: SPEC });
    touch(root, KIRO, 3);
    expect(await find(root)).toMatchObject({ spec: { path: KIRO }, passedOver: [{ path: KIT, reason }] });
  });

  test.each([
    ["Draft", "- [x] A\n  - [ ] A.1"],
    ["Approved", "- [x] A\n- [-] B"],
    ["Complete, ready for planning", "No tasks yet."],
  ])("a spec with the status %j and the tasks %j is still open", async (status, tasks) => {
    const root = tempFolder({ [KIT]: `Status: ${status}\n\n${SPEC}`, "specs/001-coupons/tasks.md": tasks });
    expect((await find(root)).spec.path).toBe(KIT);
  });
});

describe("in git", () => {
  function cloneOf(origin) {
    const clone = tempFolder();
    origin.git("clone", "--quiet", origin.root, clone);
    return clone;
  }

  test("a spec committed here goes by its commit, whatever its mtime", async () => {
    const repo = tempRepo();
    repo.at(hoursAgo(72)).commit({ [KIRO]: SPEC });
    repo.at(hoursAgo(3)).commit({ [KIT]: SPEC });
    touch(repo.root, KIT, 30);
    expect((await findInGit(repo.root)).spec).toMatchObject({ path: KIT, modified: hoursAgo(3) });
  });

  test("an old spec that a checkout has rewritten is not recent", async () => {
    const repo = tempRepo();
    repo.at(hoursAgo(72)).commit({ [KIT]: SPEC });
    expect(await findInGit(repo.root)).toEqual({ passedOver: [] });
  });

  test("a spec that a teammate committed today is not recent after a clone or a pull", async () => {
    const origin = tempRepo({ [KIT]: SPEC });
    const clone = cloneOf(origin);
    expect(await findInGit(clone)).toEqual({ passedOver: [] });
    origin.commit({ [KIRO]: SPEC });
    origin.git("-C", clone, "pull", "--quiet");
    expect(await findInGit(clone)).toEqual({ passedOver: [] });
  });

  test.each([
    ["edited", { [KIT]: `${SPEC}\nMore.` }, KIT],
    ["untracked", { [KIRO]: SPEC }, KIRO],
    ["ignored", { ".gitignore": "docs/", [DESIGN]: SPEC }, DESIGN],
  ])("a spec that is %s goes by its mtime", async (_, files, path) => {
    const repo = tempRepo();
    repo.at(hoursAgo(72)).commit({ [KIT]: SPEC });
    repo.write(files);
    touch(repo.root, path, 2);
    expect((await findInGit(repo.root)).spec).toMatchObject({ path, modified: hoursAgo(2) });
  });

  test("among many specs fresh from a clone, the one edited since is found", async () => {
    const names = Array.from({ length: 30 }, (_, index) => `specs/${100 + index}-old/spec.md`);
    const clone = cloneOf(tempRepo(Object.fromEntries([KIT, ...names].map((name) => [name, SPEC]))));
    writeFiles(clone, { [KIT]: `${SPEC}\nMore.` });
    touch(clone, KIT, -0.1);
    expect((await findInGit(clone)).spec.path).toBe(KIT);
  });

  test("a spec counts before the first commit", async () => {
    const repo = tempRepo();
    repo.write({ [KIT]: SPEC });
    expect((await findInGit(repo.root)).spec.path).toBe(KIT);
  });

  test("a spec that a broken git cannot date is unreadable", async () => {
    const repo = tempRepo({ [KIT]: SPEC });
    const repository = await openRepository(repo.root);
    repo.write({ ".git/index": "damaged" });
    expect(await findRecentSpec({ root: repo.root, home: tempFolder(), now, repository })).toEqual({
      passedOver: [{ path: KIT, reason: "unreadable" }],
    });
  });
});

describe("in the home folder", () => {
  const shop = (files = {}) => tempFolder({ "package.json": '{ "name": "shop" }', ...files });

  test("a spec that names this project is confirmed, and a newer one for another is passed over", async () => {
    const other = "docs/superpowers/specs/invoices.md";
    const home = tempFolder({
      [DESIGN]: `${SPEC}\n## Scope\n\nAll of shop.`,
      [other]: `Project: billing\n\n${SPEC}`,
    });
    touch(home, DESIGN, 2);
    expect(await find(shop(), home)).toEqual({
      spec: { text: TEXT, path: `~/${DESIGN}`, modified: hoursAgo(2), belonging: "confirmed" },
      passedOver: [{ path: `~/${other}`, reason: "other-project" }],
    });
  });

  test("a spec that names no project is unconfirmed, and does not hide the repository's own", async () => {
    const root = shop({ [KIT]: SPEC });
    touch(root, KIT, 2);
    expect(await find(root, tempFolder({ [DESIGN]: SPEC }))).toMatchObject({
      spec: { path: `~/${DESIGN}`, belonging: "unconfirmed" },
      otherwise: { path: KIT, belonging: "confirmed" },
    });
  });
});
