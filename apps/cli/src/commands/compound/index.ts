import { defineCommand, defineGroup, type ArgumentsOf, type Parser } from "../../command.js";
import { allWords, choice, SHARED_FLAGS, valued } from "../../flags.js";
import { ANSWER_FLAGS, QUICK_FLAGS, RESPONDER_FLAGS } from "../../flow/flags.js";

// Repeated here, so that `--help` loads no library.
const DESTINATIONS = [
  "solution",
  "skill-reference",
  "skill-asset",
  "skill-body",
  "rule",
  "agent",
  "command",
  "tool",
  "memory",
  "check",
] as const;

const ROUTE_FLAGS = {
  vault: SHARED_FLAGS.vault,
  title: valued("title", "The lesson's title, which names a new file"),
  scope: valued("scope", "Where it holds: cross-project, project, machine or unsure"),
  shape: valued("shape", "What it is: recipe, guardrail, review, tooling or preference"),
  placement: valued("placement", "The answer to the third question, which depends on the shape"),
};

const repeated = (describe: string) => ({ type: "string", array: true, nargs: 1, describe }) as const;

const NAME_FLAGS = {
  keep: repeated("Decide that this name may stay"),
  replace: repeated("Decide that this name must go: NAME, or NAME=REPLACEMENT"),
};

const compoundOptions = (parser: Parser) =>
  parser
    .positional("lesson", allWords("Words, a file, - for stdin, pr:123#comment-456, or a finished fix's run"))
    .options({
      to: choice("to", DESTINATIONS, "Where it goes"),
      skill: valued("skill", "The skill that takes it; a new one is started"),
      ...ROUTE_FLAGS,
      ...NAME_FLAGS,
      ...QUICK_FLAGS,
      ...ANSWER_FLAGS.compound,
      "dry-run": { type: "boolean", describe: "Show what would be written, and write nothing" },
      yes: RESPONDER_FLAGS.yes,
      judge: RESPONDER_FLAGS.judge,
      model: RESPONDER_FLAGS.model,
    })
    .example('$0 compound "Reload nginx after a renewal"', "Keep a lesson")
    .example("$0 compound fix-cart-total --to solution --yes", "Write up a finished fix")
    .example('$0 compound "Never force-push." --to check', "Keep a lesson, and enforce it")
    .example("$0 compound docs/solutions/tls.md --promote", "Promote a solution to the vault");

const initVaultOptions = (parser: Parser) =>
  parser
    .positional("folder", { type: "string", describe: "By default, where Compass looks for one" })
    .options({ vault: { ...SHARED_FLAGS.vault, conflicts: "folder" } })
    .example("$0 compound init-vault", "Start one in ~/projects/mind-vault");

const routeOptions = (parser: Parser) =>
  parser
    .positional("lesson", allWords("The lesson in words, a file, or - for stdin"))
    .options(ROUTE_FLAGS)
    .example('$0 compound route "Reload nginx after a renewal"', "See where a lesson would go")
    .example("$0 compound route lesson.md --scope project", "Answer the first question");

const scrubOptions = (parser: Parser) =>
  parser
    .positional("file", allWords("A file, or - for stdin"))
    .options({
      vault: SHARED_FLAGS.vault,
      ...NAME_FLAGS,
    })
    .example("$0 compound scrub lesson.md", "List the names in a lesson")
    .example("$0 compound scrub lesson.md --replace Acme", "Settle a name");

export type CompoundArguments = ArgumentsOf<typeof compoundOptions>;
export type InitVaultArguments = ArgumentsOf<typeof initVaultOptions>;
export type RouteArguments = ArgumentsOf<typeof routeOptions>;
export type ScrubArguments = ArgumentsOf<typeof scrubOptions>;

const SUBCOMMANDS = [
  defineCommand({
    usage: "route [lesson..]",
    summary: "Propose where a lesson goes, and write nothing",
    options: routeOptions,
    load: async () => (await import("./route.js")).runRoute,
  }),
  defineCommand({
    usage: "scrub [file..]",
    summary: "Classify the names in a text; exit 1 while one must not reach the vault",
    options: scrubOptions,
    load: async () => (await import("./scrub.js")).runScrub,
  }),
  defineCommand({
    usage: "init-vault [folder]",
    summary: "Start a vault for lessons that hold across projects",
    options: initVaultOptions,
    load: async () => (await import("./init-vault.js")).runInitVault,
  }),
];

// Added inside the group, so that its flags are not those of the others.
const KEEP = defineCommand({
  usage: "$0 [lesson..]",
  summary: "Route a lesson, and write it",
  options: compoundOptions,
  load: async () => (await import("./run.js")).runCompound,
});

export const compoundCommand = defineGroup({
  name: "compound",
  summary: "Keep a lesson where it will be found again",
  commands: [KEEP, ...SUBCOMMANDS],
});
