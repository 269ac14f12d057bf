import { defineCommand, defineGroup, type ArgumentsOf, type Parser } from "../../command.js";
import { choice, issueNumber, SHARED_FLAGS, valued } from "../../flags.js";
import { JUDGES } from "../../judge-names.js";

const originOptions = (parser: Parser) =>
  parser.options({
    issue: { ...issueNumber("issue", "Read the scenario from this GitHub issue"), conflicts: "scenario" },
    scenario: valued("scenario", "Read the scenario from this file; FILE#ID in a manifest"),
  });

const checkOptions = (parser: Parser) =>
  originOptions(parser)
    .options({
      skeleton: valued("skeleton", "Compare with this commit, not the scenario's"),
      report: { type: "boolean", describe: "Post the result on the issue, and set its labels" },
      action: valued("action", "The fix that was tried on the checkpoint, for the report"),
      "trust-commands": SHARED_FLAGS["trust-commands"],
      judge: choice("judge", JUDGES, "Who judges the constraints that are not about imports"),
      model: SHARED_FLAGS.model,
      format: choice("format", ["text", "markdown", "json", "sarif"], "Text by default"),
    })
    .example("$0 drift check", "Check the active scenario")
    .example("$0 drift check --issue 42 --report", "Check, and escalate on the issue");

const initOptions = (parser: Parser) =>
  parser
    .options({
      "from-contract": valued("from-contract", "Take the footprint and the checks from this build"),
      skeleton: valued("skeleton", "The skeleton commit; HEAD by default"),
      output: { ...valued("output", "Write it here, not to .compass/scenario.md"), alias: "scenario" },
      force: { type: "boolean", describe: "Replace the file if it exists" },
    })
    .example("$0 drift init", "Plan the files that have changed, or those of the last commit");

const widenOptions = (parser: Parser) =>
  parser
    .positional("paths", {
      type: "string",
      array: true,
      demandOption: true,
      describe: "Files, folders or globs",
    })
    .options({
      reason: { ...valued("reason", "Why the work needs them, for the report"), demandOption: true },
    })
    .example(
      '$0 drift widen src/tax.ts --reason "The rate lives there"',
      "Let the work change one more file",
    );

export type WidenArguments = ArgumentsOf<typeof widenOptions>;
export type OriginArguments = ArgumentsOf<typeof originOptions>;
export type CheckArguments = ArgumentsOf<typeof checkOptions>;
export type InitArguments = ArgumentsOf<typeof initOptions>;

const SUBCOMMANDS = [
  defineCommand({
    usage: "check",
    summary: "Check that the work stayed inside its scenario",
    options: checkOptions,
    load: async () => (await import("./check.js")).runCheck,
  }),
  defineCommand({
    usage: "init",
    summary: "Write a scenario from the work at hand",
    options: initOptions,
    load: async () => (await import("./init.js")).runInit,
  }),
  defineCommand({
    usage: "start",
    summary: "Make a scenario this worktree's active one",
    options: (parser: Parser) =>
      originOptions(parser).example("$0 drift start --issue 42", "Work on issue 42"),
    load: async () => (await import("./active.js")).runStart,
  }),
  defineCommand({
    usage: "widen <paths..>",
    summary: "Add to the active scenario's footprint; a person's decision",
    options: widenOptions,
    load: async () => (await import("./active.js")).runWiden,
  }),
  defineCommand({
    usage: "stop",
    summary: "Leave the active scenario",
    options: (parser: Parser) => parser.example("$0 drift stop", "The work is done"),
    load: async () => (await import("./active.js")).runStop,
  }),
];

export const driftCommand = defineGroup({
  name: "drift",
  summary: "The scenario check: hold a diff to a list of files and a test command",
  commands: SUBCOMMANDS,
  example: ["$0 drift check --issue 42", "Check the work against the scenario in issue 42"],
});
