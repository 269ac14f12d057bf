import { literal } from "@compass/core/internal";
import { definitionOf, few, namesIn, type RotReport } from "@compass/rot/internal";
import { unseenCode } from "../../report/considered.js";
import { en } from "../../report/messages/en.js";
import type { Found, ReviewFinding } from "../types.js";

/** The signals that a branch answers for. Uncommitted work and old test results are its reader's. */
export const BRANCH_SIGNALS = ["lint", "bloat", "todos", "cycles", "architecture"] as const;
/** With these there was nothing to check. */
const NO_GAP = new Set(["not-requested", "no-linter", "no-source"]);
const MOST_OF_A_SIGNAL = 5;

export function rotFindings(rot: RotReport, changed: ReadonlySet<string>): Found {
  const { signals } = rot;
  const findings: ReviewFinding[] = [];
  const notChecked = unseenCode(rot, en);
  const unparsed = new Set<string>();
  for (const type of namesIn(signals)) {
    const [signal, definition] = [signals[type], definitionOf(type)];
    if ("unparsed" in signal)
      for (const { path } of signal.unparsed ?? []) if (changed.has(path)) unparsed.add(path);
    if (signal.severity === "UNAVAILABLE") {
      if (!NO_GAP.has(signal.code)) notChecked.push(`${definition.label}: ${signal.reason}`);
      continue;
    }
    notChecked.push(...(definition.notes?.(signal) ?? []));
    const severity = signal.severity === "SAFE" ? "note" : signal.severity;
    const results = (definition.findings?.(signal, "warning") ?? []).toSorted(
      (a, b) => Number(b.level === "error") - Number(a.level === "error"),
    );
    const { remedy } = definition.words(signal, (english) => english);
    const shown = results.slice(0, MOST_OF_A_SIGNAL);
    for (const [at, { rule, path, line, message, related = [] }] of shown.entries()) {
      const rest = at === shown.length - 1 ? results.slice(shown.length) : [];
      const said = {
        lint: `${literal(rule.replace("lint/", ""))}: ${literal(message)}`,
        todos: `The branch leaves ${literal(message)}.`,
      }[type as string];
      findings.push({
        type,
        severity,
        message: (said ?? message) + (rest.length > 0 ? ` There are ${rest.length} more.` : ""),
        ...(at === 0 && severity !== "note" && { next: remedy }),
        file: path,
        line,
        ...(related.length + rest.length > 0 && {
          related: [...related, ...rest].map((other) => ({ file: other.path, line: other.line })),
        }),
      });
    }
  }
  if (unparsed.size > 0) notChecked.push(`The imports of ${few([...unparsed])}, which cannot be parsed`);
  return { findings, notChecked };
}
