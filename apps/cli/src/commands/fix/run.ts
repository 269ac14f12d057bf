import { CompassError, DOCUMENT_MEBIBYTES, readText } from "@compass/core/internal";
import { fixWorkflow, newFix, parsePlan, type Plan } from "@compass/fix/internal";
import { openWorkspace, unfinishedOperation } from "@compass/git/internal";
import { readBugReport } from "../../bug-report.js";
import type { Outcome } from "../../command.js";
import { isQuick, startRun } from "../../flow/drive.js";
import { fromCwd } from "../../user-paths.js";
import type { FixArguments } from "./index.js";

export async function runFix(args: FixArguments): Promise<Outcome> {
  const workspace = await openWorkspace(args.cwd);
  const unfinished = workspace.repository && (await unfinishedOperation(workspace.repository));
  if (unfinished) throw unfinished;
  const report = await readBugReport(args);
  const plan =
    args.plan === undefined ? undefined : await readPlan(fromCwd(args, args.plan), args.plan, workspace.root);
  const start = newFix({ report, plan, scope: args.scope, quick: isQuick(args) });
  return startRun(workspace, fixWorkflow, start, {
    ...args,
    presets: { scope: args.scope },
  });
}

async function readPlan(path: string, name: string, root: string): Promise<Plan> {
  const text = await readText(path, DOCUMENT_MEBIBYTES);
  if (text !== undefined) return parsePlan(text, root, name);
  throw new CompassError(
    "file-missing",
    `${name}: no such file.`,
    "Check the path, or leave out --plan to write one.",
  );
}
