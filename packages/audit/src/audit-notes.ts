import type { Repository } from "@compass/git";
import { isCode } from "@compass/project";
import type { Inventory } from "@compass/rot/internal";
import type { Changes } from "./base.js";
import type { CodeNotes } from "./code-notes.js";

/** The code that the work has copied, or left unused. */
export async function auditNotes(
  repository: Repository,
  { since, files }: Changes,
  inventory: Inventory,
  options: { cache?: string; env?: NodeJS.ProcessEnv },
): Promise<CodeNotes> {
  if (!files.some(({ path }) => isCode(path))) return () => [];
  const [{ readChangedFiles }, { codeNotes }] = await Promise.all([
    import("./review/changed-files.js"),
    import("./code-notes.js"),
  ]);
  return codeNotes(await readChangedFiles(repository, since, files, inventory), inventory, options);
}
