import { CompassError, excerpt, oneLine, printable, redactSecrets } from "@compass/core/internal";
import { openTranscript, type CommandRun, type Turn } from "@compass/transcript";
import type { Outcome } from "../../command.js";
import { chosenFile } from "./chosen-file.js";
import type { ShowArguments } from "./index.js";

const TEXT_LENGTH = 300;

type ShownCommand = Pick<CommandRun, "line" | "command" | "exitCode">;
/** With the commands that ended before the next turn, since a finding may cite the turn for what they did. */
type ShownTurn = Omit<Turn, "kind"> & { commands?: ShownCommand[] };

export async function runShow(args: ShowArguments): Promise<Outcome> {
  const transcript = await openTranscript(await chosenFile(args));
  const { line, last = line === undefined ? Infinity : 1 } = args;
  const turns: ShownTurn[] = [];
  const ran: ShownCommand[] = [];
  for await (const event of transcript.backwards()) {
    if (event.kind === "command") {
      ran.push({ line: event.line, command: redactSecrets(event.command), exitCode: event.exitCode });
      continue;
    }
    const commands = ran.splice(0).toReversed();
    if (event.line > (line ?? Infinity)) continue;
    // Subagents' edits share a line with their parent's turn.
    if (turns.length >= last && event.line !== line) break;
    const { kind: _, ...turn } = event;
    turns.push(commands.length > 0 ? { ...turn, commands } : turn);
    if (line === undefined && turns.length === last) break;
  }
  if (line !== undefined && turns[0]?.line !== line) {
    throw new CompassError(
      "no-turn",
      `${transcript.path}:${line}: there is no turn on this line.`,
      turns[0] ? `The nearest before it is on line ${turns[0].line}.` : "Leave out --line to see them all.",
    );
  }
  turns.reverse();
  return { json: { turns }, text: () => turns.map((turn) => entry(turn, turn.line === line)).join("") };
}

function entry({ line, role, subagent, text, files, commands = [] }: ShownTurn, whole: boolean): string {
  const edits = files.length > 0 ? `[edited ${oneLine(files.join(", "))}]` : "";
  const words = whole ? printable(redactSecrets(text)) : excerpt(text, TEXT_LENGTH);
  const content = [words, edits].filter(Boolean).join(" ");
  return row(line, subagent ? "subagent" : role, content) + commands.map(commandRow).join("");
}

const commandRow = ({ line, command, exitCode }: ShownCommand): string =>
  row(line, "command", excerpt(command, TEXT_LENGTH) + (exitCode === null ? "" : ` [exit ${exitCode}]`));

function row(line: number, who: string, content: string): string {
  const label = `${String(line).padStart(6)}  ${who.padEnd(9)}  `;
  return `${label}${content.replaceAll("\n", `\n${" ".repeat(label.length)}`)}\n`;
}
