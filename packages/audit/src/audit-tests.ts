import type { Repository } from "@compass/git";
import type { Changes } from "./base.js";
import type { TestFindings } from "./types.js";

const TESTS_UNCHECKED: TestFindings = { weakenedTests: null, unparsedTests: [] };

/** The tests that the work has weakened. */
export async function auditTests(
  repository: Repository | undefined,
  changes: Changes | undefined,
): Promise<TestFindings> {
  if (!repository || !changes) return TESTS_UNCHECKED;
  const { mayHoldTests, unreadTestsIn, weakenedTests } = await import("@compass/syntax/internal");
  const unreadTests = unreadTestsIn(changes.files);
  const unread = unreadTests.length > 0 && { unreadTests };
  const relevant = changes.files.filter(({ path, from = path }) => mayHoldTests(path) || mayHoldTests(from));
  if (relevant.every(({ status }) => status === "added"))
    return { weakenedTests: [], unparsedTests: [], ...unread };

  const foreign = await repository.markedGeneratedOrVendored(relevant.map(({ path }) => path));
  const own = relevant.filter(({ path }) => !foreign.has(path));
  const { weakened, unparsed } = await weakenedTests(await repository.versionsOf(changes.since, own));
  return { weakenedTests: weakened, unparsedTests: unparsed, ...unread };
}
