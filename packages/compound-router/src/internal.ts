export * from "./index.js";
export type { Presets } from "./workflow/presets.js";
export { justFinishedFix } from "./input/finished-fix.js";
