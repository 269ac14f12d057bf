import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  FACETS,
  INTAKE,
  joinProgram,
  makeCurrent,
  newBuild,
  stateRoot,
  updateRow,
  writeIntake,
} from "@compass/contract-gates/internal";
import { codeSpan, inlineMarkdown, known, slugify } from "@compass/core/internal";
import { option, type Evidence } from "@compass/flow/internal";
import {
  draftIdeas,
  draftOutline,
  framingSchema,
  ideasSchema,
  outlineSchema,
} from "../../interview/ideas.js";
import { REASONS } from "../../interview/questions.js";
import { coverageOf, scanRepository } from "../../interview/scan.js";
import { notAPath, placeholderError } from "../../spec/text.js";
import { evidenceOf } from "../critique.js";
import { menuOf } from "../menus.js";
import { folderOf } from "../open-build.js";
import {
  ask,
  askMany,
  askText,
  go,
  pauseAt,
  think,
  type ContractRun,
  type ContractStepId,
  type Next,
  type StepContext,
  type Steps,
} from "../state.js";

export const LESSONS_OFFERED = 3;

/** Records what an answer settled in intake.md, and goes on. Only an interview has such a record. */
export async function recordAndGo(
  data: ContractRun,
  context: StepContext,
  lines: string[],
  to: ContractStepId,
  change?: Partial<ContractRun>,
): Promise<Next> {
  if (data.headless || context.run.quick) return go(to, change);
  const intake = [...data.intake, ...lines];
  await writeIntake(folderOf(data, context), intake);
  return go(to, { ...change, intake });
}

/** What a model is given at each step of the interview. */
export function interviewSoFar(data: ContractRun): Evidence[] {
  const { request, scan, facets, decisions, ladder, invariants } = data;
  return evidenceOf({
    request,
    repository: `Facets: ${facets.join(", ")}. ${coverageOf(known(scan))}`,
    answers: decisions.map(({ question, answer }) => `${question} ${answer}`).join("\n"),
    scope: ladder.map(({ disposition, item }) => `${disposition}: ${item}`).join("\n"),
    invariants: invariants.map(({ id, statement }) => `${id}: ${statement}`).join("\n"),
  });
}

