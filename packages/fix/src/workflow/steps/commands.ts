import {
  approvalQuestion,
  destructiveQuestion,
  isRisky,
  reservedIfCopied,
  showCommands,
} from "@compass/commands";
import { known } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { COMMAND_TIMEOUT_MS } from "../checks.js";
import { planPath, readPlanFile } from "../plan-file.js";
import { ask, CANCEL, go, type Fix, type FixContext, type FixStep, type Next } from "../state.js";

export const DESTRUCTIVE_FLAG = "--allow-destructive";

/** The commands that may run here, or `undefined` when that is still to be asked. */
export const approvedCommands = ({ commands }: Fix, { run }: FixContext): string[] | undefined =>
  commands?.seal === run.seal && commands.undecided.length === 0 ? commands.approved : undefined;

export function decide(
  fix: Fix,
  { run }: FixContext,
  approved: string[],
  undecided: string[] = [],
  askAt: "each" | "destructive" = "each",
): Next {
  const commands = { approved, undecided, seal: run.seal };
  if (undecided.length > 0) return go(askAt, { commands });
  // A quick run approves its commands with the plan, before it has looked for uncommitted work.
  return go(fix.attempts > 0 ? "green" : run.quick ? "own-edits" : "branch", { commands });
}

/** They are approved before the patch, since they run before it too. */
export const commandSteps = {
  async commands(fix, context) {
    const { commands } = known(fix.plan);
    if (commands.length === 0 && fix.attempts === 0) return decide(fix, context, []);
    const limit = (context.commandTimeoutMs ?? COMMAND_TIMEOUT_MS) / 1000;
    const wording = {
      heading: "Verify commands",
      noun: "verify command",
      when: `, before the patch and after it, for ${limit} s each at most.`,
      label: "Run them all",
      description: "To see them fail before the patch, and pass after it",
    };
    const { run, ...question } = approvalQuestion(commands, context.run, wording, (risky) => {
      const harmless = commands.filter((command) => !risky.includes(command));
      return decide(fix, context, harmless, risky, "destructive");
    });
    return ask({
      ...question,
      recommended: "run",
      reserved: await reservedIfCopied(commands, context.run),
      options: {
        run,
        each:
          !context.run.quick &&
          option("Choose one by one", "Confirm each command", () => decide(fix, context, [], commands)),
        skip: option("Skip them", "The fix stays unverified", () => decide(fix, context, [])),
        edit: option("Edit them", "Under Verify in FIX-PLAN.md", () => go("edit-commands")),
        cancel: CANCEL,
      },
    });
  },

  destructive(fix, context) {
    if (fix.commands?.seal !== context.run.seal) return go("commands");
    const { approved, undecided } = fix.commands;
    return ask({
      ...destructiveQuestion(undecided, context.run),
      options: {
        skip: option("Leave them out", "Run only the others", () => decide(fix, context, approved)),
        run: option("Run them", "Before the patch and after it", () =>
          decide(fix, context, known(fix.plan).commands),
        ),
        cancel: CANCEL,
      },
    });
  },

  async each(fix, context) {
    if (fix.commands?.seal !== context.run.seal) return go("commands");
    const {
      approved,
      undecided: [command = "", ...rest],
    } = fix.commands;
    return ask({
      show: showCommands([command], context.run.root),
      question: "Run this one?",
      reserved: isRisky(command, context.run.root)
        ? DESTRUCTIVE_FLAG
        : await reservedIfCopied([command], context.run),
      options: {
        run: option("Run it", "Before the patch and after it", () =>
          decide(fix, context, [...approved, command], rest),
        ),
        skip: option("Skip it", "It counts as neither passed nor failed", () =>
          decide(fix, context, approved, rest),
        ),
        cancel: CANCEL,
      },
    });
  },

  "edit-commands": (fix, { run }) =>
    ask({
      question: `Edit the Verify section of ${planPath(run)}, and say when it is done.`,
      editable: [planPath(run)],
      options: {
        done: option("Done", "Read the commands again", async () => {
          // Only that section: the whitelist has been approved as it is.
          const { verify, commands, manual } = await readPlanFile(run);
          const plan = known(fix.plan);
          return go("commands", {
            plan: { ...plan, verify, commands, manual, text: plan.text.replace(plan.verify, () => verify) },
          });
        }),
        cancel: CANCEL,
      },
    }),
} satisfies Record<string, FixStep>;
