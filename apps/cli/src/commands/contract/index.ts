import type { DesignStandardName, View } from "@compass/contract/internal";
import type { Argv } from "yargs";
import { defineCommand, defineGroup, type ArgumentsOf, type Parser } from "../../command.js";
import { allWords, choice, valued } from "../../flags.js";
import { ANSWER_FLAGS, QUICK_FLAGS, RESPONDER_FLAGS } from "../../flow/flags.js";

const BUILD = "The build's slug or folder; by default the active one";

// Named here, so that `--help` does not load the package.
const VIEWS = ["brief", "plan-map", "release-card"] as const satisfies View[];
const STANDARDS = ["rk-house-style", "cinematic-hero"] as const satisfies DesignStandardName[];

const runOptions = <Arguments>(parser: Argv<Arguments>) =>
  parser.options({ ...RESPONDER_FLAGS, ...ANSWER_FLAGS.contract }).conflicts("auto", "human-gated");

const buildOption = (parser: Parser) => parser.positional("build", { type: "string", describe: BUILD });

const newOptions = (parser: Parser) =>
  runOptions(
    parser
      .positional("request", allWords("What to build, in words, a file that holds them, or - for stdin"))
      .options({
        ...QUICK_FLAGS,
        slug: valued("slug", "The build's name; by default from the request"),
        facets: valued("facets", "Any of web, pipeline and library, with commas; by default from a scan"),
        headless: { type: "boolean", describe: "Skip the interview, as --yes and --auto also do" },
        budget: valued("budget", 'A ceiling for the whole build, such as "4 hours" or "500k tokens"'),
        mockup: valued("mockup", "A page or a picture that a web build must match"),
        program: valued("program", "The program that this build is a phase of"),
        vision: { ...valued("vision", "What a new program is for"), implies: "program" },
        phases: {
          ...valued("phases", "The slugs of the program's later phases, with commas"),
          implies: "program",
        },
      }),
  )
    .example('$0 contract new "Export invoices as CSV"', "Draft it, read the brief, and lock it")
    .example("$0 contract new idea.md --auto --judge claude", "Have a model draft it, and stop at the lock");

const lockOptions = (parser: Parser) =>
  runOptions(buildOption(parser))
    .example("$0 contract lock", "Check the draft, see its brief, and decide")
    .example("$0 contract lock csv-export --lock --human-gated", "Lock it without a prompt");

const amendOptions = (parser: Parser) =>
  runOptions(
    parser.positional("reason", allWords("What changes, and why")).option("build", valued("build", BUILD)),
  ).example('$0 contract amend "Export credit notes too"', "Change a locked contract");

const briefOptions = (parser: Parser) =>
  buildOption(parser)
    .options({
      shareable: { type: "boolean", describe: "Write a copy without the gold figures and never-show fields" },
      open: { type: "boolean", describe: "Open the page in your browser" },
      view: choice("view", VIEWS, "Which page; the brief by default"),
    })
    .example("$0 contract brief", "Draw the active build's brief")
    .example("$0 contract brief csv-export --shareable", "Make a copy to send outside the team");

const designOptions = (parser: Parser) =>
  parser
    .positional("standard", { choices: STANDARDS, describe: "Without one, they are listed" })
    .option("css", {
      type: "boolean",
      implies: "standard",
      describe: "Print only the tokens, as a stylesheet",
    })
    .example("$0 contract design rk-house-style", "See its tokens and its checklist");

const showOptions = (parser: Parser) =>
  buildOption(parser)
    .option("stage", valued("stage", "Whose text and receipt to print; by default the contract"))
    .example("$0 contract show --stage plan", "Read the whole plan");

export type ShowArguments = ArgumentsOf<typeof showOptions>;
export type BriefArguments = ArgumentsOf<typeof briefOptions>;
export type DesignArguments = ArgumentsOf<typeof designOptions>;
export type BuildArguments = ArgumentsOf<typeof buildOption>;
export type NewArguments = ArgumentsOf<typeof newOptions>;
export type LockArguments = ArgumentsOf<typeof lockOptions>;
export type AmendArguments = ArgumentsOf<typeof amendOptions>;

const SUBCOMMANDS = [
  defineCommand({
    usage: "new [request..]",
    summary: "Draft a contract, lock it, and see its build through",
    options: newOptions,
    load: async () => (await import("./new.js")).runNew,
  }),
  defineCommand({
    usage: "lock [build]",
    summary: "Check a draft, show its brief, and ask for the lock",
    options: lockOptions,
    load: async () => (await import("./lock.js")).runLock,
  }),
  defineCommand({
    usage: "amend [reason..]",
    summary: "Change a locked contract, under a new version",
    options: amendOptions,
    load: async () => (await import("./lock.js")).runAmend,
  }),
  defineCommand({
    usage: "abandon [build]",
    summary: "End a build that will not ship",
    options: (parser: Parser) => buildOption(parser).example("$0 contract abandon csv-export", "Give it up"),
    load: async () => (await import("./abandon.js")).runAbandon,
  }),
  defineCommand({
    usage: "brief [build]",
    summary: "Draw a build as one offline page",
    options: briefOptions,
    load: async () => (await import("./brief.js")).runBrief,
  }),
  defineCommand({
    usage: "show [build]",
    summary: "Print the contract, or what a stage wrote, in full",
    options: showOptions,
    load: async () => (await import("./show.js")).runShow,
  }),
  defineCommand({
    usage: "design [standard]",
    summary: "Print a design standard's tokens and checklist",
    options: designOptions,
    load: async () => (await import("./design.js")).runDesign,
  }),
  defineCommand({
    usage: "status [build]",
    summary: "Show where a build stands",
    options: (parser: Parser) => buildOption(parser).example("$0 contract status", "See the active build"),
    load: async () => (await import("./status.js")).runStatus,
  }),
  defineCommand({
    usage: "list",
    summary: "List this repository's builds",
    options: (parser: Parser) => parser.example("$0 contract list", "Find a build's slug"),
    load: async () => (await import("./status.js")).runList,
  }),
];

export const contractCommand = defineGroup({
  name: "contract",
  summary: "Agree on a feature's spec, lock it, and hold the build to it",
  commands: SUBCOMMANDS,
  example: ['$0 contract new "Export invoices as CSV"', "Draft it, and lock it"],
});
