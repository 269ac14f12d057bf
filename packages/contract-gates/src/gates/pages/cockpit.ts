import { dirname } from "node:path";
import { CompassError, describeError } from "@compass/core/internal";
import { defineCommand, EXAMPLE_DIR } from "../../define.js";
import type { Place } from "../../markdown/passage.js";
import { isReal } from "../../markdown/values.js";
import { locateBuild, readBuild, type Build } from "../../model/build.js";
import { readProgram } from "../../model/program.js";
import { standingOf } from "../../model/standing.js";
import { FILES } from "../../state/files.js";
import { STAGES } from "../../state/stages.js";
import { finding, judge, print, quote, type Verdict } from "../../verdict.js";
import { namedText } from "./named-file.js";
import { position } from "./rail.js";

const OPTIONS = {
  open: { "go on": "compass resume", "change the contract": "compass contract amend" },
  done: { "start another": "compass contract new" },
  always: { "see where it stands": "compass contract status" },
};

/** The commands that an option may name. A stage is never one. */
const COMMANDS =
  /^(?:\/compass:(?:go|resume|status|start)|compass (?:resume|status|answer|gate|contract (?:new|lock|amend|brief|show|status|list)))(?![\w-])/;
const STAGE_COMMAND = new RegExp(`/compass:(?:${STAGES.join("|")})\\b`, "g");

/** The block that ends a stage: what happened, where the build is, what is next, and the options. */
export function cockpit(build: Build): string {
  const standing = standingOf(build);
  const { stage } = standing;
  const isClean = (name: string): boolean => build.receipts.latest(name)?.clean ?? false;
  const last = build.receipts.list.findLast((receipt) => STAGES.some((name) => name === receipt.stage));
  const happened = last?.superseded
    ? `the build went back to ${stage ?? last.stage}`
    : last && `${last.stage} ${last.clean ? "passed" : "has not passed"}`;
  const next = isReal(standing.next) ? standing.next.replace(STAGE_COMMAND, "compass resume") : undefined;
  const options = Object.entries({ ...OPTIONS[stage ? "open" : "done"], ...OPTIONS.always });
  return [
    ...programLines(build),
    STAGES.map((name) => `${isClean(name) ? "✓" : name === stage ? "◉" : "○"} ${name}`).join("  "),
    `▲ ${position(standing)}${next ? ` · next: ${next}` : ""}`,
    `What happened: ${happened ?? "the build was opened"}.`,
    `Next: ${stage ? `finish ${stage}` : `nothing, as ${isClean("ship") ? "every stage has passed" : "there is nothing to ship"}`}.`,
    "Options:",
    ...options.map(([label, command]) => `  ${label.padEnd(20)} ${command}`),
  ].join("\n");
}

function programLines({ contract, dir }: Build): string[] {
  const program = contract?.filledHeader("program") && readProgram(dirname(dir));
  if (!program) return [];
  const { name, phases, current } = program;
  return [
    `Program — ${name ?? "unnamed"}`,
    ...phases.flatMap((phase) => [
      `  phase ${phase.number}/${phase.of} · ${phase.slug} · ${phase.status}${phase.slug === current?.value ? "  ◀ here" : ""}`,
      ...phase.contracts.map(({ slug, status }) => `    ${slug} · ${status}`),
    ]),
  ];
}

export const cockpitCommand = defineCommand({
  name: "cockpit",
  usage: "DIR",
  example: EXAMPLE_DIR,
  summary: "Print the seven stages, where the build is, and what can be done next.",
  run({ words: [folder = ""] }, context) {
    const { dir } = locateBuild(folder, context.cwd);
    try {
      return print(cockpit(readBuild(dir, context)));
    } catch (error) {
      // It is only a display, and no reason to stop a stage.
      if (error instanceof CompassError) return print(`The build cannot be read. ${describeError(error)}`);
      throw error;
    }
  },
});

const ELEMENTS = {
  "what happened": /^\W*what (?:just )?happened\b.*\w|\bPASSED\b/im,
  "where the build is": /^\s*▲ \S|^\W*where\b.*\w/im,
  "what is next": /\bnext\**:\** *\S/i,
};

const namesCommand = (option: string): boolean => {
  const starts = [...option.matchAll(/\/compass:|(?<!\/)\bcompass /g)];
  return starts.length > 0 && starts.every(({ index }) => COMMANDS.test(option.slice(index)));
};

export function checkBlock(block: string, place: Place): Verdict {
  const listed = block.split(/^\W*(?:your )?options\b.*\n/im)[1]?.split(/\n\s*\n/)[0] ?? "";
  const options = listed.split("\n").filter((line) => line.trim());
  const hint = "Print what `compass-gates cockpit` prints.";
  return judge([
    ...Object.entries(ELEMENTS).map(
      ([name, pattern]) => !pattern.test(block) && finding(place, `the block does not say ${name}`, hint),
    ),
    options.length === 0 && finding(place, "the block gives no options", hint),
    ...options.map(
      (option) =>
        !namesCommand(option) &&
        finding(place, `this option names no command that exists: ${quote(option)}`, hint),
    ),
  ]);
}

export const cockpitGate = defineCommand({
  name: "cockpit-gate",
  usage: "DIR [--block FILE]",
  example: EXAMPLE_DIR,
  summary: "The cockpit, or the block in FILE, says what happened, where, what is next, and real options.",
  evidence: "verified",
  run({ words: [dir = ""], flags }, context) {
    const build = readBuild(dir, context);
    const given = flags.block === undefined ? undefined : namedText(flags.block, context);
    return given
      ? checkBlock(given.text, { file: given.file, line: 1 })
      : checkBlock(cockpit(build), build.at(FILES.progress));
  },
});
