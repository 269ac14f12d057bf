import type { Check, Context, Finding, Verdict } from "@compass/contract-gates/internal";
import { codeBlock, CompassError, printable } from "@compass/core/internal";

export const describeFinding = ({ file, line, message, hint }: Finding): string =>
  printable(
    `${file}:${line}: ${message}${message.includes("\n") ? "\n" : ". "}${hint.replaceAll("`compass-gates ", "`compass gate ")}`,
  );

export const problemList = (problems: readonly string[]): string => codeBlock(problems.join("\n"));

/** Collects results: a box, which is a ticked line for the receipt, for each check that passed, and else a problem. */
export class Checks {
  readonly boxes: string[] = [];
  readonly problems: string[] = [];
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** What could not be checked is a problem too. */
  async attempt<T>(check: () => Promise<T>): Promise<T | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof CompassError)) throw error;
      this.problems.push(`${error.message} ${error.hint}`);
      return undefined;
    }
  }

  /** Runs a gate, and notes only its problems. */
  async require<Input>(gate: Check<Input>, input: NoInfer<Input>): Promise<Verdict | undefined> {
    const verdict = await this.attempt(async () => gate.check(input, this.#context));
    if (verdict?.status === "fail") this.problems.push(...verdict.findings.map(describeFinding));
    if (verdict?.status === "unchecked") this.problems.push(`${gate.name}: ${verdict.reason}`);
    return verdict;
  }

  /** Runs a gate, and adds a box if it applies and passes. */
  async gate<Input>(gate: Check<Input>, input: NoInfer<Input>): Promise<void> {
    const verdict = await this.require(gate, input);
    if (verdict?.status !== "pass") return;
    const { note, evidence = gate.evidence ?? "verified" } = verdict;
    this.boxes.push(`${gate.name} passed${note ? `, ${note}` : ""} (${evidence})`);
  }
}
