import { codeBlock, codeSpan, CompassError } from "@compass/core/internal";
import type { StoredRun } from "@compass/flow/internal";
import * as z from "zod";
import { lessonFromText, type Lesson } from "./lesson.js";
import { joinParts } from "./parts.js";

const REPORT_KEPT = 1500;
/** A test runner's row of dots. */
const PROGRESS = /^(?:\S+ )?[.FEsxX]+ +\[ *\d+%\]\r?\n/gm;

/** What a lesson needs of a fix's stored run. */
const finishedFix = z.object({
  id: z.string(),
  workflow: z.literal("fix"),
  status: z.literal("done"),
  data: z.object({
    title: z.string(),
    report: z.string().optional(),
    plan: z.object({ rootCause: z.string(), patch: z.string(), commands: z.array(z.string()) }),
    commit: z.string().optional(),
    sourceDiff: z.string().optional(),
  }),
});

/** Of a long log, the start and the end, which is where a runner sums up. */
function problemOf(title: string, report: string): string {
  const whole = report.replace(PROGRESS, "").trim();
  const letters = Array.from(whole);
  const half = REPORT_KEPT / 2;
  const kept =
    letters.length > REPORT_KEPT
      ? [...letters.slice(0, half), "\n…\n", ...letters.slice(-half)].join("")
      : whole;
  const [first = "", ...rest] = kept.split("\n");
  if (rest.length === 0) return first;
  return first.includes(title)
    ? `${first}\n\n${codeBlock(rest.join("\n"))}`
    : `${title}\n\n${codeBlock(kept)}`;
}

const RECENT_MS = 24 * 60 * 60 * 1000;

/** The fix that ended here within a day, unless a lesson has been kept since. `runs` are newest first. */
export function justFinishedFix(runs: readonly StoredRun[], now = new Date()): StoredRun | undefined {
  const last = runs.find(
    ({ workflow, status, copied }) => status === "done" && !copied && ["fix", "compound"].includes(workflow),
  );
  return last?.workflow === "fix" && now.getTime() - Date.parse(last.updatedAt) < RECENT_MS
    ? last
    : undefined;
}

export function lessonFromFix(run: { id: string }): Lesson {
  const parsed = finishedFix.safeParse(run);
  if (!parsed.success) {
    throw new CompassError(
      "unfinished-fix",
      `The run ${run.id} is not a finished fix, so there is no lesson in it yet.`,
      `Finish it with \`compass resume ${run.id}\`, or give the lesson in words.`,
    );
  }
  const { title, report = title, plan, commit, sourceDiff } = parsed.data.data;
  const body = joinParts({
    problem: problemOf(title, report),
    cause: plan.rootCause,
    fix: sourceDiff ? codeBlock(sourceDiff, "diff") : plan.patch,
    prevention: plan.commands.map((command) => `- Check it with ${codeSpan(command)}`).join("\n"),
  });
  const source = `The run ${run.id}${commit ? `, commit ${commit.slice(0, 12)}` : ""}`;
  return lessonFromText(body, { title, category: "bug fix", sources: [source] });
}
