import { readdir, stat } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { realPath, relativeInside } from "@compass/core/internal";
import type { Project } from "./belonging.js";
import { membersOf } from "./members.js";

interface Location {
  absolute: string;
  /** From the repository's root, or from `~`. */
  path: string;
  mtime: Date;
  bytes: number;
}

export interface SpecFile extends Location {
  /** What its tool calls it, such as `001-cart-coupons`. */
  name: string;
  place: "repository" | "home";
  /** The checklist that its tool keeps beside it. */
  tasks: Location | undefined;
}

interface Layout {
  folder: string;
  /** Which entries of the folder are specs. */
  entry: RegExp;
  /** The spec's file, where each entry is a folder. */
  file?: string;
}

// https://github.com/obra/superpowers/tree/main/docs/superpowers/specs
const SUPERPOWERS: Layout = { folder: "docs/superpowers/specs", entry: /^(?!\.|readme\.).*\.md$/i };

const LAYOUTS: Record<SpecFile["place"], Layout[]> = {
  home: [SUPERPOWERS],
  repository: [
    SUPERPOWERS,
    // Before Superpowers had a folder of its own, a design lay beside its plan.
    { folder: "docs/plans", entry: /^\d{4}-\d\d-\d\d-.*design\.md$/i },
    // Spec Kit: https://github.com/github/spec-kit/blob/main/templates/spec-template.md
    { folder: "specs", entry: /^\d{3,}-/, file: "spec.md" },
    { folder: ".specify/specs", entry: /^\d{3,}-/, file: "spec.md" },
    // OpenSpec: https://github.com/Fission-AI/OpenSpec/blob/main/schemas/spec-driven/templates/proposal.md
    { folder: "openspec/changes", entry: /^(?!archive$)/, file: "proposal.md" },
    // Kiro, for a feature and for a bug: https://kiro.dev/docs/specs/
    { folder: ".kiro/specs", entry: /./, file: "requirements.md" },
    { folder: ".kiro/specs", entry: /./, file: "bugfix.md" },
  ],
};

/** Every spec on disk, of any age. */
export async function listSpecFiles(project: Project): Promise<SpecFile[]> {
  const { root, home } = project;
  const own = membersOf(project).flatMap(({ path, folders }) =>
    LAYOUTS.repository
      .filter(({ folder }) => folders.some((name) => `${folder}/`.startsWith(`${name}/`)))
      .map((layout) =>
        listLayout({ ...layout, folder: posix.join(path, layout.folder) }, "repository", root),
      ),
  );
  const shared = root === home ? [] : LAYOUTS.home.map((layout) => listLayout(layout, "home", home));
  const found = (await Promise.all([...own, ...shared])).flat();
  // A link from one layout to another leads to the same spec.
  return [...new Map(found.map((spec) => [spec.path, spec])).values()];
}

async function listLayout(layout: Layout, place: SpecFile["place"], base: string): Promise<SpecFile[]> {
  const { folder, entry, file } = layout;
  const locate = async (name: string): Promise<Location | undefined> => {
    const absolute = join(base, folder, name);
    const stats = await stat(absolute).catch(() => undefined);
    if (!stats?.isFile()) return undefined;
    // A repository's links come from whoever wrote it. Those in the home folder are the user's own.
    const path =
      place === "home" ? `~/${folder}/${name}` : relativeInside(realPath(base), realPath(absolute));
    return path === undefined ? undefined : { absolute, path, mtime: stats.mtime, bytes: stats.size };
  };
  const describe = async (name: string): Promise<SpecFile[]> => {
    const spec = await locate(file ? `${name}/${file}` : name);
    if (!spec) return [];
    return [{ ...spec, place, name: basename(name, ".md"), tasks: await locate(`${name}/tasks.md`) }];
  };
  const names = await readdir(join(base, folder)).catch(() => []);
  return (await Promise.all(names.filter((name) => entry.test(name)).map(describe))).flat();
}
