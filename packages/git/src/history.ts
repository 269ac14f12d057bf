import { CompassError, decodeNames, excerpt } from "@compass/core/internal";
import type { Git } from "./command.js";
import type { Layout } from "./layout.js";
import { ownCommits, readReflog } from "./reflog.js";
import type { CommitInfo, LastCommit, RecentCommit } from "./types.js";

export function unknownRevision({ root, shallow }: Layout, revision: string): CompassError {
  return new CompassError(
    "unknown-revision",
    `"${excerpt(revision, 80)}" is not a commit in ${root}.`,
    shallow
      ? "This clone is shallow: run `git fetch --unshallow`, or name a commit that it has."
      : "Name a commit, branch or tag that `git log` shows.",
  );
}

export async function resolveRevision(git: Git, layout: Layout, revision: string): Promise<CommitInfo> {
  // A full id needs no run of git of its own, since `log` fails if it is no commit.
  const isId = revision.length === layout.emptyTree.length && /^[\da-f]+$/.test(revision);
  const commit = isId ? revision : await git.commitOf(revision);
  if (commit === null) throw unknownRevision(layout, revision);
  const result = await git.run(["log", "-1", "-z", "--format=%H%x00%s", `${commit}^{commit}`, "--"]);
  if (result.status !== "exited") throw git.failure(result);
  if (result.code !== 0) throw isId ? unknownRevision(layout, revision) : git.failure(result);
  const [id = "", subject = ""] = decodeNames(result.stdout).split("\0");
  return { id, subject };
}

export async function committedSince(git: Git, layout: Layout, time: Date): Promise<Set<string>> {
  if ((await git.head()) === null) return new Set();
  // The oldest commit of a shallow clone only seems to add every file.
  const log = ["-c", `log.showRoot=${!layout.shallow}`, "log", "-z", "--name-only", "--format="];
  return new Set(await git.fields([...log, `--since=${time.toISOString()}`, "HEAD", "--"]));
}

export async function lastCommit(git: Git, path: string): Promise<LastCommit | undefined> {
  if ((await git.head()) === null) return undefined;
  const [record] = await git.fields(["log", "-1", "-z", "--format=%H %at", "HEAD", "--", path]);
  if (record === undefined) return undefined;
  const [id = "", seconds] = record.split(" ");
  return { id, time: new Date(Number(seconds) * 1000), madeHere: ownCommits(await readReflog(git)).has(id) };
}

export async function recentCommits(git: Git, count: number): Promise<RecentCommit[]> {
  // A first commit, or the oldest of a shallow clone, adds every file and so says nothing of any.
  const log = ["-c", "log.showRoot=false", "log", "-z", "--name-only", "--no-merges", "--no-renames"];
  const range = [`--max-count=${count}`, "--ignore-missing", "HEAD", "--"];
  const commits: RecentCommit[] = [];
  // No path starts with a slash, so that marks a commit. A line break parts it from its first path.
  for (const field of await git.fields([...log, "--format=/%H %ct %s", ...range])) {
    const [, id, seconds, subject = ""] = /^\/(\w+) (\d+) (.*)/s.exec(field) ?? [];
    const paths = commits.at(-1)?.paths;
    if (id) commits.push({ id, subject, time: new Date(Number(seconds) * 1000), paths: [] });
    else paths?.push(paths.length === 0 ? field.slice(1) : field);
  }
  return commits;
}

export async function findCommit(git: Git, branch: string, text: string): Promise<string | undefined> {
  const log = ["log", "-1", "-z", "--format=%H", "--fixed-strings", `--grep=${text}`];
  return (await git.fields([...log, "--ignore-missing", `refs/heads/${branch}`, "--"]))[0];
}
