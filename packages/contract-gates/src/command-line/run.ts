import { trustWarning } from "@compass/commands";
import { resolve } from "node:path";
import { asCompassError, printable } from "@compass/core/internal";
import manifest from "../../package.json" with { type: "json" };
import { contextOf, type Context } from "../context.js";
import { badArgument, oneOf, resultOf, type Arguments } from "../define.js";
import { commandNamed } from "../registry.js";
import { statOf } from "../state/files.js";
import type { GateResult } from "../verdict.js";
import { parseArguments } from "./arguments.js";
import { helpFor, overview, SHARED_FLAGS } from "./help.js";
import { toSarif } from "./sarif.js";
import { toText } from "./text.js";

export interface CommandLineOptions {
  /** What the person typed to get here, for help and errors. */
  program?: string;
  cwd?: string;
  /** Asked before commands from a file run, unless `--trust-commands` is given. Under `json` it must not prompt. */
  confirm?: (
    commands: readonly string[],
    about: { root: string; source: string; json: boolean },
  ) => Promise<boolean>;
}

export interface Printout {
  stdout: string;
  stderr: string;
  exitCode: 0 | 1 | 2 | 3;
}

const EXIT = { pass: 0, "not-applicable": 0, fail: 1, unchecked: 2 } as const;
const TAKES_VALUE = /^--(?:cwd|format|timeout)$/;

const exitCodeOf = ({ gate, status }: GateResult): Printout["exitCode"] =>
  gate === "next-stage" && status === "not-applicable" ? 3 : EXIT[status];

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const asText = (text: string): string => (text === "" ? "" : `${printable(text)}\n`);

/** The whole of `compass-gates` and `compass gate`, but for the printing. It never rejects. */
export async function runCommandLine(
  args: readonly string[],
  options: CommandLineOptions = {},
): Promise<Printout> {
  const { program = "compass-gates" } = options;
  const given = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const warnings = new Set<string>();
  try {
    const at = given.findIndex(
      (word, index) => !word.startsWith("-") && !TAKES_VALUE.test(given[index - 1] ?? ""),
    );
    const name = given[at];
    if (given.includes("--version")) return { stdout: asText(manifest.version), stderr: "", exitCode: 0 };
    if (name === "help" || given.includes("--help") || given.includes("-h")) {
      const topic = name === "help" ? given[at + 1] : name;
      return {
        stdout: asText(topic ? helpFor(program, commandNamed(topic)) : overview(program)),
        stderr: "",
        exitCode: 0,
      };
    }
    if (name === undefined) throw badArgument("Name a gate.", "Add --help to see them all.");

    const command = commandNamed(name);
    const parsed = parseArguments(
      command,
      args.toSpliced(at, 1),
      Object.keys(SHARED_FLAGS)
        .map((flag) => `[${flag}]`)
        .join(" "),
    );
    const format =
      "json" in parsed.flags
        ? "json"
        : oneOf("--format", parsed.flags.format ?? "text", ["text", "json", "sarif"]);
    const result = resultOf(
      command,
      await command.run(parsed, contextFrom(parsed, format !== "text", options, warnings)),
    );
    const stdout =
      format === "text"
        ? asText(toText(result).replaceAll("`compass-gates ", `\`${program} `))
        : asJson(format === "json" ? result : toSarif(result, manifest.version));
    return { stdout, stderr: [...warnings].join(""), exitCode: exitCodeOf(result) };
  } catch (error) {
    const { code, message, hint } = asCompassError(error);
    const trace = process.env.COMPASS_DEBUG && error instanceof Error ? `\n${error.stack}` : "";
    return {
      stdout: /(?:^| )--(?:json|format[ =]json)(?: |$)/.test(given.join(" "))
        ? asJson({ error: { code, message, hint } })
        : "",
      stderr: asText(`${program}: ${message.trimEnd()}\n${hint}${trace}`),
      exitCode: 2,
    };
  }
}

function contextFrom(
  { flags }: Arguments,
  json: boolean,
  { cwd: from = ".", confirm }: CommandLineOptions,
  warnings: Set<string>,
): Context {
  const cwd = resolve(from, flags.cwd ?? ".");
  if (!statOf(cwd)?.isDirectory()) throw badArgument(`${cwd}: no such folder.`, "Check --cwd.");
  if (!/^[1-9]\d{0,5}$/.test(flags.timeout ?? "1"))
    throw badArgument(`--timeout cannot be "${flags.timeout}".`, "Give whole seconds, from 1.");
  return contextOf({
    cwd,
    timeoutMs: flags.timeout === undefined ? undefined : Number(flags.timeout) * 1000,
    async approve(commands, about) {
      if (!("trust-commands" in flags)) return (await confirm?.(commands, { ...about, json })) ?? false;
      warnings.add(trustWarning(commands, about.root));
      return true;
    },
  });
}
