import { bulletList, describeError, detectTestCommand, inlineMarkdown, known } from "@compass/core/internal";
import type { Form } from "@compass/flow/internal";
import { parsePlan } from "../../plan/parse.js";
import { proposalSchema, writePlan, type Proposal } from "../../plan/write.js";
import { symptomOf } from "../../wording.js";
import { evidenceLines } from "../hypotheses.js";
import { writeRunFile } from "../plan-file.js";
import { go, think, type Fix, type FixStep } from "../state.js";
import { codeEvidence } from "./diagnose.js";

export const planSteps = {
  async plan(fix, { run, testCommand }) {
    const cause = known(fix.cause);
    const traced = fix.trace?.files ?? [];
    // A theory in the person's own words has no evidence, so the trace's best file stands in.
    const places =
      cause.evidence.length > 0
        ? cause.evidence
        : traced
            .slice(0, 1)
            .flatMap(({ path, evidence }) => evidence.map(({ line }) => ({ file: path, line })));
    const command = testCommand ?? (await detectTestCommand(run.root));
    const draft: Proposal = {
      rootCause: cause.label,
      patch: places
        .slice(0, 1)
        .map(({ file, line }) => ({ file, line, change: `Remove the cause of: ${fix.title}` })),
      verify: command ? [command] : [],
      manual: [],
    };
    return think({
      show: `## The root cause\n${inlineMarkdown(cause.label)}\n\n${bulletList(evidenceLines(cause, traced)) || "Evidence: none"}`,
      question:
        "Plan the smallest patch that removes the chosen cause, the file for its regression test, and commands that run that test.",
      evidence: [
        { name: "chosen cause", text: cause.label },
        ...codeEvidence(fix, run.root, places),
        ...(command ? [{ name: "test command", text: command }] : []),
      ],
      schema: proposalSchema,
      draft: draft.patch.length > 0 ? draft : undefined,
      form: formFor(draft),
      check: (proposal) => problemWith(planText(fix, proposal), run.root),
      async next(proposal) {
        await writeRunFile(run, "FIX-PLAN.md", planText(fix, proposal));
        return go("guard");
      },
    });
  },

  /** A plan that was already written becomes the run's own. */
  async import({ plan }, { run }) {
    await writeRunFile(run, "FIX-PLAN.md", known(plan).text);
    return go("guard");
  },
} satisfies Record<string, FixStep>;

export function planText({ title, report, cause, hypotheses, trace }: Fix, proposal: Proposal): string {
  const others = hypotheses.filter(({ label }) => label !== cause?.label);
  return writePlan(proposal, {
    title,
    symptom: symptomOf(report ?? title),
    evidence: evidenceLines(known(cause), trace?.files ?? []),
    rejected: others.map(
      ({ label, confidence, evidence }) =>
        `${label} — ${evidence.length > 0 ? `not chosen; ${confidence} confidence` : "no evidence"}`,
    ),
    partialReason: trace?.partialReason,
  });
}

export function problemWith(text: string, root: string): string | undefined {
  try {
    parsePlan(text, root);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

export function formFor({ rootCause, patch: [drafted], verify }: Proposal): Form<Proposal> {
  return {
    fields: [
      { label: "The root cause, in a sentence: why it fails, as its lesson will say", initial: rootCause },
      { label: "The files that may change, with commas between them", initial: drafted?.file },
      { label: "The change", initial: drafted?.change },
      { label: "A command that fails now and will pass once it is fixed", initial: verify[0] },
    ],
    answer: ([cause = "", files = "", change = "", command = ""]) => ({
      rootCause: cause,
      patch: files
        .split(/\s*,\s*/)
        .filter(Boolean)
        .map((file) => ({ file, line: file === drafted?.file ? drafted.line : undefined, change })),
      verify: command ? [command] : [],
      manual: [],
    }),
  };
}
