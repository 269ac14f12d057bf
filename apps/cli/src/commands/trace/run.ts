import { askingOnce, openWorkspace } from "@compass/git/internal";
import { readBugReport } from "../../bug-report.js";
import type { Outcome } from "../../command.js";
import { UsageError } from "../../flags.js";
import { stdoutLook } from "../../terminal.js";
import type { TraceArguments } from "./index.js";
import { traceText } from "./text.js";

export async function runTrace(args: TraceArguments): Promise<Outcome> {
  const { root, repository: opened } = await openWorkspace(args.cwd);
  const repository = opened && askingOnce(opened);
  const report = await readBugReport(args);
  if (report === undefined) throw new UsageError("Give the bug report: its words, a file, or - for stdin.");
  // Git lists the files while the trace's code loads.
  const [, { trace }] = await Promise.all([repository?.files(), import("./library.js")]);
  const result = await trace({
    root,
    repository,
    report,
    scope: args.scope,
    top: args.top,
    cache: args.cache,
  });
  return { json: result, text: () => traceText(result, stdoutLook()) };
}
