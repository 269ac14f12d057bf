import { pathToFileURL } from "node:url";
import { compass, filesIn, tempFolder, tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";
import { branchWith, SHOP } from "./fixtures/branch.js";

const TOKEN = ["ghp", "Zk3vB7qLm2Xw9RtY5uNc8HdJ4sFa6GpE1oKi"].join("_");
const review = async (root: string, ...args: string[]) =>
  (await compass(root, ["review", "--json", ...args])).json;
const pathsOf = (files: { path: string }[]) => files.map(({ path }) => path);

it("finds what the branch added, and says what to read first", async () => {
  const repo = branchWith({
    "package.json": SHOP["package.json"].replace("{", '{\n"dependencies": { "left-pad": "^1.3.0" },'),
    "package-lock.json": "{}\n",
    "api.pb.go": "package api\n",
    "cart.test.js": SHOP["cart.test.js"].replace('test("sums', 'test.skip("sums'),
    "a.js": 'import "./b.js";\n',
    "b.js": 'import "./a.js";\n',
    "auth/session.js": "console.log(1);\n",
    "README.md": "Words.\n".repeat(50),
  });
  const report = await review(repo.root);
  expect(report).toMatchObject({
    verdict: "CONSIDER",
    base: { commit: repo.git("rev-parse", "main"), from: "main" },
    head: { branch: "feature", commits: 1, uncommitted: false },
    proof: { status: "not-run" },
    findings: [
      { type: "weakened-test", severity: "SUSPICIOUS", file: "cart.test.js", line: 4 },
      { type: "cycles", severity: "SUSPICIOUS" },
      {
        type: "new-dependency",
        severity: "note",
        line: 2,
        message: "`package.json` adds `left-pad ^1.3.0`.",
      },
    ],
  });
  expect(pathsOf(report.files).slice(0, 3)).toEqual(["cart.test.js", "auth/session.js", "package.json"]);
  expect(report.files.at(-1)).toMatchObject({ path: "README.md", reasons: ["new, 50 lines"] });
  expect(pathsOf(report.folded)).toEqual(["api.pb.go", "package-lock.json"]);

  const { code, stdout } = await compass(repo.root, ["review", "--format", "text", "--fail-on", "consider"]);
  expect(code).toBe(1);
  expect(stdout).toContain("1: cart.test.js — weakens a test; 2 lines changed");
});

it("stops at a secret, even one that a later commit took out, and never shows it", async () => {
  const repo = branchWith({ "deploy.sh": `login ${TOKEN}\n` });
  repo.commit({ "deploy.sh": "login\n", "notes.txt": `\nuse ${TOKEN}\n`, "a.test.js": `// ${TOKEN}\n` });
  const report = await review(repo.root);
  expect(report.verdict).toBe("STOP");
  expect(report.findings).toMatchObject([
    { type: "secret", severity: "CRITICAL", file: "notes.txt", line: 2 },
    { type: "secret", severity: "CRITICAL", file: "deploy.sh", message: expect.stringContaining("history") },
    { type: "secret", severity: "note", file: "a.test.js" },
  ]);
  expect(JSON.stringify(report)).not.toContain(TOKEN);
});

it("gives no verdict on an empty comparison", async () => {
  const { code, json } = await compass(tempRepo(SHOP).root, ["review", "--json", "--fail-on", "stop"]);
  expect(json).toMatchObject({ verdict: null, topAction: expect.stringContaining("nothing was reviewed") });
  expect(code).toBe(2);
});

it("takes in uncommitted work, and leaves out what main gained since", async () => {
  const repo = branchWith({ "one.txt": "1\n" });
  repo.git("switch", "--quiet", "main");
  repo.commit({ "theirs.txt": "x\n" });
  repo.git("switch", "--quiet", "feature");
  repo.write({ "two.txt": "2\n" });
  const report = await review(repo.root);
  expect(pathsOf(report.files)).toEqual(["one.txt", "two.txt"]);
  expect(report.head.uncommitted).toBe(true);
});

it("reviews another branch without the work at hand, and changes no file", async () => {
  const repo = branchWith({ "a.js": 'import "./b.js";\n', "b.js": 'import "./a.js";\n' });
  repo.git("switch", "--quiet", "main");
  repo.write({ "cart.js": "half done", "mine.txt": "mine" });
  const before = filesIn(repo.root);
  const report = await review(repo.root, "feature", "--no-cache");
  expect(pathsOf(report.files).toSorted()).toEqual(["a.js", "b.js"]);
  expect(report.findings).toMatchObject([{ type: "cycles" }]);
  expect(filesIn(repo.root)).toEqual(before);
});

it("fetches what a shallow clone of one branch lacks", async () => {
  const origin = branchWith({ "one.txt": "1\n" });
  origin.commit({ "two.txt": "2\n" });
  origin.git("switch", "--quiet", "main");
  origin.commit({ "theirs.txt": "x\n" });
  const clone = tempFolder();
  origin.git("clone", "--quiet", "--depth=1", "--branch=feature", pathToFileURL(origin.root).href, clone);
  const report = await review(clone);
  expect(pathsOf(report.files)).toEqual(["one.txt", "two.txt"]);
  expect(report.base.from).toBe("origin/main");
});

it("reviews a fetched commit in a shallow clone", async () => {
  const origin = tempRepo({ "old.txt": "0\n" });
  origin.commit(SHOP);
  const clone = tempFolder();
  origin.git("clone", "--quiet", "--depth=1", pathToFileURL(origin.root).href, clone);
  origin.git("switch", "--quiet", "--create", "feature");
  origin.commit({ "one.txt": "1\n" });
  origin.git("-C", clone, "fetch", "--quiet", "origin", "feature");
  expect(pathsOf((await review(clone, "FETCH_HEAD")).files)).toEqual(["one.txt"]);
});

it("names the cause when there is no such branch, or nothing to compare with", async () => {
  const repo = tempRepo(SHOP);
  expect((await review(repo.root, "nope")).error.code).toBe("unknown-revision");
  expect((await review(repo.root, "--base", "nope")).error.code).toBe("unknown-revision");
  repo.git("branch", "--move", "trunk");
  expect((await review(repo.root)).error).toMatchObject({
    code: "no-base",
    hint: expect.stringContaining("--base"),
  });
});

it("says which changed source and tests it could not read", async () => {
  const repo = tempRepo({
    "Cart.kt": "class Cart\n",
    "CartTest.kt": "class CartTest\n",
    "old.js": "import {",
  });
  repo.write({ "Cart.kt": "class Cart()\n", "CartTest.kt": "" });
  expect((await review(repo.root, "--base", "HEAD")).notChecked.join("\n")).toMatch(
    /weakened in `CartTest.kt`[^]*1 of 1 source file, whose language some signals do not read/,
  );
});
