export * from "./index.js";
export { widenScenario } from "./execution/active.js";
export type { CheckCompiled } from "./execution/constraints/compiled.js";
export { uncompiledConstraints } from "./execution/constraints/document.js";
