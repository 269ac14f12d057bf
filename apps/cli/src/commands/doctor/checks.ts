import { existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { join } from "node:path";
import { describeError, fileError, plural, resolveInside } from "@compass/core/internal";
import { readPinnedIntent } from "@compass/drift/internal";
import type { Workspace } from "@compass/git";
import { SETTINGS_FILE } from "@compass/project";
import { findLinters } from "@compass/rot/internal";
import { COMMENT_SUPPORT, openSourceTree } from "@compass/syntax/internal";
import { findTranscript, openTranscript } from "@compass/transcript";
import { chooseJudge, chooseWorker } from "../../judge.js";
import { projectSettings } from "../../project-settings.js";
import { readUserSettings } from "../../settings.js";
import { userSettingsPath } from "../../user-paths.js";
import { broken, limited, ok, type Diagnosis } from "./diagnosis.js";
import { guards, hooks } from "./hooks.js";

const SAMPLES = new Map(COMMENT_SUPPORT.map(({ sample }) => sample));

/** Each does the real thing once. One that throws is broken. */
export const CHECKS: Record<string, (workspace: Workspace) => Promise<Diagnosis>> = {
  async git({ root, repository }) {
    if (!repository)
      return limited(`${root} is not in a git repository, or git is not installed. Totals are graded.`);
    if ((await repository.head()) === null)
      return limited(`${root} has no commits, so every file is new work.`);
    return ok(`${root}, on ${(await repository.branch()) ?? "a detached HEAD"}`);
  },

  async settings(workspace) {
    const { files, layers, memberLayers, ignore } = await projectSettings(workspace, [
      "thresholds",
      "testCommand",
      "techStack",
    ]);
    if (files.length === 0) return ok(`the defaults; there is no ${SETTINGS_FILE}`);
    const count = layers.length + memberLayers.flat().length;
    return ok(`${plural(count, "layer")} and ${plural(ignore.length, "ignore glob")} in ${files.join(", ")}`);
  },

  async state({ root }) {
    try {
      // The nearest folder that exists, so that looking creates nothing.
      const folder = [".compass/.state", ".compass"].find((name) => existsSync(join(root, name))) ?? ".";
      const path = resolveInside(root, folder);
      // Only a folder has a `.` in it.
      await access(`${path}/.`, constants.W_OK).catch((error: unknown) =>
        Promise.reject(fileError(path, error)),
      );
      return ok(".compass/.state is writable");
    } catch (error) {
      return limited(`Nothing can be cached or pinned. ${describeError(error)}`);
    }
  },

  async intent({ root, repository }) {
    const pinned = await readPinnedIntent(root, (await repository?.branch()) ?? null);
    return ok(pinned ? `pinned: ${pinned.text}` : "none is pinned; a spec or the transcript will give it");
  },

  async transcript({ root, cwd }) {
    const search = await findTranscript({ root, cwd });
    if (search.status === "none") return limited(`${search.reason} Searched: ${search.searched.join(", ")}`);
    const { format, path } = await openTranscript(search.path);
    return ok(`${format}, ${path}${search.chosenBy === "newest" ? " (a guess: the newest)" : ""}`);
  },

  async parsers({ root }) {
    const tree = openSourceTree({ root, files: [...SAMPLES.keys()], contents: SAMPLES });
    for (const path of SAMPLES.keys()) {
      const result = await tree.comments(path);
      if (result.status === "unparsed") return broken(`${path}: ${result.reason}`);
    }
    return ok(
      `${COMMENT_SUPPORT.map(({ title }) => title).join(", ")} load on Node ${process.versions.node}`,
    );
  },

  async linters(workspace) {
    // Found and not run: a linter, and even its config, is the repository's code.
    const { found, problems } = await findLinters(workspace);
    return problems.length > 0 ? limited(problems.join(". ")) : ok(`${found.join(", ")}; found, and not run`);
  },

  hooks,
  guards,

  async judge() {
    const judge = await chooseJudge({}, await readUserSettings());
    return ok(
      judge ? `${judge.name}, from ${userSettingsPath()}; nothing was sent to it` : "builtin, offline",
    );
  },

  async worker() {
    const worker = await chooseWorker({}, await readUserSettings());
    if (worker === undefined) return ok("none is chosen, so you or your agent make the edits");
    if (worker === "host") return ok("host: the agent that runs Compass");
    return ok(`${worker.name}, from ${userSettingsPath()}; it was not started`);
  },
};
