import { fileLanguage, folderOf, isTestPath, nameOf, withoutTestMark } from "@compass/project";

/** Something that the files of a folder tend to do in one way. */
export interface Habit {
  /** Whether peers are a folder's own files, or those of the nearest folder that holds enough at any depth. */
  peers: "same-folder" | "nearest";
  /** The ways that a file fits: several when its name is ambiguous, none when the habit does not apply. */
  waysOf(path: string): string[];
  describe(expected: string): string;
}

const NAME_STYLES = {
  "kebab-case": /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/,
  snake_case: /^[a-z][a-z\d]*(?:_[a-z\d]+)*$/,
  // One style: a file is named after its class or its function, and folders hold both.
  "camelCase or PascalCase": /^(?=.*[a-z])[a-zA-Z][a-zA-Z\d]*$/,
};

/** Names that a language or a framework dictates. Those of one small word, like `index` or `mod`, fit every style anyway. */
const FIXED_NAME =
  /^(?:(?:package|module)-info|App|setupTests|not-found|global-error|(?:opengraph|twitter)-image|use[A-Z]\w*)$/;
const FIXED_SUFFIX = /\.(?:config|d)\.\w+$/;

const TEST_SUFFIX = /\.(?:test|spec)(?=\.\w+$)/;
/** Tests of a whole system, which have no one file to stand beside. */
const SYSTEM_TEST = /(?:^|[/._-])(?:e2e|integration|acceptance|smoke|cypress|playwright)[/._-]/;

const naming: Habit = {
  peers: "same-folder",
  waysOf(path) {
    const stem = (nameOf(path).split(".")[0] ?? "").replace(/^_+|^test_|_test$|_+$/g, "");
    if (FIXED_NAME.test(stem) || FIXED_SUFFIX.test(path)) return [];
    return Object.entries(NAME_STYLES).flatMap(([style, pattern]) => (pattern.test(stem) ? style : []));
  },
  describe: (expected) => `its name is not in ${expected}, as the others in its folder are`,
};

const testSuffix: Habit = {
  peers: "same-folder",
  waysOf: (path) => (SYSTEM_TEST.test(path) ? [] : (TEST_SUFFIX.exec(path) ?? [])),
  describe: (expected) => `the other tests in its folder are named *${expected}.*`,
};

function testPlace(files: readonly string[]): Habit {
  // A folder may be called `tests` because its code is about tests. Then a test stands there beside its subject.
  const all = new Set(files);
  const paired = files.filter((path) => isPlacedByHabit(path) && all.has(withoutTestMark(path)));
  const codeFolders = new Set(paired.map(folderOf));
  return {
    peers: "nearest",
    waysOf(path) {
      if (!isPlacedByHabit(path) || SYSTEM_TEST.test(path)) return [];
      return [
        isTestPath(folderOf(path)) && !codeFolders.has(folderOf(path))
          ? "in a test folder"
          : "beside the code",
      ];
    },
    describe: (expected) => `the other tests here are ${expected}`,
  };
}

/** In other languages the build tool decides where a test goes, and `ab-test.ts` may be no test at all. */
const isPlacedByHabit = (path: string): boolean =>
  withoutTestMark(path) !== path && (fileLanguage(path) === "python" || TEST_SUFFIX.test(path));

export const habitsOf = (files: readonly string[]): Habit[] => [testPlace(files), testSuffix, naming];
