#!/usr/bin/env node
// This runs before every tool call, so it loads nothing more unless there is something to guard.
import { writeSync } from "node:fs";
import { join } from "node:path";
import { requireBundle } from "@compass/core/internal";
import { isIdle } from "./hook/idle.js";
import { readInput } from "./hook/input.js";
import { isPassedOver } from "./hook/passed-over.js";
import { watchedBy } from "./watch/needed.js";
import type * as Watching from "./watch/watching.js";

const USAGE = `compass-hook <pre-tool-use | post-tool-use | tool-failure | prompt | stop | session-start | statusline> [--host NAME]

A coding agent runs this, with its payload on stdin. \`compass init\` sets that up.
`;

const BUSIEST = ["pre-tool-use", "stop"];

async function main(args: string[]): Promise<string> {
  if (args.length === 0 || args.includes("--help") || args.includes("-h")) return USAGE;
  const input = readInput();
  if (isPassedOver(args, input)) return "";
  const [idle, watched] = [await isIdle(args, input), watchedBy(args, input)];
  if (watched) {
    const watching: typeof Watching = requireBundle(join(__dirname, "watching.cjs"), {
      require,
      use: `hook-${args.find((each) => BUSIEST.includes(each)) ?? "other"}`,
    });
    return watching.respondWatching(args, input, watched, idle);
  }
  if (idle) return "";
  const { respond } = await import("./hook/respond.js");
  return respond(args, input);
}

// Whatever happens the exit code is 0, because hosts read others as a refusal.
main(process.argv.slice(2))
  .then((output) => output && writeSync(1, output))
  .catch((error: unknown) => process.stderr.write(`compass-hook: ${String(error)}\n`));
