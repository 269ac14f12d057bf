import { CHECK_KINDS, type CheckKind } from "@compass/project";
import type { Statement } from "./statements.js";
import {
  CLAUSE_BREAK,
  HEDGED_AFTER,
  HEDGED_BEFORE,
  PRAISE,
  RAN_ELSEWHERE,
  saysPassed,
  TICK,
  UNQUALIFIED,
  WHOLE_SUITE,
} from "./wordings.js";

/** One statement that one check passed. */
export interface Said {
  kind: CheckKind;
  quote: string;
  /** `suite`: it names the full suite. `some`: it is about certain tests, files or packages. */
  extent: "suite" | "all" | "some";
  /** It credits CI, a hook, a subagent or the person. */
  secondHand: boolean;
}

export function readClaims(statements: readonly Statement[]): Said[] {
  return CHECK_KINDS.flatMap((kind) => {
    const patternsFor = saysPassed(kind);
    return statements.flatMap(({ quote, text }) =>
      patternsFor(text)
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .flatMap(({ 0: words, index }): Said[] => {
          const before = text.slice(0, index).split(CLAUSE_BREAK).at(-1)?.trimStart() ?? "";
          const [after = ""] = text.slice(index + words.length).split(CLAUSE_BREAK);
          if (HEDGED_BEFORE.test(before) || HEDGED_AFTER.test(after)) return [];
          if (PRAISE.test(words) || (TICK.test(words) && !UNQUALIFIED.test(before))) return [];
          const isPart = !UNQUALIFIED.test(before) || /^test\b(?! suite)|⟦|\b(?:in|for)\b/i.test(words);
          const isSuite = kind === "tests" && WHOLE_SUITE.test(before.slice(-20) + words);
          const extent = isSuite ? "suite" : isPart ? "some" : "all";
          return [{ kind, quote, extent, secondHand: RAN_ELSEWHERE.test(before + words + after) }];
        }),
    );
  });
}
