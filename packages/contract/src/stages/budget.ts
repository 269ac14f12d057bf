import { budgetSpent, minutesAllowed, type Build } from "@compass/contract-gates/internal";

const TOKENS = /(\d[\d,_]*(?:\.\d+)?) ?(k|m|thousand|million)? ?tokens?\b/i;
const SCALES: Partial<Record<string, number>> = { k: 1e3, t: 1e3, m: 1e6 };
/** The share of its budget from which a run says that it is running out. */
const WARNING = 0.8;

/** As in `500k tokens`. */
export function tokenBudget({ contract }: Build): number | undefined {
  const [, amount, unit = ""] = TOKENS.exec(contract?.header("budget")?.value ?? "") ?? [];
  return amount
    ? Number(amount.replace(/[,_]/g, "")) * (SCALES[unit.charAt(0).toLowerCase()] ?? 1)
    : undefined;
}

/** Whether the build has spent its time or its tokens, and what to say of that. `used` is its tokens so far. */
export function budgetOf(build: Build, used: number | undefined): { isSpent: boolean; notice?: string } {
  const ceiling = tokenBudget(build);
  const time = budgetSpent(build, new Date()) ?? 0;
  const tokens = ceiling === undefined || used === undefined ? 0 : used / Math.max(ceiling, 1);
  const share = Math.max(time, tokens);
  const what = tokens > time ? `its budget of ${ceiling} tokens` : "its budget";
  if (share >= 1) return { isSpent: true, notice: `The run has spent ${what}.` };
  if (share >= WARNING)
    return { isSpent: false, notice: `The run has used ${Math.floor(share * 100)}% of ${what}.` };
  if (ceiling === undefined && build.contract?.filledHeader("budget") && minutesAllowed(build) === undefined)
    return {
      isSpent: false,
      notice: 'The budget is not measured: write it like "4 hours" or "500k tokens".',
    };
  const isUnmeasured = ceiling !== undefined && used === undefined;
  return {
    isSpent: false,
    notice: isUnmeasured ? "The token budget is not measured: no transcript gives the usage." : undefined,
  };
}
