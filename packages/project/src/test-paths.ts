import { fileNames, isCode } from "./languages.js";
import { extensionOf, folderOf, nameOf } from "./paths.js";

const TEST_FOLDERS = [
  /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|__(?:tests?|mocks|fixtures|snapshots)__)\//i,
  /(?:^|\/)(?:unit|integration|functional|acceptance|e2e)[-_]?tests?\//i,
  /(?:^|\/)test[-_]?(?:utils?|helpers?|support|fixtures|suite)\//i,
  // Gradle's source sets, Cucumber's glue and the test projects of .NET and Xcode.
  /(?:^|\/)(?:src\/[a-z]+Test|features\/(?:step_definitions|support))\/|\w(?:\.?Tests|\.(?:[A-Z][a-z]+)?Test|\.Specs)\//,
];

/** What Maven and Gradle ship, even a package named `spec` or a class named `AbTest`. */
const SHIPPED = /(?:^|\/)src\/main\/(?:java|kotlin|scala|groovy)\//;

const stemOf = (path: string): string => nameOf(path).slice(0, -extensionOf(path).length);

/** Input for tests, which may look like anything: a test, a manifest, a whole project. */
export const isFixture = (path: string): boolean => /(?:^|\/)(?:testdata|fixtures|__fixtures__)\//.test(path);

/** It times or shows the code. Nothing is meant to call it, and no test to check it. */
export const isBenchmarkOrExample = (path: string): boolean =>
  /(?:^|\/)(?:bench(?:es|marks?)?|asv_bench)\/|[._](?:bench(?:mark)?|examples?)\.\w+$/.test(path);

/** `src/cart.ts` for `src/cart.test.ts`. A name with no mark of a test comes back as it is. */
export function withoutTestMark(path: string): string {
  const mark = fileNames(path)?.testMark;
  return mark ? folderOf(path) + stemOf(path).replace(mark, "") + extensionOf(path) : path;
}

/** Whether the name alone says that the file is a test or supports tests. */
export function hasTestName(path: string): boolean {
  const names = fileNames(path);
  if (!names) return false;
  const stem = stemOf(path);
  return [names.testMark, names.testSupport, /\.(?:test|spec)$/].some((pattern) => pattern?.test(stem));
}

let last = { folder: "", isShipped: false, holdsTests: false };

/** Files are mostly asked about in order, so the last folder's answer is kept. */
function folderFacts(folder: string): typeof last {
  if (last.folder === folder) return last;
  const shipped = SHIPPED.exec(folder);
  const above = shipped ? folder.slice(0, shipped.index + 1) : folder;
  return (last = {
    folder,
    isShipped: shipped !== null,
    holdsTests: TEST_FOLDERS.some((pattern) => pattern.test(above)),
  });
}

/** Whether the file is a test, or is there to support tests. `path` is from the repository's root, with `/`. */
export function isTestPath(path: string): boolean {
  const { isShipped, holdsTests } = folderFacts(folderOf(path));
  if (holdsTests) return true;
  // Data in `fixtures/` may ship, as Django's does.
  return !isShipped && (hasTestName(path) || (isFixture(path) && isCode(path)));
}
