import { fixWorkflow, type FixServices } from "@compass/fix/internal";
import { driveRun } from "@compass/flow";
import type { Driver } from "../../flow/workflows.js";
import { projectSettings } from "../../project-settings.js";
import type { pastLessons } from "./past-lessons.js";

export const driveFix: Driver = async (workspace, id, options) => {
  const { root, repository } = workspace;
  const { testCommand, techStack } = await projectSettings(workspace, ["testCommand", "techStack"]);
  const recall = async (report: string): ReturnType<typeof pastLessons> =>
    (await import("./past-lessons.js")).pastLessons(root, report);
  let recalled: ReturnType<typeof recall> | undefined;
  const services: FixServices = {
    repository,
    testCommand,
    techStack,
    recall: async (report) => (await (recalled = recall(report))).lessons,
    lessonTitles: async (report) => (await (recalled ?? recall(report))).titles,
  };
  return driveRun(fixWorkflow, id, { ...options, services });
};
