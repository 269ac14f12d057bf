// A pull request as its reviewer needs it: both of its ends, and one comment that is kept up to date.
import { CompassError, excerpt } from "@compass/core/internal";
import * as z from "zod";
import { Git } from "../command.js";
import { Api } from "./api.js";
import { openGitHub, REPO } from "./github.js";
import { CommentSchema } from "./schemas.js";

const End = z
  .object({
    ref: z.string(),
    sha: z.string().regex(/^[\da-f]{40,64}$/),
    // A fork may have been deleted.
    repo: z.object({ full_name: z.string() }).nullish(),
  })
  .transform(({ ref, sha, repo }) => ({ branch: ref, commit: sha, repository: repo?.full_name }));

interface PullEnd {
  branch: string;
  commit: string;
  /** `OWNER/NAME`. */
  repository: string | undefined;
}

export interface FetchedPull {
  number: number;
  head: PullEnd;
  base: PullEnd;
  isFork: boolean;
}

/** Reads a pull request, and fetches the commits that the clone lacks. No branch or file changes. */
export async function fetchPull(
  root: string,
  number: number,
  env: NodeJS.ProcessEnv = process.env,
): Promise<FetchedPull> {
  const { head, base } = await new Api({ cwd: root, env }).read(
    { task: `read pull request #${number}`, path: `${REPO}/pulls/${number}` },
    z.object({ head: End, base: End }),
  );
  const git = new Git(root, env);
  const missing: string[] = [];
  for (const { commit } of [head, base]) if (!(await git.commitOf(commit))) missing.push(commit);
  if (missing.length > 0) {
    const remote = await remoteOf(git, base.repository);
    const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
    const result = await git.run(["fetch", ...flags, "--", remote, ...missing]);
    if (result.status !== "exited" || result.code !== 0) {
      const cause = result.status === "exited" ? excerpt(result.stderr.toString(), 300) : result.reason;
      throw new CompassError(
        "git-failed",
        `Could not fetch pull request #${number} from ${remote}: ${cause}`,
        "Check that `git fetch` works here. In GitHub Actions, check out with `fetch-depth: 0`.",
      );
    }
  }
  return { number, head, base, isFork: head.repository !== base.repository };
}

/** In a clone of a fork, the pull request's repository is not `origin`. */
async function remoteOf(git: Git, repository = ""): Promise<string> {
  const lines = (await git.answer(["config", "--get-regexp", String.raw`^remote\..*\.url$`])) ?? "";
  const remotes = [...lines.matchAll(/^remote\.(\S+)\.url .*[/:]([^/:\n]+\/[^/\n]+?)(?:\.git)?\/?$/gm)];
  return remotes.find(([, , name]) => name?.toLowerCase() === repository.toLowerCase())?.[1] ?? "origin";
}

export interface KeptComment {
  status: "posted" | "updated" | "unchanged";
  url: string;
}

/** Posts `body`, or puts it in place of this login's earlier comment with the same first line. */
export async function keepComment(
  root: string,
  number: number,
  body: string,
  env: NodeJS.ProcessEnv = process.env,
): Promise<KeptComment> {
  const github = openGitHub({ cwd: root, env });
  const [viewer, comments] = await Promise.all([github.viewer(), github.comments(number)]);
  const [marker = body] = body.split("\n", 1);
  // Anyone can write the marker. An app's token cannot ask for its own name.
  const earlier = comments.findLast(
    (each) => each.body.startsWith(marker) && (viewer ? each.author === viewer : each.byApp),
  );
  if (!earlier) return { status: "posted", url: (await github.comment(number, body)).url };
  if (earlier.body.trim() === body.trim()) return { status: "unchanged", url: earlier.url };
  const task = `update the comment on pull request #${number}`;
  const { url } = await new Api({ cwd: root, env }).read(
    { task, path: `${REPO}/issues/comments/${earlier.id}`, method: "PATCH", body: { body } },
    CommentSchema,
  );
  return { status: "updated", url };
}
