import { defineCommand, type ArgumentsOf, type Parser } from "../../command.js";
import { allWords, choice, valued } from "../../flags.js";
import { ANSWER_FLAGS, QUICK_FLAGS, RESPONDER_FLAGS } from "../../flow/flags.js";

const options = (parser: Parser) =>
  parser
    .positional("report", allWords("The bug in words, a file that holds it, or - for stdin"))
    .options({
      scope: choice("scope", ["ui", "api", "config", "unclear"], "Where the bug seems to be"),
      plan: valued("plan", "Start from this FIX-PLAN.md"),
      ...QUICK_FLAGS,
      ...RESPONDER_FLAGS,
      ...ANSWER_FLAGS.fix,
    })
    .example("npm test 2>&1 | $0 fix -", "Start from a failing test run")
    .example("$0 fix --plan PLAN.md --worker claude --yes", "Carry out a plan unattended");

export type FixArguments = ArgumentsOf<typeof options>;

export const fixCommand = defineCommand({
  usage: "fix [report..]",
  summary: "Take a bug from its report to one commit, with a test that proves it",
  options,
  load: async () => (await import("./run.js")).runFix,
});
