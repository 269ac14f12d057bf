// `@compass/conduct/rules`: reading a project's rules, checking a diff by them, and compiling more.
export * from "./guard.js";
export { isInstructionFile, readInstructions } from "./files/instructions.js";
export { readAcceptedRules, readProjectRules } from "./files/project-rules.js";
export { judgeConversation } from "./judge/judge.js";
export { checkChanges } from "./check-changes.js";
export { canShowInDiff } from "./judge/diff.js";
export type { ProjectRules } from "./types.js";
export { lessonChecks } from "./compile/lesson-checks.js";
export { compileWorkflow, newCompile } from "./compile/workflow.js";
export { replayRules, type PastConversation, type Replay } from "./replay.js";
