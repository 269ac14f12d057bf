import { compass, tempFolder, tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";

const LESSON = "# Coupon is applied \u001B[31mtwice\n\nA retried checkout takes the discount off again.\n";
const REPORT = "Double discount when a customer retries checkout";

it("recalls a solution from any folder, as plain text, and leaves the tree clean", async () => {
  const repo = tempRepo({ "docs/solutions/coupon.md": LESSON });
  const { code, stdout } = await compass(`${repo.root}/docs`, ["recall", REPORT]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^1\. Coupon is applied twice .*\n {3}docs\/solutions\/coupon\.md:3 /);
  expect(repo.git("status", "--porcelain")).toBe("");
});

it("recalls from the vault and from memory in another repository", async () => {
  const { root } = tempRepo({ a: "" });
  const vault = tempFolder({ "skills/shop/references/COUPON.md": LESSON });
  const CLAUDE_CONFIG_DIR = tempFolder({
    [`projects/${root.replace(/[^a-z\d]/gi, "-")}/memory/project_a.md`]: LESSON,
  });
  const { json } = await compass(
    root,
    ["recall", "-", "--vault", vault, "--json"],
    { CLAUDE_CONFIG_DIR },
    REPORT,
  );
  expect(json.lessons.map(({ place }) => place)).toEqual(["vault", "memory"]);
});

it("says so when nothing is relevant, and refuses to search for nothing", async () => {
  const root = tempFolder({ "docs/solutions/coupon.md": LESSON });
  expect(await compass(root, ["recall", "sidebar overlaps footer"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing relevant in 1 lesson. Recall compares words"),
  });
  expect((await compass(root, ["recall"])).code).toBe(2);
});

it("names the closest lesson when a query shares too few of its words", async () => {
  const root = tempFolder({
    "docs/solutions/slash.md":
      "# Match a relative path with its slash\n\nA bare dot also matches dotfiles.\n",
    "docs/solutions/coupon.md": LESSON,
  });
  expect((await compass(root, ["recall", ".gitignore is mistaken for a relative URL"])).stdout).toBe(
    "No good match in 2 lessons. The closest:\n- Match a relative path with its slash  docs/solutions/slash.md\n",
  );
});
