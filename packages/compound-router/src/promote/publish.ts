import { CompassError, excerpt } from "@compass/core";
import { openGitHub, type PullRequest, type PullRequests, type Repository } from "@compass/git/internal";
import { locationOf } from "../scrub/identity.js";
import type { Branch } from "./branch.js";

/** The pull requests of the vault's `origin`, though `GH_REPO` or an `upstream` remote names another repository. */
export async function vaultPulls(repository: Repository, env = process.env): Promise<PullRequests> {
  const own = /^github\.com\/([^/]+\/[^/]+)$/.exec(locationOf((await repository.origin.url()) ?? ""))?.[1];
  return openGitHub({ cwd: repository.root, env: own ? { ...env, GH_REPO: own } : env }).pulls;
}

/** As far as can be told without `gh`, which alone knows a company's own hosts. */
export async function seemsOnGitHub({ origin }: Repository, env = process.env): Promise<boolean> {
  const [host = ""] = locationOf((await origin.url()) ?? "").split("/");
  return Boolean(env.GH_REPO) || host === env.GH_HOST || /\bgithub\b|\.ghe\.com$/.test(host);
}

const refusal = (message: string, hint: string): CompassError =>
  new CompassError("vault-push", message, hint);

export async function pushBranch(
  { origin, root }: Repository,
  { name, base, from, fetched }: Branch,
): Promise<void> {
  // On an empty remote, the first branch to arrive becomes the default.
  if (fetched && !(await origin.tip(base)))
    throw refusal(`The vault's origin has no ${base} yet.`, `Run \`git push -u origin ${base}\` in ${root}.`);
  if (from === undefined && !fetched && (await origin.defaultBranch()) === name)
    throw refusal(
      `${name} is the default branch of the vault's origin.`,
      "Move the commit to a branch of its own, and push that yourself.",
    );

  const result = await origin.push(name);
  if (result.status === "done") return;
  const isBehind = /\((?:fetch first|non-fast-forward)\)/.test(result.output);
  throw refusal(
    `The push of ${name} failed: ${excerpt(result.output.replace(/^hint:.*/gm, ""), 400)}`,
    isBehind
      ? `Run \`git pull --rebase origin ${name}\` in ${root}.`
      : "Check the network, and your access to the vault's origin.",
  );
}

export interface Announcement {
  title: string;
  note: string;
  /** The part of `note` by which a second try sees the first. */
  marker: string;
}

/** Opens the branch's pull request, or adds the note to the one that is open. */
export async function announce(
  pulls: PullRequests,
  { name, base }: Branch,
  { title, note, marker }: Announcement,
): Promise<PullRequest> {
  const found = await pulls.from(name);
  const told = found.find(({ body }) => body.includes(marker));
  if (told) return told;
  const open = found.find(({ state }) => state === "open");
  if (!open) return pulls.create({ head: name, base, title, body: note });
  return pulls.setBody(open.number, open.body ? `${open.body}\n\n${note}` : note);
}
