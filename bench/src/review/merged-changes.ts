// Reviews the last merged changes of each repository that is named, and prints every finding, to be read.
// The repositories are cloned and left alone. --skip N passes over the newest N, for a sample that is not yet seen.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { openWorkspace } from "@compass/audit";
import { review } from "@compass/audit/review";
import { known, withTempFolder } from "@compass/core/internal";
import { sh } from "../published.js";
import { mergedIn } from "./merged.js";

const CHANGES = 10;

const { values, positionals } = parseArgs({ options: { skip: { type: "string" } }, allowPositionals: true });
if (positionals.length === 0) throw new Error("Name the repositories.");
const skip = Number(values.skip ?? 0);

const counts: number[] = [];
for (const project of positionals) {
  await withTempFolder("merged", async (root) => {
    sh(
      root,
      "git",
      "clone",
      "--quiet",
      "--shared",
      "--no-checkout",
      resolve(process.env.INIT_CWD ?? ".", project),
      ".",
    );
    const commits: string[] = [];
    for (const { commit } of mergedIn(root)) if (commits.push(commit) === skip + CHANGES) break;
    for (const commit of commits.slice(skip)) {
      sh(root, "git", "checkout", "--quiet", "--force", "--detach", commit);
      const { repository, ...workspace } = await openWorkspace(root);
      // The projects' dependencies are not installed, so no linter can run.
      const options = { base: "HEAD~", lint: false, cache: false };
      const { report } = await review({ ...workspace, repository: known(repository) }, options);
      const { verdict, findings, notChecked } = report;
      counts.push(findings.length);
      console.log(JSON.stringify({ project, commit, verdict, findings, notChecked }));
    }
  });
}
console.log(`Findings in each of ${counts.length} changes: ${counts.toSorted((a, b) => a - b).join(" ")}`);
