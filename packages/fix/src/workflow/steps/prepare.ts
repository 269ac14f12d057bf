import { bulletList, codeSpan, known, literal, slugify } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import type { Repository } from "@compass/git";
import { digestsOf, keepCopies, takeSnapshot } from "@compass/prove";
import { ask, CANCEL, go, type Fix, type FixContext, type FixStep, type Next } from "../state.js";
import { workerPrompt } from "../worker-prompt.js";
import { approvedCommands } from "./commands.js";

/** Whitelisted files that hold uncommitted work, which a commit of the fix would take with it. */
async function ownEdits({ plan, noCommit }: Fix, { repository }: FixContext): Promise<string[]> {
  if (!repository || noCommit) return [];
  const { changed, ignored, skipped } = await repository.status();
  return known(plan).files.filter((file) => [changed, ignored, skipped].some((list) => list.includes(file)));
}

export async function freeBranch(repository: Repository, title: string): Promise<string> {
  // A branch called `fix` leaves no room for a folder of that name.
  const wanted = `fix${(await repository.hasBranch("fix")) ? "-" : "/"}${slugify(title) || "bug"}`;
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted}-${count}`;
    if (!(await repository.hasBranch(name))) return name;
  }
}

export const prepareSteps = {
  async "own-edits"(fix, context) {
    const files = await ownEdits(fix, context);
    const onward = approvedCommands(fix, context) ? "branch" : "commands";
    if (files.length === 0) return go(onward);
    return ask({
      show: `These files of the plan hold uncommitted work of yours:\n${bulletList(files.map(literal))}`,
      question: "A commit of the fix would take that work with it. What now?",
      options: {
        recheck: option("Look again", "I have committed it, or set it aside", () => go("own-edits")),
        "no-commit": option(
          "Fix on top of it, with no commit",
          "The fix is applied and verified, and committing is left to you",
          () => go(onward, { noCommit: true }),
        ),
        cancel: CANCEL,
      },
    });
  },

  async branch(fix, { repository, run }) {
    if (!repository || fix.noCommit || fix.branch) return go("red");
    const [current, base, name, { changed }] = await Promise.all([
      repository.branch(),
      repository.baseBranch(),
      freeBranch(repository, fix.title),
      repository.status(),
    ]);
    const here = current ?? "a detached HEAD";
    const create = (from?: string) => () => go("switch", { branch: { name, created: true, from } });
    const stay = (): Next => go("red", { branch: { name: current, created: false } });
    if (fix.agreed?.seal === run.seal) return fix.agreed.stay ? stay() : create()();
    const mayLeave =
      base !== undefined && base !== current && changed.length === 0 && (await repository.hasBranch(base));
    return ask({
      show:
        base === undefined || base === current
          ? ""
          : `You are on ${codeSpan(here)}, not on the base branch ${codeSpan(base)}.`,
      question: "Make a branch for the fix?",
      recommended: "create",
      options: {
        create: option(`Create ${name}`, `From ${here}. Uncommitted work stays as it is`, create()),
        base:
          mayLeave && option(`Create ${name} from ${base}`, `Without the commits of ${here}`, create(base)),
        stay: option(`Stay on ${here}`, "The fix is committed there", stay),
        cancel: CANCEL,
      },
    });
  },

  /** Apart from the question, so that the name is stored before the branch exists and a kill cannot make two. */
  async switch({ branch }, context) {
    const repository = known(context.repository);
    const { name, from } = known(branch);
    await repository.write.idle();
    if (name !== null && (await repository.branch()) !== name)
      await repository.write.createBranch(name, from);
    return go("red");
  },

  async prepare(fix, context) {
    if (fix.attempts === 0 && (await ownEdits(fix, context)).length > 0) return go("own-edits");
    const { root } = context.run;
    const snapshot = await takeSnapshot(root, context.repository);
    const originals = fix.originals ?? (await digestsOf(root, known(fix.plan).files));
    await keepCopies(context, [...snapshot.files, ...(fix.originals ? [] : originals)]);
    return go("work", {
      snapshot,
      originals,
      prompt: await workerPrompt(fix, context),
      attempts: fix.attempts + 1,
      failure: undefined,
    });
  },
} satisfies Record<string, FixStep>;
