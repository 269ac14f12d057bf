import { isAbsolute, join } from "node:path";
import type { Judge } from "@compass/agent";
import { plural, printable, rememberApproval } from "@compass/core/internal";
import {
  activeScenario,
  checkExecutionDrift,
  executionSarif,
  renderExecutionMarkdown,
  renderExecutionText,
  type IssueReportResult,
} from "@compass/drift/internal";
import { filesAsInstalled } from "@compass/hooks/internal";
import manifest from "../../../package.json" with { type: "json" };
import { confirmCommands } from "../../approvals.js";
import { EXIT, type Outcome } from "../../command.js";
import { UsageError } from "../../flags.js";
import { underJudge } from "../../flow/under-judge.js";
import { isOwnOutput } from "../../own-output.js";
import { openProject } from "../../project.js";
import { stdoutLook } from "../../terminal.js";
import type { CheckArguments } from "./index.js";
import { originOf } from "./origin.js";

const EXIT_CODES = {
  clean: EXIT.ok,
  absorbed: EXIT.failed,
  escalated: EXIT.failed,
  incomplete: EXIT.couldNotCheck,
};

export async function runCheck(args: CheckArguments): Promise<Outcome> {
  return underJudge("drift", checkWith, args);
}

export async function checkWith(args: CheckArguments, judge?: Judge): Promise<Outcome> {
  const { root, repository } = await openProject(args.cwd);
  const origin = originOf(args, root) ?? (await activeScenario(root))?.origin;
  if (!origin)
    throw new UsageError(
      "No scenario is active. Name one with --issue or --scenario, as in: --scenario .compass/scenario.md",
    );
  if (args.report && "file" in origin)
    throw new UsageError("--report posts on an issue, so it needs --issue.");

  const installed = await filesAsInstalled({ root });
  const result = await checkExecutionDrift(repository, origin, {
    skeleton: args.skeleton,
    trustCommands: args["trust-commands"],
    confirm: (commands, source) => confirmCommands(commands, { root, source, json: args.json }),
    warn: (text) => process.stderr.write(text),
    // A home folder that cannot be written, as in some CI, costs only the flag next time.
    trusted: (commands) => rememberApproval(commands, root).catch(() => undefined),
    report: args.report ? { action: args.action } : undefined,
    exempt: (path) => installed.has(path) || isOwnOutput(join(root, path)),
    judge,
    checkCompiled: async (...asked) =>
      (await import("./compiled-rules.js")).checkCompiled(repository, ...asked),
  });
  if (result.report) process.stderr.write(printable(`${describeReport(result.report)}\n`));

  const anchor = "file" in origin && !isAbsolute(origin.file) ? origin.file : ".compass/scenario.md";
  const formats = {
    text: () => renderExecutionText(result, stdoutLook()),
    markdown: () => renderExecutionMarkdown(result),
    sarif: () =>
      `${JSON.stringify(executionSarif(result, { toolVersion: manifest.version, anchor }), null, 2)}\n`,
  };
  return {
    json: result,
    text: formats[args.format === undefined || args.format === "json" ? "text" : args.format],
    exitCode:
      EXIT_CODES[result.outcome] || (result.report?.status === "failed" ? EXIT.couldNotCheck : EXIT.ok),
  };
}

function describeReport(report: IssueReportResult): string {
  const done = [
    ...(report.posted.length > 0 ? [`posted ${plural(report.posted.length, "comment")}`] : []),
    ...report.labelsAdded.map((label) => `added ${label}`),
    ...report.labelsRemoved.map((label) => `removed ${label}`),
  ];
  const summary = `On the issue: ${done.join(", ") || "nothing new"}.`;
  return report.status === "complete"
    ? summary
    : `${summary}\ncompass: the report is not complete. ${report.error.message}\n${report.error.hint} A rerun posts only what is missing.`;
}
