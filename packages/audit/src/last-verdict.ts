import { readStored, writeStored } from "@compass/core/internal";
import { VERDICT_FILE, type LastVerdict } from "@compass/core/state";
import type { AuditReport } from "./types.js";

export type { LastVerdict };

export const readLastVerdict = (root: string): Promise<LastVerdict | undefined> =>
  readStored(root, VERDICT_FILE);

/** Keeps the verdict for `compass status`. Whether it could: an audit also runs in a read-only checkout. */
export function keepVerdict(
  root: string,
  { verdict, topAction, conduct }: AuditReport,
  now: Date = new Date(),
): Promise<boolean> {
  const finding = conduct?.findings.find(({ severity }) => severity !== "note")?.message;
  return writeStored(root, VERDICT_FILE, {
    verdict,
    topAction,
    finding,
    at: now.toISOString(),
  }).then(
    () => true,
    () => false,
  );
}
