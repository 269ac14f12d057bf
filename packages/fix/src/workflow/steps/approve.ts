import { rm } from "node:fs/promises";
import { join } from "node:path";
import { codeSpan, inlineMarkdown, known, plural } from "@compass/core/internal";
import { option, textOption, type RunContext } from "@compass/flow/internal";
import type { Plan } from "../../plan/parse.js";
import { HOTFIX_LIMITS, layersOf } from "../../scope.js";
import { planPath, readPlanFile } from "../plan-file.js";
import { ask, blocked, CANCEL, go, TO_CONTRACT, type Fix, type FixStep, type Next } from "../state.js";

const sizeOf = ({ files }: Plan): string => {
  const layers = layersOf(files);
  return `${plural(files.length, "file")}, ${plural(layers.length, "layer")}: ${layers.join(", ")}`;
};

/** Drops the plan, and looks for the cause again. */
export async function retrace(fix: Fix, run: RunContext, hint: string): Promise<Next> {
  await rm(join(run.root, planPath(run)), { force: true });
  const report = fix.report ?? `${fix.title}\n${known(fix.plan).rootCause}`;
  return go("trace", { hint, cause: undefined, plan: undefined, report });
}

export const approveSteps = {
  async guard(_, { run }) {
    const plan = await readPlanFile(run);
    const { files } = plan;
    if (files.length > HOTFIX_LIMITS.mostFiles) {
      return blocked(
        `The plan lists ${files.length} files, and a hotfix has ${HOTFIX_LIMITS.mostFiles} at most. Plan it with \`compass contract new\`.`,
      );
    }
    const isWide =
      files.length > HOTFIX_LIMITS.usualFiles || layersOf(files).length > HOTFIX_LIMITS.usualLayers;
    return go(isWide ? "wide" : "approve", { plan, inFull: false });
  },

  wide: ({ plan }, { run }) =>
    ask({
      show: known(plan).patch,
      question: run.quick
        ? `This changes ${plural(known(plan).files.length, "file")} (${layersOf(known(plan).files).join(", ")}), which is wide for one fix. Go on?`
        : `This is wider than a usual hotfix (${sizeOf(known(plan))}). Go on?`,
      recommended: "contract",
      options: {
        continue: option("Continue as one fix", "Accept the scope, as --wide does", () => go("approve")),
        contract: TO_CONTRACT,
        cancel: CANCEL,
      },
    }),

  async approve(fix, { run }) {
    if (run.quick) return go("go-ahead");
    const plan = known(fix.plan);
    if ((await readPlanFile(run)).text !== plan.text) return go("guard");
    const summary = [
      `# Fix: ${inlineMarkdown(fix.title)}`,
      `## Root cause\n${plan.rootCause}`,
      `## Patch (${sizeOf(plan)})\n${plan.patch}`,
      `## Verify (${plural(plan.commands.length, "command")})\n${plan.verify}`,
      `The full plan: ${codeSpan(planPath(run))}`,
    ];
    return ask({
      show: fix.inFull ? plan.text : summary.join("\n\n"),
      question: "Is the plan right?",
      editable: [planPath(run)],
      recommended: "implement",
      options: {
        implement: option("Yes, implement it", "Patch, verify, then offer the commit", () =>
          go("own-edits", { inFull: false }),
        ),
        show: option("Show the full plan", "Then ask again", () => go("approve", { inFull: true })),
        adjust: option("Adjust the plan", "Edit FIX-PLAN.md yourself", () => go("adjust")),
        retrace: textOption(
          "Wrong root cause",
          "Trace again",
          "What should the trace look for? Enter for nothing new",
          (hint) => retrace(fix, run, hint),
        ),
        cancel: CANCEL,
      },
    });
  },

  adjust: (_, { run }) =>
    ask({
      question: `Edit ${planPath(run)}, and say when it is done.`,
      editable: [planPath(run)],
      options: {
        done: option("Done", "Read the plan again", () => readPlanFile(run).then(() => go("guard"))),
        cancel: CANCEL,
      },
    }),
} satisfies Record<string, FixStep>;
