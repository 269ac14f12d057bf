import { CompassError, hasErrorCode, known, literal } from "@compass/core/internal";
import type { Repository } from "@compass/git";
import { chooseBranch, openVaultRepository, publishedChangelog, type Branch } from "../../promote/branch.js";
import { checkCommit, commitPlan, planCommit, refuseOwnWork } from "../../promote/commit.js";
import { announce, pushBranch, seemsOnGitHub, vaultPulls } from "../../promote/publish.js";
import { commitMessage, markerOf, pullNote, subjectOf, trailerOf } from "../../promote/wording.js";
import { applyEdits } from "../../write/edits.js";
import type { Written } from "../../write/plan.js";
import { PendingEdits } from "../../write/pending-edits.js";
import { linkPromotion } from "../../write/templates/solution.js";
import { reportOf } from "../shown.js";
import {
  blocked,
  done,
  go,
  type Compound,
  type CompoundStep,
  type CompoundStepId,
  type Next,
} from "../state.js";

type Context = Parameters<CompoundStep>[1];

/** A step in the vault's repository. What stops it leaves the run blocked, to go on from `resumeAt`. */
const inVault =
  (
    resumeAt: CompoundStepId,
    step: (run: Compound, vault: Repository, context: Context) => Promise<Next>,
  ): CompoundStep =>
  async (run, context) => {
    const { library } = context;
    try {
      const vault = await openVaultRepository(library.rootOf("vault"), library.places.env);
      await vault.write.idle();
      return await step(run, vault, context);
    } catch (error) {
      if (!(error instanceof CompassError)) throw error;
      return blocked(`${error.message} ${error.hint}`, {
        resumeAt,
        show: reportOf(run, library.places.memory),
      });
    }
  };

async function expectCheckedOut(vault: Repository, { name }: Branch): Promise<void> {
  if ((await vault.branch()) !== name)
    throw new CompassError(
      "vault-branch",
      `The vault is no longer on ${name}.`,
      `Run \`git switch ${name}\` in ${vault.root}.`,
    );
}

const newsOf = (run: Compound): Written[] =>
  known(run.commitPlan).written.filter(({ action }) => action !== "none");

export const promoteSteps = {
  branch: inVault("branch", async ({ promotions, date, notes }, vault, { run, library }) => {
    const plan = planCommit(vault.root, promotions, date);
    await refuseOwnWork(vault, plan);
    run.progress("Choosing the vault's branch");
    const { title } = known(promotions[0]).lesson;
    const branch = await chooseBranch(vault, await vaultPulls(vault, library.places.env), { title, date });
    if (plan.edits.length === 0 && !branch.left) return go("finish", { commitPlan: plan });
    const isStale = !branch.fetched && (await vault.origin.url()) !== undefined;
    const more = [
      ...(branch.left
        ? [`The pull request of ${literal(branch.left)} has ended, so that branch was left.`]
        : []),
      ...(isStale ? ["The fetch failed, so the version follows the last one that this clone has seen."] : []),
    ];
    return go("switch", { branch, notes: [...notes, ...more] });
  }),

  switch: inVault("switch", async (run, vault) => {
    const { name, from } = known(run.branch);
    if (from && !(await vault.hasBranch(name))) await vault.write.createBranch(name, from);
    return go("release");
  }),

  /** Planned only now, since the branch may hold newer files than those that were shown. */
  release: inVault("release", async (run, vault) => {
    const branch = known(run.branch);
    await expectCheckedOut(vault, branch);
    const plan = planCommit(vault.root, run.promotions, run.date, await publishedChangelog(vault, branch));
    await refuseOwnWork(vault, plan);
    return go(plan.edits.length > 0 ? "commit" : "finish", { commitPlan: plan });
  }),

  commit: inVault("release", async (run, vault) => {
    const [branch, plan] = [known(run.branch), known(run.commitPlan)];
    const find = (): Promise<string | undefined> => vault.findCommit(branch.name, trailerOf(run.key));
    if (!(await find())) {
      await expectCheckedOut(vault, branch);
      const sources = run.promotions.flatMap(({ lesson }) => lesson.sources);
      await commitPlan(vault, plan, commitMessage(newsOf(run), sources, run.key));
    }
    // A hook may have rewritten the message.
    const commit = (await find()) ?? known((await vault.head()) ?? undefined);
    await checkCommit(vault, commit, plan);
    if (await vault.origin.url()) return go("push", { commit });
    return go("finish", {
      commit,
      notes: [...run.notes, "The vault has no remote named `origin`, so no pull request was opened."],
    });
  }),

  push: inVault("push", async (run, vault, context) => {
    const branch = known(run.branch);
    context.run.progress(`Pushing ${branch.name}`);
    await pushBranch(vault, branch);
    return go("pull-request", {
      pushed: true,
      commit: (await vault.findCommit(branch.name, trailerOf(run.key))) ?? run.commit,
    });
  }),

  "pull-request": inVault("pull-request", async (run, vault, { library }) => {
    const needsGh = await seemsOnGitHub(vault, library.places.env);
    const pull = await announce(await vaultPulls(vault, library.places.env), known(run.branch), {
      title: subjectOf(newsOf(run)),
      note: pullNote(newsOf(run), known(run.commitPlan?.version), run.key),
      marker: markerOf(run.key),
    }).catch((error: unknown) => {
      if (
        !hasErrorCode(error, "github-no-remote") &&
        (needsGh || !hasErrorCode(error, "gh-missing", "github-no-login"))
      )
        throw error;
    });
    if (pull) return go("finish", { url: pull.url });
    const note =
      "The vault's origin is on no GitHub host that `gh` knows. Open the branch's review yourself.";
    return go("finish", { notes: [...run.notes, note] });
  }),

  async finish(run, { library }) {
    const pending = new PendingEdits(library.rootOf("project"));
    const linked = run.promotions.flatMap(({ links }, at) => {
      for (const link of links)
        linkPromotion(pending, link, known(run.commitPlan?.written[at]).path, run.url);
      return links.map((link) => `Linked from ${literal(link)}`);
    });
    await applyEdits(pending.root, pending.edits());
    const isIdle = run.written.length + run.promotions.length === 0;
    const report = reportOf({ ...run, notes: [...run.notes, ...linked] }, library.places.memory);
    return done(isIdle ? `There is no lesson to keep.\n\n${report}`.trimEnd() : report);
  },
} satisfies Record<string, CompoundStep>;
