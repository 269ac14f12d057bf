// Times `compass trace` on Django's source against a bare Node. Exits 1 when a target is missed.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { COMPASS, measure, median, printRatio, SCALE, type Measurement } from "../measure.js";
import { sh, sourceOf } from "../published.js";

const MAX_PEAK_MB = 500;
const MAX_COLD_RATIO = 40;
/** The whole source distribution, and 2,400 of its Python files, the package's own first. */
const TREES = [{ most: Infinity, warmRatio: 10 }, ...(SCALE === 1 ? [{ most: 2400, warmRatio: 8 }] : [])];

/** A warm run gets a report that the cache has not met, so it still has its top candidates to parse. */
const REPORTS: [report: string, file: string][] = [
  ["slugify() leaves dashes and underscores at the end of a slug", "django/utils/text.py"],
  [
    "Paginator.get_page() raises EmptyPage when orphans is larger than the last page",
    "django/core/paginator.py",
  ],
  ["CsrfViewMiddleware rejects a trusted origin that has a port", "django/middleware/csrf.py"],
  [
    "makemigrations: the autodetector misses a renamed field with db_column",
    "django/db/migrations/autodetector.py",
  ],
  ["QuerySet.bulk_update() ignores batch_size on SQLite", "django/db/models/query.py"],
  [
    "FileBasedCache.has_key() fails when the file is culled meanwhile",
    "django/core/cache/backends/filebased.py",
  ],
  ["parse_duration() drops the sign of an ISO 8601 duration", "django/utils/dateparse.py"],
];

const ROUNDS = SCALE === 1 ? REPORTS.length : 1;

function traced(root: string, [report, file]: (typeof REPORTS)[number]): Measurement {
  const run = measure([...COMPASS, "trace", report, `--top=${10 * SCALE}`, "--json"], { cwd: root });
  // So that a quick failure is never timed.
  if (!run.stdout.includes(`${file}"`) || !run.stdout.includes('"partial": false'))
    throw new Error(`trace did not find ${file}: ${run.stdout.slice(0, 200)}`);
  return run;
}

function fill(root: string, most: number): void {
  const django = sourceOf({ registry: "sdist", name: "Django", version: "4.0" });
  for (let copy = 0; copy < SCALE; copy++)
    cpSync(django, join(root, copy === 0 ? "" : `copy${copy}`), { recursive: true });
  sh(root, "git", "init", "--quiet");
  const listed = sh(root, "git", "ls-files", "-z", "--others").split("\0");
  const kept = new Set(listed.filter((path) => path.endsWith(".py")).slice(0, most));
  for (const path of most === Infinity ? [] : listed) if (path && !kept.has(path)) rmSync(join(root, path));
  sh(root, "git", "add", "--all");
  const settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  sh(root, "git", ...settings, "commit", "--quiet", "--message", "Django 4.0");
  sh(root, "git", "clean", "--quiet", "--force", "-d");
}

for (const { most, warmRatio } of TREES) {
  const root = mkdtempSync(join(tmpdir(), "compass-trace-"));
  const runs: Record<"node" | "grep" | "cold" | "warm" | "small", Measurement[]> = {
    node: [],
    grep: [],
    cold: [],
    warm: [],
    small: [],
  };
  const small = mkdtempSync(join(tmpdir(), "compass-trace-"));
  try {
    fill(root, most);
    for (const [, file] of REPORTS) cpSync(join(root, file), join(small, file));
    sh(small, "git", "init", "--quiet");
    // They take turns, so that a busy minute on the machine falls on all of them.
    const bare = (): number => runs.node.push(measure([process.execPath, "-e", "0"]));
    for (const [round, report] of REPORTS.slice(0, ROUNDS).entries()) {
      rmSync(join(root, ".compass"), { recursive: true, force: true });
      bare();
      runs.cold.push(traced(root, REPORTS.at(round - 1) ?? report));
      bare();
      runs.warm.push(traced(root, report));
      rmSync(join(small, ".compass"), { recursive: true, force: true });
      runs.small.push(traced(small, report));
      const words = (report[0].match(/\w{5,}/g) ?? []).flatMap((word) => ["-e", word]);
      runs.grep.push(measure(["git", "grep", "--count", "--fixed-strings", ...words], { cwd: root }));
      bare();
    }
    const files = sh(root, "git", "ls-files").trim().split("\n").length;
    console.log(`Django 4.0, ${files} files; median of ${ROUNDS} rounds; load ${loadavg()[0]?.toFixed(1)}`);
  } finally {
    for (const folder of [root, small]) rmSync(folder, { recursive: true });
  }
  const node = median(runs.node);
  printRatio("node -e 0", node, node);
  printRatio("git grep for the report's words, with no ranking", median(runs.grep), node);
  printRatio(`trace of ${REPORTS.length} files, cold`, median(runs.small), node);
  printRatio("trace, cold", median(runs.cold), node, { ratio: MAX_COLD_RATIO, peakMb: MAX_PEAK_MB });
  printRatio("trace, warm", median(runs.warm), node, { ratio: warmRatio, peakMb: MAX_PEAK_MB });
}
