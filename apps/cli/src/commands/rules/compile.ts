import { compileWorkflow, newCompile } from "@compass/conduct/rules";
import { CompassError } from "@compass/core";
import { uncompiledConstraints } from "@compass/drift/internal";
import { openWorkspace } from "@compass/git";
import type { Outcome } from "../../command.js";
import { startRun } from "../../flow/drive.js";
import type { CompileArguments } from "./index.js";
import { allRules } from "./project-rules.js";

export async function runCompile(args: CompileArguments): Promise<Outcome> {
  const workspace = await openWorkspace(args.cwd);
  const start = newCompile((await allRules(workspace)).rules, await uncompiledConstraints(workspace.root));
  if (start.data.sentences.length > 0) return startRun(workspace, compileWorkflow, start, args);
  throw new CompassError(
    "no-instructions",
    "This project has no instruction that is not a rule already.",
    "Write some in AGENTS.md or CLAUDE.md.",
  );
}
