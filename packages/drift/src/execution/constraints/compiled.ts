// Sentences that the builtin reader leaves can be compiled into rules, which another package owns.
import type { FileVersions } from "@compass/git/internal";
import type { Breach } from "../types.js";
import { summaryOf, type Verdict } from "./verdict.js";

/** What the rules that were compiled from one sentence make of a diff. */
export interface CompiledResult {
  /** The file that holds them. */
  source: string;
  breaches: Breach[];
  /** Why finding no breach would not show that there is none. */
  doubt?: string;
}

/** For each constraint, given by the texts that a rule may have for it, a result if any rule does. */
export type CheckCompiled = (
  constraints: readonly (readonly string[])[],
  skeleton: string | null,
  diff: () => Promise<FileVersions[]>,
) => Promise<(CompiledResult | undefined)[]>;

export function compiledVerdict({ source, breaches, doubt }: CompiledResult): Verdict {
  if (breaches.length > 0)
    return { status: "violation", checkedBy: "rules", evidence: summaryOf(breaches), breaches };
  return doubt
    ? { status: "unchecked", reason: doubt }
    : { status: "complies", checkedBy: "rules", evidence: `No change breaks its rules in \`${source}\`.` };
}
