import { linesAddedBy } from "./added-lines.js";
import { baseBranch, currentBranch } from "./branches.js";
import { changedBy, changesSince, recordedSince } from "./changes.js";
import { Git } from "./command.js";
import { exportTo, filesAt, markedGeneratedOrVendored, readAt, worktreeFiles } from "./files.js";
import { graphOf } from "./graph.js";
import { committedSince, findCommit, lastCommit, recentCommits, resolveRevision } from "./history.js";
import { identityOf } from "./identity.js";
import { findLayout, type Layout } from "./layout.js";
import { installedNodegit } from "./nodegit/installed.js";
import { originFor } from "./origin.js";
import { statusOf } from "./status.js";
import { writerFor } from "./writer.js";
import type { OpenOptions, Repository } from "./types.js";
import { versionsOf } from "./versions.js";
import { workBase } from "./work-base.js";

/** The worktree that holds `cwd`, or `undefined` when there is none or neither git nor nodegit is installed. */
export async function openRepository(
  cwd: string,
  env: NodeJS.ProcessEnv = process.env,
  options: OpenOptions = {},
): Promise<Repository | undefined> {
  const layout = options.nodegit ? "no-git" : await findLayout(new Git(cwd, env));
  if (layout !== "no-git") return layout && throughCommand(layout, env);

  const nodegit = options.nodegit ?? installedNodegit();
  if (!nodegit) return undefined;
  const { openWithNodegit } = await import("./nodegit/open.js");
  return openWithNodegit(nodegit, cwd, (found) => throughCommand(found, env));
}

const rememberingTwins = new WeakMap<Repository, () => Repository>();

/** `repository`, with a git that runs each plain command once. Any other backend comes back as it is. */
export const remembering = (repository: Repository): Repository =>
  rememberingTwins.get(repository)?.() ?? repository;

function throughCommand(layout: Layout, env: NodeJS.ProcessEnv): Repository {
  const repository = repositoryOf(new Git(layout.root, env), layout);
  rememberingTwins.set(repository, () =>
    repositoryOf(new Git(layout.root, env, { remembers: true }), layout),
  );
  return repository;
}

function repositoryOf(git: Git, layout: Layout): Repository {
  const graph = graphOf(git);

  return {
    root: layout.root,
    gitDirectory: layout.gitDirectory,
    write: writerFor(git, layout),
    origin: originFor(git),
    status: () => statusOf(git),
    baseBranch: () => baseBranch(graph),
    identity: () => identityOf(git),
    hasBranch: (name) => graph.hasRef(`refs/heads/${name}`),
    hasTag: (name) => graph.hasRef(`refs/tags/${name}`),
    linesAddedBy: (range) => linesAddedBy(git, range),
    exportTo: (commit, folder) => exportTo(git, commit, folder),
    readBlob: (id) => git.bytes(["cat-file", "blob", id]),
    head: () => git.head(),
    branch: () => currentBranch(graph),
    resolve: (revision) => resolveRevision(git, layout, revision),
    contains: (commit) => graph.isAncestor(commit, "HEAD"),
    files: () => worktreeFiles(git),
    filesAt: (commit) => filesAt(git, commit ?? layout.emptyTree),
    readAt: (commit, paths) => readAt(git, commit ?? layout.emptyTree, paths),
    changesSince: (commit) => changesSince(git, layout, commit ?? layout.emptyTree),
    recordedSince: (commit) => recordedSince(git, commit),
    versionsOf: (commit, changes) =>
      versionsOf(layout.root, (paths) => readAt(git, commit ?? layout.emptyTree, paths), changes),
    changedBy: (commit) => changedBy(git, commit),
    committedSince: (time) => committedSince(git, layout, time),
    recentCommits: (count) => recentCommits(git, count),
    findCommit: (branch, text) => findCommit(git, branch, text),
    markedGeneratedOrVendored: (paths) => markedGeneratedOrVendored(git, paths),
    lastCommit: (path) => lastCommit(git, path),
    isModified: async (path) =>
      (await git.fields(["status", "--porcelain", "-z", "--untracked-files=all", "--ignored", "--", path]))
        .length > 0,
    workBase: (start) => workBase(graph, layout, start),
  };
}

/** Makes an existing folder a repository on `main`. One that is a repository already stays as it is. */
export async function initRepository(
  folder: string,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Repository> {
  const git = new Git(folder, env);
  await git.bytes(["init", "--quiet", "--initial-branch=main"]);
  const repository = await openRepository(folder, env);
  if (!repository) throw git.failure({ status: "failed", reason: "it has no working tree" });
  return repository;
}
