import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  attempt,
  decodeText,
  DOCUMENT_MEBIBYTES,
  fileError,
  readText,
  resolveInside,
} from "@compass/core/internal";
import type { Repository } from "@compass/git";
import { RULES_FILE, type ProjectRules, type Rule } from "../types.js";
import { rulesFilesIn } from "./find-rules-file.js";
import { isInstructionFile, readInstructions } from "./instructions.js";

/** With a `host`, only the instructions that it loads. A damaged file gives a fault, and the others still give their rules. */
export async function readProjectRules(
  {
    root,
    repository,
  }: {
    root: string;
    repository?: Repository;
  },
  host?: string,
): Promise<ProjectRules> {
  // A person's own instructions are often ignored by git.
  const inRoot = readdirSync(root).filter((name) => !repository || isInstructionFile(name));
  const files = [...new Set([...((await repository?.files()) ?? []), ...inRoot])];
  const faults: ProjectRules["faults"] = [];
  const noteFault =
    (path: string) =>
    (error: unknown): undefined => {
      const { code, message, hint } = fileError(path, error);
      faults.push({ code, message: message.replace(join(root, path), path), hint });
    };
  async function read(path: string): Promise<string | undefined> {
    // A link may lead to instructions that are kept outside, and those are not this project's.
    const inside = attempt(() => resolveInside(root, path));
    const isFile = inside && attempt(() => statSync(inside).isFile());
    return isFile ? readText(inside, DOCUMENT_MEBIBYTES).catch(noteFault(path)) : undefined;
  }

  // Most projects have no rules file, and need not load its parser.
  const reader = rulesFilesIn(root).length > 0 ? await import("./rules-file.js") : undefined;
  const accepted = (await reader?.readRulesFile(root).catch(noteFault(RULES_FILE))) ?? [];
  const instructions = await readInstructions(files, read, host);
  const compiled = new Set(accepted.map(({ text, scope }) => JSON.stringify([text, scope])));
  const isReplaced = ({ text, scope }: Rule): boolean =>
    [scope, undefined].some((each) => compiled.has(JSON.stringify([text, each])));
  return {
    rules: [...accepted, ...instructions.rules.filter((rule) => !isReplaced(rule))],
    sources: [RULES_FILE, ...instructions.sources],
    files,
    faults,
  };
}

/** The rules file as it was at `commit`, and then as it is today. Throws if today's is damaged. */
export async function readAcceptedRules(repository: Repository, commit: string | null): Promise<Rule[][]> {
  const earlier =
    commit === null ? undefined : (await repository.readAt(commit, [RULES_FILE])).get(RULES_FILE);
  if (!earlier && rulesFilesIn(repository.root).length === 0) return [];
  const { parseRulesFile, readRulesFile } = await import("./rules-file.js");
  // One that was damaged then bound nobody, and cannot be mended now.
  const before = attempt(() => parseRulesFile((earlier && decodeText(earlier)) ?? ""));
  return [before ?? [], await readRulesFile(repository.root)];
}
