import {
  bulletList,
  codeBlock,
  codeSpan,
  known,
  literal,
  plural,
  redactSecrets,
  visible,
} from "@compass/core/internal";
import { option, textOption } from "@compass/flow/internal";
import type { Repository } from "@compass/git";
import { causeParagraph, commitSubject } from "../../wording.js";
import { diffOf, patchOf, sourceDiff } from "../patch.js";
import { proofLines } from "../proof.js";
import { recheckCommit } from "../rewritten.js";
import {
  ask,
  blocked,
  CANCEL,
  cancelled,
  done,
  go,
  type Fix,
  type FixContext,
  type FixStep,
} from "../state.js";
import { ownVersions } from "../strays.js";

const DIFF_LINES_SHOWN = 200;

/** A subject of the person's replaces Compass's, and the cause and the proof stay under it. */
const messageOf = (fix: Fix, context: FixContext): string =>
  `${[
    fix.message ?? commitSubject(fix.title, fix.changed),
    causeParagraph(known(fix.plan).rootCause),
    redactSecrets(proofLines(fix, context).join("\n")),
  ]
    .filter(Boolean)
    .join("\n\n")}\n`;

/** Those of the patch's files that git sees as changed. One that it ignores is never committed. */
async function committable({ changed }: Fix, repository: Repository): Promise<string[]> {
  const status = await repository.status();
  return changed.filter((path) => status.changed.includes(path));
}

export const commitSteps = {
  async preview(fix, context) {
    const { repository } = context;
    const patch = await patchOf(fix, context);
    if (patch.digest !== fix.verified) return go("green");
    if (!repository || fix.noCommit) return go("finish");
    const paths = await committable(fix, repository);
    if (paths.length === 0) return go("finish");
    const [parent, current] = await Promise.all([repository.head(), repository.branch()]);
    if (current !== known(fix.branch).name) {
      return blocked(
        `The fix belongs on ${fix.branch?.name ?? "a detached HEAD"}, which is no longer checked out. Switch back.`,
        { resumeAt: "preview" },
      );
    }
    if (fix.proof && fix.proof.base !== parent) return go("green");

    const { lines, stat } = diffOf(patch);
    const shown = fix.inFull ? lines : lines.slice(0, DIFF_LINES_SHOWN);
    const hidden = lines.length - shown.length;
    return ask({
      show: [
        `## The change\n${codeBlock(stat.join("\n"))}\n\n${codeBlock(visible(shown.join("\n")), "diff")}`,
        ...(hidden > 0 ? [`${plural(hidden, "more line")} not shown.`] : []),
        `## The commit\n${codeBlock(messageOf(fix, context))}`,
      ].join("\n\n"),
      question: "Commit this fix?",
      recommended: "commit",
      options: {
        commit: option("Commit", "These files alone. Nothing is pushed", () =>
          go("commit", { parent, sourceDiff: fix.isDrafted ? sourceDiff(patch) : undefined }),
        ),
        diff:
          hidden > 0 && option("Show the full diff", "Then ask again", () => go("preview", { inFull: true })),
        message: textOption("Edit the message", "Write its subject yourself", "The subject", (message) =>
          go("preview", { message: message || undefined }),
        ),
        // In a quick run it makes room for the full diff, and is back once that is shown.
        stage:
          !(context.run.quick && hidden > 0) &&
          option("Stage it and stop", "Commit it yourself", () =>
            repository.write.stage(paths).then(() => cancelled("The fix is staged, and not committed.")),
          ),
        cancel: CANCEL,
      },
    });
  },

  async commit(fix, context) {
    const repository = known(context.repository);
    await repository.write.idle();
    // After a kill the commit may be there already.
    if ((await repository.head()) === fix.parent) {
      if ((await patchOf(fix, context)).digest !== fix.verified) return go("green");
      const result = await repository.write.commitOnly(
        await committable(fix, repository),
        messageOf(fix, context),
      );
      if (result.status === "rejected") {
        const reason = `git refused the commit, or one of its hooks did: ${result.output.split("\n").slice(-3).join(" ") || "it gave no reason."}`;
        return blocked(reason, {
          show: result.output.includes("\n") ? codeBlock(result.output) : "",
          resumeAt: "preview",
        });
      }
    }
    const commit = known((await repository.head()) ?? undefined);
    const parent = await repository.resolve(`${commit}^`).then(
      ({ id }) => id,
      () => null,
    );
    const held = await repository.changedBy(commit);
    if (parent !== fix.parent || !held.some((path) => fix.changed.includes(path))) return go("preview");

    const foreign = held.filter((path) => !known(fix.plan).files.includes(path));
    if (foreign.length > 0) {
      await repository.write.takeBack(commit, fix.changed);
      return blocked(
        `A commit hook added ${foreign.map(literal).join(", ")} to the commit, so the commit was taken back.`,
        { resumeAt: "preview" },
      );
    }

    // The index lacks a file of the plan that only a hook changed.
    const added = held.filter((path) => !fix.changed.includes(path));
    if (added.length > 0) await repository.write.stage(added);
    const recheck = await recheckCommit({ ...fix, commit }, context, held);
    if (recheck.holds) return go("finish", { commit, hookNotes: recheck.notes });
    await repository.write.takeBack(commit, held);
    return blocked(`A commit hook rewrote the patch, and then ${recheck.why}. The commit was taken back.`, {
      show: recheck.output ? codeBlock(recheck.output) : "",
      resumeAt: "green",
      data: { verified: undefined },
    });
  },

  async finish(fix, context) {
    const { commit, branch, changed } = fix;
    const kept = await ownVersions(fix, context, changed);
    const held = commit ? await known(context.repository).changedBy(commit) : [];
    const loose = changed.filter((path) => !held.includes(path));
    const facts = [
      ...(commit
        ? [
            `Commit ${literal(commit.slice(0, 7))}${branch?.name ? ` on ${literal(branch.name)}` : ""}: ${held.map(literal).join(", ")}`,
          ]
        : []),
      ...(loose.length > 0 ? [`Changed, and not committed: ${loose.map(literal).join(", ")}`] : []),
      ...kept,
      ...proofLines(fix, context),
    ];
    const ship =
      commit &&
      branch?.created &&
      (await context.repository?.origin.url()) &&
      `Nothing was pushed. When you are ready:\n${codeBlock(`git push -u origin ${branch.name}\ngh pr create --fill`, "sh")}`;
    const keep = `If the cause was not obvious, keep the lesson:\n${codeBlock(`compass compound ${context.run.id}`, "sh")}`;
    return done(
      [`## Fix applied: ${codeSpan(context.run.id)}`, bulletList(facts), ship, keep]
        .filter(Boolean)
        .join("\n\n"),
    );
  },
} satisfies Record<string, FixStep>;
