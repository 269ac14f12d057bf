import { approvalQuestion, destructiveQuestion, isRisky } from "@compass/commands";
import { gateCommands, observationCommands, type Build } from "@compass/contract-gates/internal";
import { unapproved } from "@compass/core/internal";
import { option, type Choice } from "@compass/flow/internal";
import { planSummary } from "../../brief/summary.js";
import type { RetryStepId } from "../declarations.js";
import { textOption } from "../menus.js";
import { approvedCommands } from "../open-build.js";
import { testCommandOf } from "../project-tests.js";
import { ask, go, pauseAt, type ContractRun, type Next, type StepContext, type Steps } from "../state.js";
import { redo } from "../redo.js";
import { AMEND } from "./amend.js";

/** Every command that the build's files name. */
const commandsOf = (build: Build): string[] => [
  ...(build.plan?.fullSteps ?? []).flatMap(({ command }) => command ?? []),
  ...gateCommands(build),
  ...(build.facets.includes("web") ? [] : observationCommands(build)),
];

/** The way to the question, if `step` would run a command that has not been approved. */
export async function toApproval(
  build: Build,
  data: ContractRun,
  context: StepContext,
  step: RetryStepId,
): Promise<Next | undefined> {
  const approved = approvedCommands(data, context);
  const tests = step === "preflight" || step === "observe" ? undefined : await testCommandOf(data, context);
  const pending = [...new Set([...commandsOf(build), ...(tests ? [tests] : [])])].filter(
    (command) => !approved.includes(command),
  );
  if (pending.length === 0) return undefined;
  const { root } = context.run;
  if ((await unapproved(pending, root)).length > 0) return go("commands", { pending, retry: step });
  // A person has approved each of them in this worktree, as for a gate.
  return approving(
    { ...data, pending, retry: step },
    context,
    pending.filter((each) => isRisky(each, root)),
  );
}

function approving(data: ContractRun, context: StepContext, held: string[]): Next {
  const commands = [
    ...approvedCommands(data, context),
    ...data.pending.filter((each) => !held.includes(each)),
  ];
  return go(held.length > 0 ? "destructive" : data.retry, {
    approved: { commands, seal: context.run.seal },
    pending: held,
    retry: data.retry,
  });
}

const edited = ({ retry }: ContractRun): Choice<Next> =>
  option("I have edited the plan", "Read them again", () => go(retry));

const WORDING = {
  heading: "Commands from the contract and the plan",
  noun: "command",
  when: " whenever a stage needs their evidence. One whose text changes is asked about again.",
  label: "Run them",
  description: "Now, and at later stages",
};

/** A quick run's one question about its plan. A flag that trusts the commands does not approve the plan. */
function withPlan(data: ContractRun, context: StepContext, build: Build): ReturnType<typeof ask> {
  const onward = (retry: RetryStepId) =>
    approvalQuestion(data.pending, context.run, WORDING, (risky) =>
      approving({ ...data, retry }, context, risky),
    );
  const { show, run } = onward("route");
  return ask({
    show: `${planSummary(build)}\n\n${show}`,
    question: "Build this plan, and run its commands?",
    options: {
      run: option("Build it", "The work begins, and these commands may run", (text, channel) =>
        (channel === "flag" ? onward("approve").run : run).next(text, channel),
      ),
      revise: textOption("Revise the plan", "Say what to change", "What should change?", (note) =>
        redo(data, context, "plan", [note]),
      ),
      amend: AMEND,
      pause: pauseAt("commands"),
    },
  });
}

export const commandSteps = {
  commands(data, context, { build }) {
    if (data.retry === "approve") return withPlan(data, context, build);
    const { run, ...question } = approvalQuestion(data.pending, context.run, WORDING, (risky) =>
      approving(data, context, risky),
    );
    return ask({
      ...question,
      options: {
        run,
        edited: edited(data),
        amend: AMEND,
        pause: pauseAt("commands"),
      },
    });
  },

  destructive(data, context) {
    // A run that was copied at this step has not had the first question here.
    if (data.approved?.seal !== context.run.seal) return go("commands");
    return ask({
      ...destructiveQuestion(data.pending, context.run),
      options: {
        pause: pauseAt("destructive"),
        run: option("Run them", "Now, and at later stages", () => approving(data, context, [])),
        edited: edited(data),
        amend: AMEND,
      },
    });
  },
} satisfies Steps;
