import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix } from "node:path";
import { relativeInside } from "@compass/core/internal";
import type { Repository } from "@compass/git";
import { isFilled } from "./placeholders.js";
import { projectNames } from "./project-names.js";

export interface Project {
  root: string;
  /** Where the user works, which may be a member of a monorepo. By default the root. */
  cwd?: string;
  home: string;
  repository?: Repository;
}

type Belonging = "confirmed" | "unconfirmed" | "other-project";

const PROJECT_LABELS = ["project", "repo", "repository", "codebase", "프로젝트", "저장소", "레포"];

/** Names of projects, folders and files that are too common to tell one project from another. */
const GENERIC = new Set(
  `api app apps backend bin build changelog claude cli client code common components config core demo design
  dev dist doc docs example examples frontend github index init lib main master mod monorepo new package packages
  plans project projects public readme repo root scripts server service services settings site source spec specs
  src superpowers temp test tests tmp tool tools tsconfig types util utils web website work workflows
  workspace`.split(/\s+/),
);

const WORD_BREAK = /[^\p{L}\p{N}_.~@:/\\-]+/u;
// `src/cart.ts` and `src/cart/`, but not `and/or`, a URL or `example.com/a.html`.
const RELATIVE_PATH = /^\.?[^./:@]+\/(?:[^/:]+\/)*(?:[^/:]+\.[a-z]\w{0,7})?$/i;
const MOST_PATHS = 200;
// A spec also names files that it plans to add, but one hit among many misses is chance.
const SHARE_FOUND = 1 / 4;

/** Whether a spec from the home folder, which all projects share, was written for this one. */
export async function belongingOf(
  markdown: string,
  fields: ReadonlyMap<string, string>,
  project: Project,
): Promise<Belonging> {
  const names = await projectNames(project.root);
  const declared = PROJECT_LABELS.map((label) => fields.get(label) ?? "").find(isFilled);
  if (declared) return names.some((name) => declares(declared, name)) ? "confirmed" : "other-project";

  const words = pathLikeWords(markdown, project.home);
  const absolute = words.filter((word) => isAbsolute(word));
  if (absolute.some((path) => relativeInside(project.root, path) !== undefined)) return "confirmed";

  const paths = words.filter((word) => RELATIVE_PATH.test(word) && isDistinctive(word)).slice(0, MOST_PATHS);
  const found = await countFound(paths, project);
  if (found > paths.length * SHARE_FOUND) return "confirmed";
  if (absolute.some((path) => isInAnotherCheckout(path, project))) return "other-project";
  if (names.some((name) => !isGeneric(name) && mentions(markdown, name))) return "confirmed";
  return paths.length > 0 && found === 0 ? "other-project" : "unconfirmed";
}

/** How many of `paths` exist here, or would be new in a folder that does. */
async function countFound(paths: readonly string[], { root, repository }: Project): Promise<number> {
  if (paths.length === 0) return 0;
  // In a monorepo, paths are often written from a package's folder.
  const files = (await repository?.files().catch(() => undefined))?.join("\n").concat("\n") ?? "";
  const exists = (path: string): boolean =>
    isDistinctive(path) && (existsSync(join(root, path)) || files.includes(`/${path}\n`));
  return paths.filter((path) => exists(path) || exists(posix.dirname(path))).length;
}

/** "billing app" is not the project in the folder `app`. */
function declares(value: string, name: string): boolean {
  return isGeneric(name) ? posix.basename(value).toLowerCase() === name.toLowerCase() : mentions(value, name);
}

/** As a whole word: `shop` is not in `shop-admin` or `workshop`, but it is in `shop의`. */
function mentions(text: string, name: string): boolean {
  const pattern = name
    .normalize()
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/[-_ ]/g, "[-_ ]");
  return new RegExp(`(?<![\\w-])${pattern}(?![\\w-])`, "i").test(text.normalize());
}

function pathLikeWords(markdown: string, home: string): string[] {
  const words = markdown
    .split(WORD_BREAK)
    .map((word) => word.replaceAll("\\", "/"))
    .filter((word) => word.includes("/") && word.length < 260 && !word.includes(".."))
    // What follows a path in a sentence: a line number, a full stop, a Korean particle.
    .map((word) => word.replace(/(?<=[\w/])(?::[\d:-]*|\.|\p{sc=Hangul}{1,3})$/u, "").replace(/^\.\//, ""))
    .map((word) => (word.startsWith("~/") ? join(home, word.slice(2)) : word));
  return [...new Set(words)];
}

/** Folders that hold this project too, such as a home folder kept in git, are no other project. */
function isInAnotherCheckout(path: string, project: Project): boolean {
  if (relativeInside(path, project.root) !== undefined || dirname(path) === path) return false;
  const isToolSettings = relativeInside(project.home, path)?.startsWith(".");
  const isNearby = [project.home, dirname(project.root)].some((folder) => relativeInside(folder, path));
  if (isToolSettings || !isNearby) return false;
  return existsSync(join(path, ".git")) || isInAnotherCheckout(dirname(path), project);
}

const isGeneric = (name: string): boolean => /^[ -~]{0,2}$/.test(name) || GENERIC.has(name.toLowerCase());

const isDistinctive = (path: string): boolean =>
  !path.startsWith("docs/superpowers/") &&
  path.split("/").some((part) => !isGeneric(part.replace(/^[._]+|_*\..*$/g, "")));
