import { cacheDirectory, known, redactSecrets, withTempFolder } from "@compass/core/internal";
import {
  askingOnce,
  checkOutCopy,
  openWorkspace,
  type Repository,
  type Workspace,
} from "@compass/git/internal";
import { few, measureRot, readProjectSettings, takeInventory } from "@compass/rot/internal";
import { codeNotes } from "../code-notes.js";
import { openTranscript } from "@compass/transcript";
import type { ProgressEvent } from "../types.js";
import { isOwn, readChangedFiles } from "./changed-files.js";
import { conclude } from "./conclusion.js";
import { conversationsOf, type ConversationsRequest } from "./conversations/conversations.js";
import { conductFindings } from "./findings/conduct.js";
import { dependencyFindings } from "./findings/dependencies.js";
import { symbolFindings } from "./findings/public-symbols.js";
import { planFindings } from "./findings/plans.js";
import { BRANCH_SIGNALS, rotFindings } from "./findings/rot.js";
import { secretFindings } from "./findings/secrets.js";
import { weakenedFindings } from "./findings/weakened-tests.js";
import type { ProofRequest } from "./proof/prove-branch.js";
import { chooseRange, type Range, type RangeRequest } from "./range.js";
import { readingOrder } from "./reading-order.js";
import type { Found, Review, ReviewFinding, ReviewProof } from "./types.js";
import { MOST_LINES } from "../has-text.js";

type Project = Workspace & { repository: Repository };

export interface ReviewOptions extends RangeRequest, ConversationsRequest {
  /** Runs the tests, in a scratch checkout. */
  prove?: ProofRequest;
  /** `false` keeps the project's linters from being run. */
  lint?: boolean;
  /** `false` neither reads nor writes the parse cache. */
  cache?: boolean;
  /** Files that are no part of the work, such as the one that this report is written to. */
  exempt?(path: string): boolean;
  onProgress?(event: ProgressEvent): void;
}

const GRAVEST_FIRST = ["CRITICAL", "SUSPICIOUS", "note"];

/** Can this branch be trusted, and where should its reader look? It changes no file but caches. */
export async function review(project: Project, options: ReviewOptions = {}): Promise<Review> {
  // A wrong path is reported before any linter starts.
  if (options.transcript !== undefined) await openTranscript(options.transcript);
  const tree = { ...project, repository: askingOnce(project.repository) };
  // The files are listed meanwhile, since most reviews are of the checked-out branch.
  const [range] = await Promise.all([chooseRange(tree.repository, options), tree.repository.files()]);
  if (range.isCheckedOut) return reviewTree(tree, project, range, options);
  return withTempFolder("review", async (folder) => {
    await checkOutCopy(project.root, range.tip, folder, options.env ?? process.env);
    const { repository, ...copy } = await openWorkspace(folder, options.env);
    return reviewTree({ ...copy, repository: askingOnce(known(repository)) }, project, range, {
      ...options,
      lint: false,
    });
  });
}

/** `tree` has the branch's files. It is `project` itself, or a checkout of another of its branches. */
async function reviewTree(
  tree: Project,
  project: Project,
  range: Range,
  options: ReviewOptions,
): Promise<Review> {
  const { root, repository } = tree;
  const { base, tip, branch, commits } = range;
  const [settings, changes, cache] = await Promise.all([
    readProjectSettings(tree),
    repository.changesSince(base.commit),
    options.cache === false ? undefined : cacheDirectory(project.root),
  ]);
  const taking = takeInventory(root, repository, settings.ignore, cache);
  const measuring = measureRot({
    inventory: taking,
    root,
    repository,
    settings,
    base: base.commit,
    only: BRANCH_SIGNALS,
    countInherited: false,
    lint: options.lint,
    env: options.env,
    cacheDirectory: cache,
    onProgress: ({ signal, state }) => options.onProgress?.({ step: signal, state }),
  });
  const inventory = await taking;
  const work = changes.filter(({ path }) => !options.exempt?.(path));
  const changed = await readChangedFiles(repository, base.commit, work, inventory);
  const own = changed.filter(isOwn);
  const written = changed.filter((file) => isOwn(file) || file.kind === "ignored" || isSnapshot(file.path));
  const talking = conversationsOf({ project, range, changed: own, settings, cacheDirectory: cache }, options);
  const planning = planFindings(repository, range, own);

  const [rot, uncommitted, ...found] = await Promise.all([
    measuring,
    range.isCheckedOut ? repository.changesSince(tip) : [],
    repository
      .linesAddedBy(`${base.commit}..${tip}`)
      .then((lines): Found => ({ findings: secretFindings(changed, lines) })),
    talking.then(({ sessions }) => conductFindings(tree, written, sessions)),
    talking.then(({ notChecked }): Found => ({ findings: [], notChecked })),
    planning,
    weakenedFindings(written),
    measuring.then((measured) => rotFindings(measured, new Set(changed.map(({ path }) => path)))),
    dependencyFindings(own),
    symbolFindings(own, cache),
    codeNotes(changed, inventory, { cache, env: options.env }).then((notes): Found => ({
      findings: notes("en"),
    })),
  ]);
  const findings = found
    .flatMap((each) => each.findings.map(withoutSecrets))
    .toSorted((a, b) => GRAVEST_FIRST.indexOf(a.severity) - GRAVEST_FIRST.indexOf(b.severity));
  const subject = { repository: project.repository, root, range, changed, settings };
  const { prove, env } = options;
  const proof = prove
    ? await (await import("./proof/prove-branch.js")).proveBranch(subject, { prove, env })
    : noProof();

  const huge = own.flatMap(({ path, change }) => (change.added + change.removed > MOST_LINES ? path : []));
  const facts = {
    base,
    head: {
      commit: tip,
      branch,
      commits: commits.length,
      uncommitted: uncommitted.some(({ path }) => !options.exempt?.(path)),
    },
    ...readingOrder(changed, findings, proof),
    findings,
    proof,
    conversations: (await talking).conversations,
    plans: (await planning).plans,
    notChecked: [
      ...found.flatMap(({ notChecked = [] }) => notChecked),
      ...(huge.length > 0 ? [`${few(huge)}, with over ${MOST_LINES} changed lines`] : []),
    ],
    rot,
  };
  const listed = new Set(facts.files.map(({ path }) => path));
  return {
    report: { ...conclude(facts), ...facts },
    diff: changed.flatMap(({ path, before, after }) =>
      listed.has(path) && (before ?? after) ? { before, after } : [],
    ),
  };
}

const noProof = (): ReviewProof => ({
  status: "not-run",
  requested: false,
  untested: [],
  notReached: [],
  notes: [],
  reason: "The tests were not run. `--prove` runs them.",
});

/** A program writes it, but it is what a test expects. */
const isSnapshot = (path: string): boolean => path.endsWith(".snap");

function withoutSecrets(finding: ReviewFinding): ReviewFinding {
  const clean = { ...finding };
  for (const key of ["message", "next", "before", "after"] as const) {
    const text = finding[key];
    if (text !== undefined) clean[key] = redactSecrets(text);
  }
  return clean;
}
