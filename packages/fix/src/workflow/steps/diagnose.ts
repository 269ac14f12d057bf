import {
  bulletList,
  codeBlock,
  excerpt,
  inlineMarkdown,
  known,
  place,
  redactSecrets,
  truncate,
} from "@compass/core/internal";
import { option, textOption, type Evidence } from "@compass/flow/internal";
import * as z from "zod";
import { trace } from "../../trace/trace.js";
import { titleOf } from "../../wording.js";
import {
  draftHypotheses,
  hypothesisSchema,
  inventedEvidence,
  linesOf,
  showHypotheses,
} from "../hypotheses.js";
import { lessonEvidence, showLessons } from "../past-lessons.js";
import { writeRunFile } from "../plan-file.js";
import { ask, askText, CANCEL, go, think, type Fix, type FixStep } from "../state.js";

const TRACED_FILES = 6;
const REPORT_SHOWN = 6000;
const LINES_AROUND = 15;

const SCOPES = [
  { id: "ui", label: "UI or frontend", description: "Rendering, state, interaction, styles" },
  { id: "api", label: "API or backend", description: "Endpoints, services, the database, middleware" },
  {
    id: "config",
    label: "Config, build or CI",
    description: "Environment, build scripts, workflows, Docker",
  },
  { id: "unclear", label: "Unclear", description: "Trace through everything" },
] as const;

const reportShown = ({ report, title }: Fix): string =>
  truncate(redactSecrets(report ?? title), REPORT_SHOWN);

/** The report, and the code around each of `places`, with line numbers. */
export function codeEvidence(
  fix: Fix,
  root: string,
  places: readonly { file: string; line: number }[],
): Evidence[] {
  const excerpts = [...new Set(places.map(({ file }) => file))].map((name) => {
    const isNear = (line: number): boolean =>
      places.some((at) => at.file === name && Math.abs(at.line - line) <= LINES_AROUND);
    const lines = (linesOf(root, name) ?? []).flatMap((text, index) =>
      isNear(index + 1) ? `${index + 1}: ${truncate(text, 200)}` : [],
    );
    return { name, text: redactSecrets(lines.join("\n")) };
  });
  return [
    { name: "bug report", text: reportShown(fix) },
    ...(fix.hint ? [{ name: "the developer's hint", text: fix.hint }] : []),
    ...excerpts,
    ...lessonEvidence(fix.lessons),
  ];
}

export const tracedPlaces = (fix: Fix): { file: string; line: number; why: string }[] =>
  known(fix.trace).files.flatMap(({ path, evidence }) => evidence.map((each) => ({ file: path, ...each })));

export function showTrace(fix: Fix, heading: string): string {
  const { partialReason } = known(fix.trace);
  const found = bulletList(tracedPlaces(fix).map(({ file, line, why }) => `${place(file, line)} — ${why}`));
  const partial = partialReason ? `\n\nThe trace is partial: ${inlineMarkdown(partialReason)}` : "";
  return `## ${heading}\n${found || "Evidence: none. The trace returned no matches."}${partial}`;
}

export const diagnoseSteps = {
  report: () =>
    askText({
      question: "What is the bug? Describe it, or paste its error.",
      next: (report) => go("scope", { report, title: titleOf(report) }),
    }),

  scope(_, { run }) {
    if (run.quick) return go("trace");
    return ask({
      question: "Where does the bug seem to be?",
      recommended: "unclear",
      options: Object.fromEntries(
        SCOPES.map(({ id, ...shown }) => [id, { ...shown, next: () => go("trace", { scope: id }) }]),
      ),
    });
  },

  async trace({ report, title, hint = "", scope }, { run, env, recall, lessonTitles }) {
    run.progress("Tracing the report");
    const { files, partialReason } = await trace({
      root: run.root,
      report: `${report ?? title}\n${hint}`,
      scope,
      top: TRACED_FILES,
      env,
    });
    const lessons = (await recall?.(report ?? title)) ?? [];
    const found = { trace: { files, partialReason }, lessons };
    if (!run.quick) return go("hypotheses", found);
    await writeRunFile(run, "REPORT.txt", redactSecrets(report ?? title, env));
    const titles = lessons.length === 0 ? await lessonTitles?.(report ?? title) : undefined;
    return go("diagnose", { ...found, titles });
  },

  hypotheses(fix, { run }) {
    const { files } = known(fix.trace);
    return think({
      show: [
        `## The report\n${codeBlock(reportShown(fix))}`,
        showTrace(fix, "The trace"),
        ...showLessons(fix.lessons),
      ].join("\n\n"),
      question:
        "Give at least two hypotheses for the root cause of this bug, the likeliest first. Cite only lines that exist.",
      evidence: codeEvidence(fix, run.root, tracedPlaces(fix)),
      schema: z.object({ hypotheses: z.array(hypothesisSchema).min(2).max(5) }),
      draft: { hypotheses: draftHypotheses(files) },
      check: ({ hypotheses }) => inventedEvidence(run.root, hypotheses),
      next: ({ hypotheses }) => go("cause", { hypotheses }),
    });
  },

  cause({ hypotheses, lessons, trace: traced }) {
    const offered = hypotheses.map((cause, index) => {
      const [first] = cause.evidence;
      const description = first
        ? excerpt(`${first.file}:${first.line}, ${first.why}`, 120)
        : "Evidence: none";
      return [`h${index + 1}`, option(excerpt(cause.label, 120), description, () => go("plan", { cause }))];
    });
    return ask({
      show: [showHypotheses(hypotheses, traced?.files ?? []), ...showLessons(lessons)].join("\n\n"),
      question: "Which is the root cause?",
      recommended: "h1",
      options: {
        ...Object.fromEntries(offered),
        other: textOption("I have another theory", "Say it in a sentence", "What is the cause?", (label) =>
          label ? go("plan", { cause: { label, evidence: [], confidence: "medium" } }) : go("cause"),
        ),
        cancel: CANCEL,
      },
    });
  },
} satisfies Record<string, FixStep>;
