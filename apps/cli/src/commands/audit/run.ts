import type { Judge } from "@compass/agent";
import { oneLine } from "@compass/core/internal";
import { askingOnce, openWorkspace } from "@compass/git/internal";
import type { Outcome } from "../../command.js";
import { exitCodeAt } from "../../fail-on.js";
import { freeText } from "../../flags.js";
import { underJudge } from "../../flow/under-judge.js";
import { projectSettings } from "../../project-settings.js";
import { readUserSettings } from "../../settings.js";
import { defaultFormat, stdoutLook, withProgress } from "../../terminal.js";
import { fromCwd, writeOutput } from "../../user-paths.js";
import type { AuditArguments } from "./index.js";

const INTENT_QUESTION = {
  en: "What is this task for? One line, or Enter to skip:",
  ko: "이번 작업의 의도가 무엇인가요? 한 줄로 알려 주세요 (건너뛰려면 Enter):",
};

export async function runAudit(args: AuditArguments): Promise<Outcome> {
  return (args.only ?? "drift") === "drift" ? underJudge("audit", auditWith, args) : auditWith(args);
}

export async function auditWith(args: AuditArguments, judge?: Judge, until?: Date): Promise<Outcome> {
  const opened = await openWorkspace(args.cwd);
  const workspace = { ...opened, repository: opened.repository && askingOnce(opened.repository) };
  // Git lists the files while the audit's code loads.
  const [settings, user, { audit, keepVerdict, renderAudit }] = await Promise.all([
    projectSettings(workspace),
    readUserSettings(),
    import("./library.js"),
  ]);
  const language = args.lang ?? user.language;
  const format = args.format === "text" || args.format === "markdown" ? args.format : defaultFormat();

  const report = await withProgress(({ onProgress, ask }) =>
    audit(workspace, {
      intent: freeText(args.intent, args["--"]),
      transcript: args.transcript && fromCwd(args, args.transcript),
      session: args.session,
      turns: args.turns,
      only: args.only,
      judge,
      until,
      since: args.since,
      wholeRepo: args["whole-repo"],
      testReport: args["test-report"] && fromCwd(args, args["test-report"]),
      lint: args.lint,
      cache: args.cache,
      settings,
      language,
      onProgress,
      askIntent: ask && !args.json && !until ? () => ask(INTENT_QUESTION[language ?? "en"]) : undefined,
    }),
  );
  if (report.transcript.status === "read" && report.transcript.otherProject) {
    const warning = `compass: this transcript's session began in ${report.transcript.otherProject}, not in ${workspace.root}. Is it another project's?`;
    process.stderr.write(`${oneLine(warning)}\n`);
  }
  if (args.cache) await keepVerdict(workspace.root, report);
  if (args.html) await writeOutput(fromCwd(args, args.html), renderAudit(report, "html"));

  return {
    json: report,
    text: () => renderAudit(report, format, { ...stdoutLook(), verbose: args.verbose }),
    exitCode: exitCodeAt(args["fail-on"], report.verdict, ["PROCEED", "CONSIDER", "STOP"], report.rot),
  };
}
