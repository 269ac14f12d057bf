import { posix } from "node:path";
import { importSupportOf, languageOf } from "./languages.js";
import type { Import } from "./types.js";

/** One import, and one place that it leads to. */
export interface Link {
  file: string;
  line: number;
  specifier: string;
  /** `target` is a path if it is `own`, and otherwise the name of a module. */
  origin: "own" | "standard-library" | "third-party";
  target: string;
  /** It leads to no file, yet looks like this repository's code: an alias that only a bundler knows, say. */
  mayBeOwn?: boolean;
}

/** Python distributions that are imported by another name. */
const IMPORTED_AS = new Map(
  Object.entries({
    beautifulsoup4: "bs4",
    djangorestframework: "rest_framework",
    grpcio: "grpc",
    kafka_python: "kafka",
    opencv_python: "cv2",
    pillow: "pil",
    psycopg2_binary: "psycopg2",
    pyjwt: "jwt",
    python_dateutil: "dateutil",
    python_dotenv: "dotenv",
    pyyaml: "yaml",
    scikit_learn: "sklearn",
  }),
);

/** What is the same in a package's name, a rule's name for it and an import of it, with `/` between its parts. */
export function packageKey(name: string): string {
  const key = name
    .toLowerCase()
    .replace(/^node:|^\\|(?:[/.\\]|::)\*+$/g, "")
    .replaceAll("-", "_")
    .replace(/[.\\]|::/g, "/");
  return IMPORTED_AS.get(key) ?? key;
}

export const segmentsOf = (module: string): string[] =>
  packageKey(module)
    .replace(/^[@~#$]\/?/, "")
    .split("/");

const FROM_IMPORT = /\bfrom\s+[\w.]+\s+import\s*(\([^)]*\)|(?:\\\r?\n|[^\n#;])*)/;

export function linksOf(file: string, text: string, imports: readonly Import[]): Link[] {
  const language = languageOf(file);
  const lines = language === "python" ? text.split("\n") : [];
  return imports.flatMap(({ specifier, line, kind, targets }): Link[] => {
    // Rust's `mod web;` declares a module and uses nothing of it.
    if (kind === "structural" && !specifier.includes("::")) return [];
    const link = { file, line, specifier };
    // A Go import leads to all files of a package, and any one stands for it.
    const files = language === "go" ? targets.slice(0, 1) : targets;
    if (files.length > 0) return files.map((target) => ({ ...link, origin: "own", target }));
    if (specifier.startsWith("."))
      return [{ ...link, origin: "own", target: relativeTarget(file, specifier) }];
    if (/^(?:crate|self|super)::/.test(specifier)) return [];
    const origin = importSupportOf(file)?.isStandard(specifier) ? "standard-library" : "third-party";
    if (importSupportOf(file)?.by === "name")
      return [{ ...link, origin, target: specifier, mayBeOwn: false }];
    return modulesNamed(specifier, lines.slice(line - 1)).map((target) => ({ ...link, origin, target }));
  });
}

/** Where an import points, though no file is there: it may be generated, ignored or still to come. */
function relativeTarget(file: string, specifier: string): string {
  const path =
    languageOf(file) === "python"
      ? specifier.replace(
          /^\.(\.*)(.*)/,
          (_, up: string, module: string) => "../".repeat(up.length) + module.replaceAll(".", "/"),
        )
      : specifier;
  return posix.join(posix.dirname(file), path);
}

/** `from django import db` imports `django.db`. */
function modulesNamed(specifier: string, lines: readonly string[]): string[] {
  if (!lines[0]?.includes(`from ${specifier} `)) return [specifier];
  const list = FROM_IMPORT.exec(lines.join("\n"))?.[1] ?? "";
  const names = list.replace(/#.*|\bas\s+\w+/g, "").match(/\w+/g);
  return names?.map((name) => `${specifier}.${name}`) ?? [specifier];
}
