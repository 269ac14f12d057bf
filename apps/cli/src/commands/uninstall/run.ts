import { openWorkspace } from "@compass/git";
import { planUninstall, setWatch } from "@compass/hooks/internal";
import type { Outcome } from "../../command.js";
import { installed } from "../../installed.js";
import { carryOut } from "../init/carry-out.js";
import type { UninstallArguments } from "./index.js";

export async function runUninstall(args: UninstallArguments): Promise<Outcome> {
  const { root } = await openWorkspace(args.cwd);
  const plan = await planUninstall({ root, user: args.user }, installed().plugin);
  if (!args["dry-run"]) await setWatch(args.user ? undefined : root, undefined);
  if (plan.changes.length > 0)
    plan.notes.push("The links in ~/.local/state/compass/bin stay, for your other projects.");
  const unchanged = args.user
    ? "Your own settings have nothing of Compass's."
    : "This project's settings have nothing of Compass's. For your own, add --user.";
  return carryOut(plan, args["dry-run"], { unchanged });
}
