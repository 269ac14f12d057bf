import { extensionOf, nameOf } from "./paths.js";

/** How a language names its files. The patterns are for a name without its extension. */
export interface FileNames {
  /** Separated by spaces. */
  extensions: string;
  /** What a test's name adds to the name of the file that it tests. */
  testMark?: RegExp;
  /** Other names of tests, and of files that only tests use. */
  testSupport?: RegExp;
  /** The names or extensions of the files that declare a package, each with the build output beside it. */
  manifests?: Record<string, string[]>;
}

const TEST_CLASS = /^Test(?=[A-Z])|(?:Tests?|TestCase|(?<=[a-z\d])IT)$/;
const C_TEST = /^test[-_]|[-_](?:unit)?tests?$|(?<=[a-z\d])Tests?$/;

const LANGUAGES = {
  javascript: {
    extensions: ".js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte",
    testMark: /[._-](?:tests?(?:-d)?|spec)$|\.cy$/,
    testSupport: /^(?:tests?|test[-_].*|tests-d|setupTests|(?:jest|vitest)\.setup)$/,
    manifests: { "package.json": ["dist", "coverage"] },
  },
  python: {
    extensions: ".py .pyi .pyw",
    testMark: /^test_|_tests?$/,
    testSupport: /^(?:tests?|conftest)$/,
    manifests: { "pyproject.toml": ["dist", "build/lib"], "setup.py": ["dist", "build/lib"] },
  },
  go: { extensions: ".go", testMark: /_test$/, manifests: { "go.mod": [] } },
  rust: {
    extensions: ".rs",
    testMark: /_tests?$/,
    testSupport: /^tests?$/,
    manifests: { "Cargo.toml": ["target"] },
  },
  java: {
    extensions: ".java",
    testMark: TEST_CLASS,
    manifests: { "pom.xml": ["target"], "build.gradle": ["build"] },
  },
  kotlin: { extensions: ".kt .kts", testMark: TEST_CLASS, manifests: { "build.gradle.kts": ["build"] } },
  scala: { extensions: ".scala", testMark: TEST_CLASS },
  groovy: { extensions: ".groovy", testMark: TEST_CLASS },
  csharp: { extensions: ".cs", testMark: TEST_CLASS, manifests: { ".csproj": ["bin", "obj"] } },
  php: { extensions: ".php", testMark: TEST_CLASS, manifests: { "composer.json": [] } },
  swift: { extensions: ".swift", testMark: TEST_CLASS, manifests: { "Package.swift": [".build"] } },
  ruby: {
    extensions: ".rb .rake",
    testMark: /^test_|_(?:test|spec)$/,
    testSupport: /^(?:spec|rails)_helper$/,
    manifests: { Gemfile: [], ".gemspec": [] },
  },
  c: { extensions: ".c .h", testSupport: /^tests?$/, testMark: C_TEST, manifests: { "CMakeLists.txt": [] } },
  cpp: { extensions: ".cc .cpp .cxx .hh .hpp .hxx .cu", testMark: C_TEST },
  dart: { extensions: ".dart", testMark: /_test$/ },
  elixir: { extensions: ".ex .exs", testMark: /_test$/ },
  shell: { extensions: ".sh .bash .ps1" },
  other: {
    extensions: `.astro .clj .cljc .cljs .coffee .cr .elm .erl .f90 .fs .gleam .hs .jl .lua .m .ml .mli .mm .nim
      .pas .pl .pm .psm1 .pyx .r .sol .vb .zig`,
  },
} satisfies Record<string, FileNames>;

export type FileLanguage = keyof typeof LANGUAGES;

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Object.entries forgets the keys' type
const ROWS = Object.entries(LANGUAGES) as [FileLanguage, FileNames][];
const BY_EXTENSION = new Map(
  ROWS.flatMap((row) => row[1].extensions.split(/\s+/).map((extension) => [extension, row] as const)),
);
const MANIFESTS = new Map(ROWS.flatMap(([, { manifests = {} }]) => Object.entries(manifests)));

function rowOf(path: string): [FileLanguage, FileNames] | undefined {
  const extension = extensionOf(path);
  // Laravel's templates are markup in a syntax of their own.
  if (extension === ".php" && path.endsWith(".blade.php")) return undefined;
  return BY_EXTENSION.get(extension) ?? BY_EXTENSION.get(extension.toLowerCase());
}

/** TypeScript, Vue and Svelte count as "javascript". */
export const fileLanguage = (path: string): FileLanguage | undefined => rowOf(path)?.[0];
export const fileNames = (path: string): FileNames | undefined => rowOf(path)?.[1];

/** Whether the file is in a programming language, whoever wrote it and whatever it is for. */
export const isCode = (path: string): boolean => rowOf(path) !== undefined;

/** The folders that a build writes beside this manifest. `undefined` for any other file. */
export const outputBeside = (path: string): string[] | undefined =>
  MANIFESTS.get(nameOf(path)) ?? MANIFESTS.get(extensionOf(path));

export const isManifest = (path: string): boolean => outputBeside(path) !== undefined;
