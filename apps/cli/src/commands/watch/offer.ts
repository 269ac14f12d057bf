import { isWatchChosen, isWatchOn, setWatch } from "@compass/hooks/internal";
import { canPrompt, readLine } from "../../terminal.js";
import type { InitArguments } from "../init/index.js";

const OFFER =
  "Turn on the watch? It holds the agent to your instructions, and sends it back once if it stops with untested work. [y/N]";

/** Carries out `init --watch` or `--no-watch`. Without either, a person at a terminal is asked, once. */
export async function settleWatch(
  root: string,
  args: InitArguments,
): Promise<{ on: boolean; notes: string[] }> {
  const project = args.user ? undefined : root;
  const isDryRun = args["dry-run"];
  const mayOffer = !isDryRun && !args.json && canPrompt() && !isWatchChosen(project);
  const on = args.watch ?? (mayOffer ? /^y/i.test((await readLine(OFFER)) ?? "") : undefined);
  if (on === undefined) return { on: isWatchOn(root), notes: [] };
  if (isDryRun) return { on, notes: [`Would turn the watch ${on ? "on" : "off"}.`] };

  await setWatch(project, on);
  const [now, other] = on ? ["on", "off"] : ["off", "on"];
  return {
    on,
    notes: [
      `The watch is ${now}. \`compass watch ${other}${args.user ? " --user" : ""}\` turns it ${other}.`,
      ...(on
        ? [
            "It sends the agent back if it stops with untested work, and holds it to any rules that `compass rules` lists.",
          ]
        : []),
    ],
  };
}
