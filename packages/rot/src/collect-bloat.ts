import { isCode, isTestPath } from "@compass/project";
import type { Unparsed } from "@compass/syntax/internal";
import { blindSpot } from "./blind-spots.js";
import { countsInherited } from "./budget.js";
import { countLines } from "./files/inspect.js";
import type { Scope } from "./scope.js";
import type { Work } from "./subject.js";
import type { BloatMeasure, Unavailable } from "./types.js";
import { unavailable } from "./unavailable.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The lines that the work must add before a file's length is its doing. */
const GROWTH = { wasLong: 100, wasShort: 50 };

interface LongFile {
  path: string;
  lines: number;
  modified: Date;
}

export async function collectBloat(
  scope: Scope,
  minLines: number,
  days: number,
): Promise<BloatMeasure | Unavailable> {
  const { inventory, work } = scope;
  const sources = inventory.candidates.filter(isCode);
  if (sources.length === 0) return unavailable("no-source", "there is no source code");
  const whole = !work || countsInherited("read", scope, sources);

  const long: LongFile[] = [];
  const unparsed: Unparsed[] = [];
  // Git is asked only about those that would be reported.
  const suspects = sources.filter((path) => {
    const file = (whole || work.changed.has(path)) && inventory.inspect(path);
    return file && (file.status === "unreadable" || (file.status === "source" && file.lines >= minLines));
  });
  for (const path of await inventory.counted(suspects)) {
    const file = inventory.inspect(path);
    if (file.status === "unreadable") unparsed.push({ path, reason: file.reason });
    if (file.status === "source") long.push({ path, lines: file.lines, modified: file.modified });
  }
  long.sort((a, b) => b.lines - a.lines);

  const files = work
    ? await grown(
        // Tests belong with the other tests of their subject, however many those are.
        long.filter(({ path }) => work.changed.has(path) && !isTestPath(path)),
        work,
        minLines,
      )
    : await recentlyChanged(long, scope, days);
  const blind = files.length === 0 && (await blindSpot(scope, sources, unparsed));
  if (blind) return blind;
  const others = long.length - files.length;
  return work
    ? { files, inherited: whole ? others : null, unparsed }
    : { files, inherited: 0, window: { days, older: others }, unparsed };
}

/** The one that grew most comes first. */
async function grown(long: LongFile[], work: Work, minLines: number): Promise<BloatMeasure["files"]> {
  const files = await Promise.all(
    long.map(async ({ path, lines }) => ({
      path,
      lines,
      before: countLines((await work.textBefore(path)) ?? ""),
    })),
  );
  return files
    .filter(({ lines, before }) => lines - before >= (before >= minLines ? GROWTH.wasLong : GROWTH.wasShort))
    .toSorted((a, b) => b.lines - b.before - (a.lines - a.before));
}

async function recentlyChanged(long: LongFile[], scope: Scope, days: number): Promise<BloatMeasure["files"]> {
  if (long.length === 0) return [];
  const since = new Date(scope.now.getTime() - days * DAY_MS);
  // A clone gives every file today's time, so the file system is believed only where there is no history.
  const [committed, uncommitted] = await Promise.all([
    scope.repository?.committedSince(since),
    scope.uncommitted(),
  ]);
  const recent = committed && new Set([...committed, ...uncommitted.map(({ path }) => path)]);
  return long
    .filter(({ path, modified }) => (recent ? recent.has(path) : modified >= since))
    .map(({ path, lines }) => ({ path, lines }));
}