function freeSlug(request: string, root: string): string {
  const wanted =
    slugify(request.replace(/[^\p{Script=Latin}\d'’]+/gu, " ")).replace(/[^a-z\d-]/g, "") || "build";
  for (let count = 1; ; count++) {
    const slug = count === 1 ? wanted : `${wanted}-${count}`;
    if (!existsSync(join(root, slug)) && !/^(?:index|current)$/.test(slug)) return slug;
  }
}

const FACET_DESCRIPTIONS = {
  web: "Pages that people use",
  pipeline: "Data that is read, changed and written",
  library: "Code that other code calls",
};

/** Phases 0 and 1: the scan, then why it is built and what success is. */
export const frameSteps = {
  request: () =>
    askText({
      question: "What is to be built?",
      check: notARequest,
      next: (request) => go("scan", { request }),
    }),

  async scan({ request, slug, facets, mockup }, { repository, env, run, trace }) {
    const scan = await scanRepository(repository, request, env);
    const traced = (run.quick && (await trace?.(request))) || [];
    if (traced.length > 0) scan.related = traced.filter((file) => !notAPath(file));
    return go("open", {
      scan,
      slug: slug ?? freeSlug(request, stateRoot(run.root)),
      facets: facets.length > 0 ? facets : mockup ? ["web"] : scan.facets,
    });
  },

  async open(data, context) {
    const { request, facets, program, scan } = data;
    const folder = { dir: folderOf(data, context), slug: known(data.slug) };
    const programHeader = program && (await joinProgram(stateRoot(context.run.root), folder.slug, program));
    if (!existsSync(folder.dir)) await newBuild(folder.slug, { cwd: context.run.root });
    await updateRow(folder, {
      goal: request,
      status: "draft",
      facets: facets.join("+"),
      touches: scan?.related,
    });
    await makeCurrent(folder);
    if (context.run.quick) return go("draft", { programHeader });
    return go(data.headless ? "outline" : "depth", { programHeader });
  },

  depth(data, context) {
    const coverage = coverageOf(known(data.scan));
    const choose = (depth: ContractRun["depth"]) => () =>
      recordAndGo(data, context, [INTAKE.mode(depth), INTAKE.coverage(coverage), INTAKE.phase(0)], "ideas", {
        depth,
      });
    return ask({
      show: `## ${codeSpan(known(data.slug))}, a ${data.facets.join(" + ")} build\n${inlineMarkdown(coverage)}.`,
      question: "How deep should the interview go?",
      recommended: "full",
      options: {
        full: option("Full", "Widen the scope first, then up to four questions", choose("FULL")),
        light: option("Light", "For a mechanical change: up to two questions", choose("LIGHT")),
        facets: option("It is another kind of build", "Change its facets", () => go("facets")),
        pause: pauseAt("depth"),
      },
    });
  },

  facets: ({ facets }) =>
    askMany({
      question: "What kind of build is it?",
      options: FACETS.map((id) => ({ id, label: id, description: FACET_DESCRIPTIONS[id] })),
      recommended: facets,
      check: (chosen) => (chosen.length === 0 ? "choose at least one" : undefined),
      next: (chosen) => go("depth", { facets: FACETS.filter((facet) => chosen.includes(facet)) }),
    }),

  ideas(data, context) {
    const isFull = data.depth === "FULL";
    const template = draftIdeas(data.request, data.facets, known(data.scan));
    const schema = isFull ? ideasSchema : framingSchema;
    return think({
      question: isFull
        ? "Prepare the menus for an interview about this build. Read the code that it concerns. Offer concrete possibilities that the person has not thought of, in this project's own terms. The draft is only a template."
        : "Prepare a short interview about this build. Read the code that it concerns. The draft is only a template.",
      evidence: interviewSoFar(data),
      schema,
      draft: isFull ? template : framingSchema.parse(template),
      async next(answer, channel) {
        const ideas = { ...template, ...answer };
        const lessons = isFull ? await context.recall?.(data.request) : [];
        const { goal, touches, traits, now } = ideas;
        return go("why", {
          ideas,
          goal,
          touches,
          traits,
          lessons: lessons?.slice(0, LESSONS_OFFERED).map(({ title, path }) => ({ title, path })) ?? [],
          ladder: now.map((item) => ({ disposition: "NOW", item })),
          byModel: channel !== "builtin",
        });
      },
    });
  },

  outline: (data, context) =>
    think({
      question:
        "Nobody can be interviewed. Outline this build from the request and the code, and add nothing to its scope.",
      evidence: interviewSoFar(data),
      schema: outlineSchema,
      draft: draftOutline(data.request, data.facets, known(data.scan)),
      async next(outline) {
        const lessons = (await context.recall?.(data.request)) ?? [];
        return go("sketch", {
          ...outline,
          critiqueTargets: lessons.slice(0, LESSONS_OFFERED).map(lessonText),
        });
      },
    }),

  why(data, context) {
    const question = "Why build this now?";
    const choose = (answer: string) => () =>
      recordAndGo(data, context, [INTAKE.question(question, answer)], "success", {
        decisions: [{ question, answer }],
      });
    const options = Object.entries(REASONS).map(
      ([id, each]) => [id, { ...each, next: choose(each.label) }] as const,
    );
    return ask({ question, options: Object.fromEntries(options) });
  },

  success(data, context) {
    const question = "This succeeded if…";
    const { anchors } = known(data.ideas);
    const take = (answer: string): Promise<Next> =>
      recordAndGo(data, context, [INTAKE.question(question, answer), INTAKE.phase(1)], "sketch", {
        success: answer,
        decisions: [...data.decisions, { question, answer }],
      });
    const show =
      "Tie it to something that has happened, such as: last week's support ticket would not have been filed.";
    return anchors.length === 0
      ? askText({ show, question, check: placeholderError, next: take })
      : ask({ question, options: menuOf(anchors, take) });
  },
} satisfies Steps;

export const lessonText = ({ title, path }: ContractRun["lessons"][number]): string =>
  `A past lesson is repeated: ${title} (${path})`;

/** A request may be long, and only its opening has to say something. */
export const notARequest = (text: string): string | undefined => placeholderError(text.slice(0, 200));
