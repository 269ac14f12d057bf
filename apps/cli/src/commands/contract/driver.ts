import { contractWorkflow, type ContractServices, type Lesson } from "@compass/contract/internal";
import { findBuilds, readStanding } from "@compass/contract-gates";
import { driveRun } from "@compass/flow";
import type { Driver } from "../../flow/workflows.js";
import { projectSettings } from "../../project-settings.js";
import { inRepository } from "../../project.js";
import { openPage } from "./open-page.js";

const SOURCES_SUGGESTED = 3;
/** Enter accepts the suggestion, so a file must score this share of the best to be in it. */
const NEAR_THE_BEST = 0.6;

async function recallLessons(cwd: string, query: string): Promise<Lesson[]> {
  const { recall } = await import("@compass/compound-router");
  const { findLessonPlaces } = await import("../../lesson-places.js");
  const { root, vault, memory } = await findLessonPlaces({ cwd });
  return (await recall({ query, root, vault, memory })).lessons;
}

async function tracedFiles(root: string, report: string): Promise<string[]> {
  const { trace } = await import("@compass/fix");
  const files = (await trace({ root, report })).files.filter(({ layer }) => layer !== "docs");
  const sources = files.filter(({ layer }) => layer !== "test");
  const likely = sources.filter(({ score }) => score >= (sources[0]?.score ?? 0) * NEAR_THE_BEST);
  const test = files.find(({ layer }) => layer === "test");
  return [...likely.slice(0, SOURCES_SUGGESTED), ...(test ? [test] : [])].map(({ path }) => path);
}

export const driveContract: Driver = async (workspace, id, options) => {
  const { root, repository } = inRepository(workspace);
  const services: ContractServices = {
    repository,
    testCommand: (await projectSettings(workspace, ["testCommand"])).testCommand,
    recall: (query) => recallLessons(root, query),
    trace: (request) => tracedFiles(root, request),
    tokensSince: async (time) =>
      (await import("@compass/transcript/internal")).tokensSince(time, { root, cwd: root }),
    open: openPage,
  };
  const view = await driveRun(contractWorkflow, id, { ...options, services });
  const build = findBuilds(root).find(({ slug }) => slug === view.facts.build);
  return { ...view, facts: { ...view.facts, lock: build ? (await readStanding(build.dir)).lock : null } };
};
