import { spawnSync } from "node:child_process";
import { compass, compassInTerminal, tempRepo } from "@compass/testkit";
import { describe, expect, it } from "vitest";
import { FIXED, planOf, SHOP, unattendedArgs } from "./fixtures/shop.js";

const PROJECTS = [
  {
    language: "JavaScript",
    files: { ...SHOP, "package.json": '{ "scripts": { "test": "node --test" } }' },
    test: "npm test",
    file: "src/cart.js",
    fixed: FIXED,
  },
  {
    language: "Python",
    files: {
      "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["."]\n',
      "shop/__init__.py": "",
      "shop/tax.py": "RATE = 0.2\n",
      "shop/cart.py": "def last_price(prices):\n    return prices[-2]\n",
      "tests/test_cart.py":
        "from shop.cart import last_price\n\n\ndef test_one_item():\n    assert last_price([5]) == 5\n",
    },
    test: "pytest",
    file: "shop/cart.py",
    // The same size, and perhaps the same second, so stale bytecode would hide it.
    fixed: "def last_price(prices):\n    return prices[-1]\n",
  },
];

describe.each(PROJECTS)("a bug in a $language project", ({ files, test, file, fixed }) => {
  function failing() {
    const repo = tempRepo(files);
    const { stdout } = spawnSync(test, { cwd: repo.root, shell: true, encoding: "utf8" });
    const expectOneProvenCommit = () => {
      expect(repo.git("log", "--format=%s", "main..")).toMatch(/^fix\((?:cart|shop)\): .+$/);
      expect(repo.git("show", "--name-only", "--format=%b")).toMatch(
        new RegExp(`is proven[^]*\n\n+${file}$`),
      );
    };
    return { repo, log: stdout, expectOneProvenCommit };
  }

  it("goes from its test's output to a commit in four prompts, with no model", async () => {
    const { repo, log, expectOneProvenCommit } = failing();
    const terminal = compassInTerminal(repo.root, ["fix", "-"], {}, log);
    await terminal.answers("Why does it fail?", "The shortest cart is not handled.");
    await terminal.answers("Fix it this way, and run these commands?");
    await terminal.sees("No worker is set");
    repo.write({ [file]: fixed });
    await terminal.answers("Make the edits now.");
    await terminal.answers("Commit this fix?");
    await terminal.sees("exit 0");
    expectOneProvenCommit();
    expect(repo.git("log", "-1", "--format=%b")).toContain("Cause: The shortest cart is not handled.");
  });

  it("asks each step in a terminal with --full", async () => {
    const { repo, log, expectOneProvenCommit } = failing();
    const terminal = compassInTerminal(repo.root, ["fix", "-", "--full"], {}, log);
    await terminal.answers("Where does the bug seem to be?");
    await terminal.sees(`Hypothesis 1: The fault is in ${file}`);
    await terminal.answers("Which is the root cause?");
    await terminal.answers("The root cause, in a sentence");
    await terminal.answers("The files that may change");
    await terminal.answers("The change", "C-u", "Handle the shortest cart");
    await terminal.answers("A command that fails now", "C-u", test);
    await terminal.answers("Is the plan right?");
    await terminal.answers("Run 1 verify command?");
    await terminal.answers("Make a branch for the fix?");
    await terminal.sees("No worker is set");
    repo.write({ [file]: fixed });
    await terminal.answers("Make the edits now.");
    await terminal.sees(`+${fixed.trimEnd().split("\n").at(-1)}`);
    await terminal.answers("Commit this fix?");
    await terminal.sees("exit 0");
    expect(terminal.screen()).not.toContain("git push");
    expectOneProvenCommit();
  });

  it("goes there through --json and answer alone", async () => {
    const { repo, log, expectOneProvenCommit } = failing();
    let { json } = await compass(repo.root, ["fix", "-", "--json"], {}, log);
    while (json.status === "waiting") {
      const { id, kind, draft, recommended } = json.step;
      if (kind === "work") repo.write({ [file]: fixed });
      const answer = JSON.stringify(draft ?? recommended ?? { status: "success" });
      ({ json } = await compass(repo.root, ["answer", json.run, id, answer, "--json"]));
    }
    expect(json).toMatchObject({ status: "done", tests: "passed" });
    expectOneProvenCommit();
  });

  it("goes there unattended from a plan", async () => {
    const { repo, expectOneProvenCommit } = failing();
    const worker = `fs.writeFileSync(${JSON.stringify(file)}, ${JSON.stringify(fixed)}); report();`;
    const { code } = await compass(
      repo.root,
      unattendedArgs({ plan: planOf([file], [`\`${test}\``]), worker }),
    );
    expect(code).toBe(0);
    expectOneProvenCommit();
  });
});
