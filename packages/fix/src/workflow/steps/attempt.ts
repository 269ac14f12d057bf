import { bulletList, codeBlock, excerpt, inlineMarkdown, known, literal } from "@compass/core/internal";
import { option, textOption } from "@compass/flow/internal";
import { takeSnapshot, type Snapshot } from "@compass/prove";
import { patchOf } from "../patch.js";
import { writeRunFile } from "../plan-file.js";
import { ask, blocked, CANCEL, go, TO_CONTRACT, work, type FixStep } from "../state.js";
import { ownVersions, straysOf } from "../strays.js";
import { workerReportSchema } from "../worker-prompt.js";
import { approvedCommands } from "./commands.js";

const MOST_ATTEMPTS = 3;
const REASON_LENGTH = 600;

function movedHead(before: Snapshot, now: Snapshot): string | undefined {
  if (now.branch !== before.branch)
    return `The worker left ${before.branch ?? "its commit"} for ${now.branch ?? "a detached HEAD"}. Switch back.`;
  if (now.head === before.head) return undefined;
  const undo = before.head
    ? ` \`git reset --soft ${before.head.slice(0, 12)}\` takes that back and keeps the files.`
    : "";
  return `The worker made a commit, or moved HEAD.${undo}`;
}

export const attemptSteps = {
  work: (fix, context) =>
    work({
      show: known(fix.prompt),
      question: "Have one fresh worker do this, and send its report.",
      schema: workerReportSchema,
      commands: approvedCommands(fix, context),
      byHand: {
        show: `## Patch\n${known(fix.plan).patch}\n\nChange no other file, and do not commit.`,
        report: { status: "success" as const },
      },
      async next(report) {
        await writeRunFile(context.run, ".worker-report.json", `${JSON.stringify(report, null, 2)}\n`);
        const notes =
          typeof report.notes === "string" && report.notes ? `: ${excerpt(report.notes, 400)}` : ".";
        return go("inspect", {
          failure:
            report.status === "success"
              ? undefined
              : { reason: `The worker reported ${report.status}${notes}` },
        });
      },
      failed: (reason) => go("inspect", { failure: { reason } }),
    }),

  /** Judges the attempt by the files on disk, whatever the worker reported. */
  async inspect(fix, context) {
    const now = await takeSnapshot(context.run.root, context.repository);
    const moved = movedHead(known(fix.snapshot), now);
    const strays = await straysOf(fix, context, now);
    const show = bulletList(strays.map(({ line }) => line));
    if (moved) return blocked(moved, { show, resumeAt: "inspect" });
    if (strays.length > 0) {
      const reason = `The worker went outside the whitelist. ${excerpt(strays.map(({ line }) => line).join(". "), REASON_LENGTH)}`;
      return blocked(reason, { show: strays.length > 1 ? show : "", resumeAt: "strays" });
    }
    if (fix.failure) return go("failed");
    const { paths } = await patchOf(fix, context);
    return paths.length > 0
      ? go("green")
      : go("failed", { failure: { reason: "The worker reported success, but no file has changed." } });
  },

  async strays(fix, context) {
    const now = await takeSnapshot(context.run.root, context.repository);
    const strays = await straysOf(fix, context, now);
    if (strays.length === 0) return go("inspect");
    const { head, branch } = known(fix.snapshot);
    return ask({
      show: bulletList(strays.map(({ line }) => line)),
      question: "These still differ from what they were before the patch. What now?",
      options: {
        recheck: option("Look again", "I have put them back", () => go("strays")),
        mine: option("They are my own changes", "Go on, and leave them out of the commit", () =>
          go("inspect", { snapshot: { ...now, head, branch } }),
        ),
        cancel: CANCEL,
      },
    });
  },

  async failed(fix, context) {
    const { reason, output } = known(fix.failure);
    const { paths } = await patchOf(fix, context);
    const left =
      paths.length > 0
        ? [`Left uncommitted: ${paths.map(literal).join(", ")}`, ...(await ownVersions(fix, context, paths))]
        : [];
    const details = [output && codeBlock(output), bulletList(left)].filter(Boolean).join("\n\n");
    const abort = (why: string) => blocked(`${reason} ${why}`, { show: details });
    if (fix.attempts >= MOST_ATTEMPTS)
      return abort(`That was the last of ${MOST_ATTEMPTS} attempts; for more, use \`compass contract new\`.`);
    return ask({
      show: `${inlineMarkdown(reason)}\n\n${details}`,
      question: `Attempt ${fix.attempts} of ${MOST_ATTEMPTS} failed. What now?`,
      recommended: fix.fromPlan ? "abort" : "retry",
      options: {
        retry: textOption(
          "Retry",
          "Start afresh, with this failure and your guidance",
          "Any guidance? Enter for none",
          (hint) => go("prepare", { guidance: hint ? [...fix.guidance, hint] : fix.guidance }),
        ),
        abort: option("Abort", "Keep the edits, and commit nothing", () => abort("Nothing was committed.")),
        contract: TO_CONTRACT,
      },
    });
  },
} satisfies Record<string, FixStep>;
