export * from "./index.js";
export {
  COMMENT_SUPPORT,
  holdsUnreadTests,
  IMPORT_SUPPORT,
  importSupportOf,
  readsComments,
  unreadTestsIn,
} from "./languages.js";
export { bagOf, without } from "./tests/words.js";
export { groupBy } from "./group-by.js";
export { changedExpectations } from "./tests/expectations/changed-expectations.js";
export type { ChangedExpectation, Unresolved } from "./types.js";
export { addsCheck } from "./tests/added-checks.js";
export { withNewTests } from "./tests/inline-tests.js";
export { PARSER_FAILED } from "./sources.js";
export { linksOf, packageKey, segmentsOf, type Link } from "./links.js";
export { alteredSymbols } from "./symbols/altered-symbols.js";
export { copiedCode, type Block } from "./waste/copied-code.js";
export { unusedCode } from "./waste/unused-code.js";
export { codeKey } from "./code-key.js";
export type { Statement } from "./functions.js";
export { statementsOf } from "./statements.js";
export { lineFinder } from "./lines.js";
export { unresolvedIn } from "./cycles.js";
