import { defineCommand, defineGroup, type ArgumentsOf, type Parser } from "../../command.js";
import { count, SHARED_FLAGS } from "../../flags.js";

const fileOptions = (parser: Parser) =>
  parser
    .positional("file", { type: "string", describe: "A transcript; by default this worktree's current one" })
    .option("session", { ...SHARED_FLAGS.session, conflicts: "file" });

const showOptions = (parser: Parser) =>
  fileOptions(parser)
    .option("last", count("last", "Only the last N turns"))
    .option("line", count("line", "End at the turn on this line, and print all of its text"))
    .example("$0 transcript show --last 20", "See the latest turns")
    .example("$0 transcript show --line 142 --last 3", "See a cited turn, and the two before it");

export type FileArguments = ArgumentsOf<typeof fileOptions>;
export type ShowArguments = ArgumentsOf<typeof showOptions>;

const SUBCOMMANDS = [
  defineCommand({
    usage: "list",
    summary: "List this worktree's transcripts, newest first",
    options: (parser: Parser) => parser.example("$0 transcript list", "Find a session's id"),
    load: async () => (await import("./list.js")).runList,
  }),
  defineCommand({
    usage: "show [file]",
    summary: "Print a transcript's turns and commands, with their lines",
    options: showOptions,
    load: async () => (await import("./show.js")).runShow,
  }),
  defineCommand({
    usage: "stats [file]",
    summary: "Count a transcript's prompts and edited files",
    options: (parser: Parser) =>
      fileOptions(parser).example("$0 transcript stats session.jsonl --json", "Count one file"),
    load: async () => (await import("./stats.js")).runStats,
  }),
];

export const transcriptCommand = defineGroup({
  name: "transcript",
  summary: "List and read agent transcripts",
  commands: SUBCOMMANDS,
  example: ["$0 transcript show --last 20", "Print the current session's last turns"],
});
