import { resolve } from "node:path";
import { CompassError, DOCUMENT_MEBIBYTES, readText } from "@compass/core/internal";
import type { GitHub, Issue } from "@compass/git/internal";
import type { ScenarioOrigin } from "../active.js";
import type { Scenario } from "../types.js";
import { parseScenario } from "./parse.js";

export async function loadScenario(
  root: string,
  origin: ScenarioOrigin,
  github: GitHub,
): Promise<{ scenario: Scenario; issue?: Issue }> {
  if ("issue" in origin) {
    const issue = await github.issue(origin.issue);
    return { scenario: parseScenario(issue.body, `issue #${issue.number}`), issue };
  }
  const text = await readText(resolve(root, origin.file), DOCUMENT_MEBIBYTES);
  if (text !== undefined) return { scenario: parseScenario(text, origin.file, origin.id) };
  throw new CompassError(
    "file-missing",
    `${origin.file}: no such file.`,
    "Check the path, or write a scenario with `compass drift init`.",
  );
}
