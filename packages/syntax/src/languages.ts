import { extensionOf, fileLanguage, isFixture, isTestPath, kindOf, withoutTestMark } from "@compass/project";
import type { FileLanguage } from "@compass/project";
import { c } from "./c/support.js";
import { csharp } from "./csharp/support.js";
import { go } from "./go/support.js";
import { java } from "./java/support.js";
import { javascript } from "./javascript/support.js";
import { kotlin } from "./kotlin/support.js";
import type { ImportSupport, LanguageSupport, TestLanguage } from "./language-support.js";
import { php } from "./php/support.js";
import { python } from "./python/support.js";
import { ruby } from "./ruby/support.js";
import { rust } from "./rust/support.js";
import { swift } from "./swift/support.js";

/** By the names that `@compass/project` gives to files. */
const SUPPORT = { javascript, python, go, rust, java, csharp, php, ruby, kotlin, swift, c, cpp: c };
const BY_NAME: Partial<Record<FileLanguage, LanguageSupport>> = SUPPORT;
type Supported = typeof SUPPORT;

/**
 * A language whose imports are read.
 * @open
 */
export type Language = {
  [Name in keyof Supported]: Supported[Name] extends { imports: object } ? Name : never;
}[keyof Supported];

export const IMPORT_SUPPORT: ImportSupport[] = Object.values(BY_NAME).flatMap(({ imports }) => imports ?? []);

/** The languages whose comments are read. */
export const COMMENT_SUPPORT = [...new Set(Object.values(BY_NAME))].flatMap(
  ({ imports, comments }) => imports ?? comments ?? [],
);

export const supportOf = (path: string): LanguageSupport => BY_NAME[fileLanguage(path) ?? "other"] ?? {};

/** Compilers do not resolve an import to `CART.TS`, so such a file is not in the graph. */
export const importSupportOf = (path: string): ImportSupport | undefined =>
  /[A-Z]/.test(extensionOf(path)) ? undefined : supportOf(path).imports;

export const readsComments = (path: string): boolean =>
  (importSupportOf(path) ?? supportOf(path).comments) !== undefined;

/** The language of a file whose imports are read. TypeScript, Vue and Svelte count as "javascript". */
export const languageOf = (path: string): Language | undefined =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it has `imports`, as `Language` asks
  importSupportOf(path) && (fileLanguage(path) as Language);

/** `unsupported` is source code whose public symbols cannot be read. Scripts have none to speak of. */
export function symbolSupport(path: string): "supported" | "unsupported" | "not-code" {
  const isScript = (fileLanguage(path) ?? "shell") === "shell" || /\.kts$|(?:^|\/)Package\.swift$/.test(path);
  return isScript ? "not-code" : supportOf(path).symbols ? "supported" : "unsupported";
}

/** How to read the file's tests, if it may hold any that are the project's own and are run. */
export function testLanguageOf(path: string): TestLanguage | undefined {
  const { tests } = supportOf(path);
  const holds = tests && (tests.holds?.(path) ?? isTestPath(path));
  return holds && !isFixture(path) && kindOf(path) !== "vendored" ? tests : undefined;
}

/** Whether `weakenedTests` would look at the file. */
export const mayHoldTests = (path: string): boolean => testLanguageOf(path) !== undefined;

/** Whether the file is named as a test, in a language whose tests are not read. */
export const holdsUnreadTests = (path: string): boolean =>
  withoutTestMark(path) !== path && !supportOf(path).tests && kindOf(path) === "test" && !isFixture(path);

/** The changed files in which a test could have been weakened unseen. */
export const unreadTestsIn = (changes: readonly { path: string; status: string }[]): string[] =>
  changes.flatMap(({ path, status }) => (status !== "added" && holdsUnreadTests(path) ? path : []));
