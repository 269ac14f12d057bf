import { isRisky, reservedIfCopied, showCommands } from "@compass/commands";
import { bulletList, codeBlock, detectTestCommand, known, literal, place } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { testChange } from "@compass/prove";
import { weakenedTests } from "@compass/syntax";
import { changeOf } from "../change.js";
import { describeCheck, hasFailed, type Check } from "../checks.js";
import { patchOf } from "../patch.js";
import { proofOf } from "../proof.js";
import { ask, blocked, CANCEL, go, type Fix, type FixContext, type FixStep, type Next } from "../state.js";

/** The shell's "no such command", and pytest's "no tests". */
const foundNothingToRun = (command: string, exitCode: number | null): boolean =>
  exitCode === 127 || (exitCode === 5 && command.endsWith("pytest"));

const passedOrNone = ({ result }: Check): "passed" | "none" => (result === "no-tests" ? "none" : "passed");

export const testCommandOf = async ({ testCommand, run }: FixContext): Promise<string | undefined> =>
  testCommand ?? detectTestCommand(run.root);

const SKIP_TESTS = option("Skip them", "Commit without them", (): Next =>
  go("preview", { tests: "skipped" }),
);

async function runTests(command: string, fix: Fix, context: FixContext): Promise<Next> {
  const { commands, notes } = await testChange(await changeOf(fix, context, [command]));
  const check = known(commands[0]).after;
  if (!hasFailed(check)) return go("preview", { tests: passedOrNone(check), testsRun: { command, notes } });
  // A command that was only guessed may be wrong for this project.
  if (context.testCommand === undefined && foundNothingToRun(command, check.exitCode))
    return go("preview", { tests: "none" });
  const reason = `The project's tests fail: ${describeCheck(check)}.`;
  return blocked(`${reason} Nothing was committed.`, {
    show: codeBlock(check.output),
    resumeAt: "tests-failed",
    data: { failure: { reason, output: check.output } },
  });
}

export const reviewSteps = {
  async weakened(fix, context) {
    const { weakened, unparsed } = await weakenedTests((await patchOf(fix, context)).versions);
    const lines = [
      ...weakened.map(
        ({ file, line, test, evidence }) => `${place(file, line)} ${literal(test)}: ${evidence}`,
      ),
      ...unparsed.map(({ path, line, reason }) => `${place(path, line)} could not be checked: ${reason}`),
    ];
    if (lines.length === 0) return go("unverified");
    return ask({
      show: `## Tests that check less than they did\n${bulletList(lines)}`,
      question: "The patch weakens a test, which can make it pass with no fix. Accept it?",
      options: {
        reject: option("No", "Count the attempt as failed", () =>
          go("failed", { failure: { reason: "The patch weakens a test.", output: lines.join("\n") } }),
        ),
        accept: option("Yes", "Those tests were wrong, or are meant to go", () =>
          go("unverified", { weakened: lines }),
        ),
        cancel: CANCEL,
      },
    });
  },

  unverified(fix, { repository }) {
    if (proofOf(fix) !== "unverified" || !repository || fix.noCommit) return go("tests");
    return ask({
      show: bulletList(known(fix.plan).manual.map((step) => `Left for a person to check: ${step}`)),
      question: "The fix is unverified: no command has checked it. Commit it anyway?",
      options: {
        verify: option("Verify it now", "Back to the verify commands", () => go("commands")),
        commit: option("Commit anyway", "The commit will say that it is unverified", () => go("tests")),
        cancel: CANCEL,
      },
    });
  },

  async tests(fix, context) {
    const command = await testCommandOf(context);
    if (command === undefined) return go("preview", { tests: "none" });
    const ran = fix.green.find((check) => check.command === command);
    if (ran) return go("preview", { tests: passedOrNone(ran) });
    const run = (): Next | Promise<Next> =>
      isRisky(command, context.run.root)
        ? go("destructive-tests", { testsSeal: context.run.seal })
        : runTests(command, fix, context);
    if (fix.agreed?.seal === context.run.seal && fix.agreed.tests === command) return run();
    return ask({
      show: showCommands([command], context.run.root),
      question: "Run the project's tests too?",
      recommended: "run",
      reserved: await reservedIfCopied([command], context.run),
      options: {
        run: option("Run them", "To see that nothing else broke", run),
        skip: SKIP_TESTS,
      },
    });
  },

  async "destructive-tests"(fix, context) {
    const command = await testCommandOf(context);
    if (command === undefined || (context.run.copied && fix.testsSeal !== context.run.seal))
      return go("tests");
    return ask({
      show: showCommands([command], context.run.root),
      question: "Run it, although it looks destructive?",
      options: {
        skip: SKIP_TESTS,
        run: option("Run it", "Once", () => runTests(command, fix, context)),
      },
    });
  },

  "tests-failed": ({ failure }) =>
    ask({
      show: codeBlock(known(failure).output ?? ""),
      question: "The project's tests failed after the patch. What now?",
      options: {
        recheck: option("Check again", "I have mended it", () => go("green")),
        retry: option("The patch broke them", "Count the attempt as failed", () => go("failed")),
        commit: option("They failed before it too", "Go on; the commit will say so", () =>
          go("preview", { tests: "failed" }),
        ),
        cancel: CANCEL,
      },
    }),
} satisfies Record<string, FixStep>;
