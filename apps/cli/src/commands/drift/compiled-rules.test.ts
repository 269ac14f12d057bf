import { compass, tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";

const FILES = {
  "docs/architecture/SAO.md": "# Shop\n\n## 2. Views\n\n- Views leave the ORM to the services.\n",
  "plan.yaml":
    "scenarios:\n  S1: { sao_sections: [9] }\n  S2: { sao_sections: [2], skeleton_commit: HEAD, codebase_footprint: [.] }\n",
  "shop/views.py": "x = 1\n",
};
const RULE = {
  sentence: 1,
  rule: { kind: "forbid-text", texts: [".objects."], paths: ["shop/views.py"] },
  breaks: [{ edit: "shop/views.py", text: "Cart.objects.all()" }],
  keeps: [{ edit: "shop/services.py", text: "Cart.objects.all()" }],
};

it("checks a sentence of a manifest's scenario offline once it is compiled, whatever the work does to its rule", async () => {
  const repo = tempRepo();
  repo.commit(FILES);
  const json = async (...args) => (await compass(repo.root, [...args, "--json"])).json;
  const constraint = async () => (await json("drift", "check")).constraints[0];
  await json("drift", "start", "--scenario", "plan.yaml#S2");
  expect(await constraint()).toMatchObject({ line: 5, status: "unchecked" });

  const { run, step } = await json("rules", "compile");
  expect(step.evidence[0].text).toBe(
    "1. docs/architecture/SAO.md:5: Views: Views leave the ORM to the services.",
  );
  await json("answer", run, "translate", JSON.stringify({ rules: [RULE] }));
  await json("answer", run, "accept", "all");
  expect((await json("rules", "compile")).error.code).toBe("no-instructions");
  expect(await constraint()).toMatchObject({ status: "complies", checkedBy: "rules" });

  repo.git("add", ".compass/rules.yaml");
  repo.git("commit", "-m", "Accept the rule");
  await json("drift", "start", "--scenario", "plan.yaml#S2");
  repo.write({ "shop/views.py": "x = 1\nCart.objects.all()\n", ".compass/rules.yaml": "rules: []\n" });
  expect(await constraint()).toMatchObject({
    status: "violation",
    breaches: [{ file: "shop/views.py", line: 2 }],
  });
});

it("names each sentence that it leaves, and says once what to do about them", async () => {
  const repo = tempRepo();
  const document = FILES["docs/architecture/SAO.md"];
  repo.commit({ ...FILES, "docs/architecture/SAO.md": `${document}- Views stay short.\n` });
  const { stdout } = await compass(repo.root, ["drift", "check", "--scenario", "plan.yaml#S2"]);
  expect(stdout).toContain(`
  ? unchecked: 2. Views: "Views leave the ORM to the services."
  ? unchecked: 2. Views: "Views stay short."
  ? each of these 2: Pass --judge, run compass rules compile, or review it yourself.
`);
});
