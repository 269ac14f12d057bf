import { isDeepStrictEqual } from "node:util";
import { approvalQuestion, reservedIfCopied } from "@compass/commands";
import { codeSpan, excerpt, inlineMarkdown, known, relativeInside } from "@compass/core/internal";
import { option, textOption, type Channel, type Form } from "@compass/flow/internal";
import { heading, joinBlocks } from "@compass/markdown";
import * as z from "zod";
import { proposalSchema } from "../../plan/write.js";
import { summaryOf, symptomOf, TITLE_LENGTH, titleOf, UNSTATED_CAUSE } from "../../wording.js";
import { draftPatch } from "../draft-patch.js";
import { draftHypotheses, hypothesisSchema, inventedEvidence } from "../hypotheses.js";
import { showLessons } from "../past-lessons.js";
import { planPath, readPlanFile, writeRunFile } from "../plan-file.js";
import { ask, CANCEL, go, think, type Fix, type FixContext, type FixStep, type Next } from "../state.js";
import { retrace } from "./approve.js";
import { decide } from "./commands.js";
import { codeEvidence, showTrace, tracedPlaces } from "./diagnose.js";
import { formFor, planText, problemWith } from "./plan.js";
import { freeBranch } from "./prepare.js";
import { testCommandOf } from "./review.js";

const diagnosisSchema = proposalSchema.extend({
  hypotheses: z.array(hypothesisSchema).min(2).max(5).describe("The one that the plan mends comes first."),
  summary: z
    .string()
    .trim()
    .min(1)
    .describe(`The commit's subject, with no prefix: what the patch does, in ${TITLE_LENGTH} characters.`),
  lessons: z.array(z.string()).default([]).describe("Paths of the listed past lessons that bear on the bug."),
});

type Diagnosis = z.infer<typeof diagnosisSchema>;

async function draftOf(fix: Fix, context: FixContext): Promise<Diagnosis> {
  const { files } = known(fix.trace);
  const hypotheses = draftHypotheses(files.filter(({ layer }) => layer !== "test"));
  const command = await testCommandOf(context);
  return {
    rootCause: UNSTATED_CAUSE,
    patch: await draftPatch(fix, context),
    verify: command ? [command] : [],
    manual: [],
    hypotheses,
    summary: fix.title,
    lessons: [],
  };
}

/** A person gives only the cause, unless the draft lacks a file or a command, or they have turned it down. */
function formOf({ report, title, hint }: Fix, draft: Diagnosis): Form<Diagnosis> {
  const whole = formFor(draft);
  const isShort = hint === undefined && draft.patch.length > 0 && draft.verify.length > 0;
  const cause = { label: "Why does it fail? One sentence, or Enter if you do not know yet" };
  return {
    fields: isShort ? [cause] : whole.fields.with(0, cause),
    answer([said = "", ...rest]) {
      const rootCause = said || draft.rootCause;
      const plan = isShort ? { ...draft, rootCause } : { ...draft, ...whole.answer([rootCause, ...rest]) };
      const [likeliest] = draft.hypotheses;
      const isTraced = likeliest?.evidence.some(({ file }) => plan.patch.some((each) => each.file === file));
      const own = { label: rootCause, evidence: [], confidence: "medium" as const };
      return {
        ...plan,
        hypotheses: isTraced ? draft.hypotheses : [own, ...draft.hypotheses],
        summary: said ? summaryOf(report ?? title, said) : title,
      };
    },
  };
}

function diagnosed(fix: Fix, { hypotheses, summary, lessons }: Diagnosis): Fix {
  const chosen = (fix.titles ?? []).filter(({ path }) => lessons.includes(path));
  return {
    ...fix,
    title: titleOf(summary.replace(/^fix(?:\(.*?\))?: /i, "")),
    hypotheses,
    cause: hypotheses[0],
    lessons: [...fix.lessons, ...chosen],
    titles: undefined,
  };
}

function unlistedLesson({ titles = [], lessons }: Fix, { lessons: chosen }: Diagnosis): string | undefined {
  const unlisted = chosen.find((path) => ![...titles, ...lessons].some((each) => each.path === path));
  return unlisted && `It names the lesson ${unlisted}, which is not among those listed.`;
}

