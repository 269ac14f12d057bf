import { excerpt, literal, place, plural } from "@compass/core/internal";
import { few } from "@compass/rot/internal";
import { groupBy, unreadTestsIn, weakenedTests } from "@compass/syntax/internal";
import type { ChangedFile } from "../changed-files.js";
import type { Found, ReviewFinding } from "../types.js";

const WORDS = { deleted: "was deleted", skipped: "is skipped", "assertions-removed": "lost assertions" };
const NAME_LENGTH = 160;

/** One finding for each file and way of weakening. */
export async function weakenedFindings(files: readonly ChangedFile[]): Promise<Found> {
  const { weakened, unparsed } = await weakenedTests(files);
  const groups = groupBy(weakened, ({ file, kind }) => `${kind} ${file}`);
  const findings = [...groups.values()].flatMap(([first, ...rest]): ReviewFinding[] => {
    if (!first) return [];
    const { kind, file, line, test } = first;
    const more = rest.length > 0 ? `, like ${plural(rest.length, "other")} in that file` : "";
    return [
      {
        type: "weakened-test",
        severity: "SUSPICIOUS",
        message: `The test ${literal(excerpt(test, NAME_LENGTH))} ${WORDS[kind]}${more}.`,
        next: `Make sure that the test at ${place(file, line)} was weakened on purpose.`,
        file,
        line,
        ...(kind === "deleted" && { atBase: true }),
        ...(rest.length > 0 && { related: rest.map((other) => ({ file, line: other.line })) }),
      },
    ];
  });
  const paths = unparsed.map(({ path }) => path);
  const unread = unreadTestsIn(files.map(({ change }) => change));
  return {
    findings,
    notChecked: [
      ...(paths.length > 0 ? [`The tests in ${few(paths)}, which cannot be parsed`] : []),
      ...(unread.length > 0
        ? [`Whether a test was weakened in ${few(unread)}, as tests in that language are not read`]
        : []),
    ],
  };
}