export const quickSteps = {
  /** The hypotheses and the plan, in one answer. */
  async diagnose(fix, context) {
    const { run } = context;
    const draft = await draftOf(fix, context);
    const titles = (fix.titles ?? []).map(
      ({ place, path, title }) => `${place} ${path}: ${excerpt(title, 100)}`,
    );
    const report = `${relativeInside(run.root, run.directory)}/REPORT.txt`;
    const notes = {
      "the developer's hint": fix.hint,
      "test command": draft.verify[0],
      "titles of past lessons": titles.join("\n"),
    };
    const evidence = Object.entries(notes).flatMap(([name, text]) => (text ? { name, text } : []));
    return think({
      show: joinBlocks(
        `## The bug\n${inlineMarkdown(symptomOf(fix.report ?? fix.title))}`,
        `The whole report: ${codeSpan(report)}`,
        showTrace(fix, "Where the report points"),
        ...showLessons(fix.lessons),
      ),
      question:
        "Give at least two hypotheses for the root cause of this bug, citing only lines that exist. Plan the smallest patch for the likeliest, the file for its regression test, and commands that run that test.",
      evidence,
      excerpts: codeEvidence({ ...fix, hint: undefined }, run.root, tracedPlaces(fix)),
      schema: diagnosisSchema,
      draft: draft.patch.length > 0 ? draft : undefined,
      form: formOf(fix, draft),
      check: (answer) =>
        inventedEvidence(run.root, answer.hypotheses) ??
        unlistedLesson(fix, answer) ??
        problemWith(planText(diagnosed(fix, answer), answer), run.root),
      async next(answer, channel) {
        // The draft's other guesses were weighed by nobody, so the plan does not call them rejected.
        const guesses = new Set(draft.hypotheses.map(({ label }) => label));
        const hypotheses = answer.hypotheses.filter(({ label }, at) => at === 0 || !guesses.has(label));
        const next = {
          ...diagnosed(fix, { ...answer, hypotheses }),
          isDrafted: isDeepStrictEqual(answer.patch, draft.patch),
        };
        // A judge has seen only the titles of the lessons that it chose, so it is asked again with their text.
        if (channel === "judge" && next.lessons.length > fix.lessons.length)
          return go("diagnose", { lessons: next.lessons, titles: undefined });
        await writeRunFile(run, "FIX-PLAN.md", planText(next, answer));
        return go("guard", next);
      },
    });
  },

  /** The cause, the plan, the commands and the branch, in one question. */
  async "go-ahead"(fix, context) {
    const { run, repository } = context;
    const plan = known(fix.plan);
    if ((await readPlanFile(run)).text !== plan.text) return go("guard");
    const tests = await testCommandOf(context);
    const commands = [...new Set([...plan.commands, ...(tests === undefined ? [] : [tests])])];
    const wording = {
      heading: "Commands that will check it",
      noun: "command",
      when: " and in a temporary copy of it.",
      label: "Fix it",
      description: "You see the change before it is committed",
    };
    const approval = approvalQuestion(commands, run, wording, (risky) => risky);
    const isForeign = (await reservedIfCopied(commands, run)) !== undefined;
    const agree =
      (stay: boolean) =>
      async (text: string, channel: Channel): Promise<Next> => {
        // Commands that came with a clone need a yes of their own.
        if (isForeign) return go("own-edits", { agreed: { stay, seal: run.seal } });
        const risky = await approval.run.next(text, channel);
        const [harmless, undecided] = [false, true].map((isRisky) =>
          plan.commands.filter((command) => risky.includes(command) === isRisky),
        );
        const next = decide(fix, context, known(harmless), undecided, "destructive");
        return { ...next, data: { ...next.data, agreed: { stay, tests, seal: run.seal } } };
      };
    const here = repository && ((await repository.branch()) ?? "a detached HEAD");
    const label = repository ? "Fix it on a new branch" : "Fix it";
    const branch = repository ? `${await freeBranch(repository, fix.title)}, from ${here}. ` : "";

    return ask({
      show: joinBlocks(
        heading(1, `Fix: ${fix.title}`),
        `## The cause\n${plan.rootCause}`,
        ...showLessons(fix.lessons),
        `## The files that may change\n${plan.patch}`,
        commands.length > 0 && approval.show,
        ...plan.manual.map((step) => inlineMarkdown(`Left for you to check: ${step}`)),
      ),
      question: commands.length > 0 ? "Fix it this way, and run these commands?" : "Fix it this way?",
      editable: [planPath(run)],
      recommended: "fix",
      options: {
        fix: option(label, `${branch}${approval.run.description}`, agree(false)),
        stay: here !== undefined && option(`Fix it on ${here}`, "The same, with no new branch", agree(true)),
        revise: textOption(
          "Change the plan",
          "The cause, the files or the commands",
          "What is wrong with it? Enter to edit the plan's file yourself",
          (hint) => (hint ? retrace(fix, run, hint) : go("adjust")),
        ),
        cancel: CANCEL,
      },
    });
  },
} satisfies Record<string, FixStep>;
