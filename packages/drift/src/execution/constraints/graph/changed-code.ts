import { posix } from "node:path";
import { place, memoize } from "@compass/core/internal";
import type { Change, FileVersions, Repository } from "@compass/git/internal";
import { pathRules } from "@compass/project";
import {
  languageOf,
  openSourceTree,
  symbolSupport,
  linksOf,
  segmentsOf,
  type Link,
  packageKey,
} from "@compass/syntax/internal";
import type { SourceTree, Unparsed } from "@compass/syntax/internal";
import { declaredPackages, type Manifests } from "./manifests.js";
import { isWithin, layoutOf, type Layout } from "./places.js";

export type Links = { status: "read"; links: Link[] } | { status: "unread"; reason: string };

/** The work's code. A file is parsed only when a rule asks about it. */
export interface ChangedCode {
  /** The code files that were added, edited or moved. */
  files: string[];
  /** With what the work deleted or moved away. */
  layout: Layout;
  /** Whether a file or folder of the layout is still there. */
  has: (place: string) => boolean;
  manifests(): Promise<Manifests>;
  today(file: string): Promise<Links>;
  /** The file's imports at the skeleton, from the path it had then. */
  before(file: string): Promise<Links>;
  /** Today's path of a file of the skeleton. */
  pathToday(path: string): string;
  newLines(file: string): { line: number; text: string }[];
  /** Those of `links` that lie on a cycle of imports that run at load. */
  onLoops(links: readonly Link[]): Promise<Link[]>;
  /** Why some imports that were read may not lead where they should. */
  faults(): Promise<string[]>;
}

const HAS_IMPORTS_TOO = /\.(?:astro|mdx|ipynb)$/;
const isCode = (path: string): boolean => symbolSupport(path) !== "not-code" || HAS_IMPORTS_TOO.test(path);

/** With no skeleton, all the code is new. */
export async function openChangedCode(
  repository: Repository,
  skeleton: string | null,
  work: readonly Change[],
): Promise<ChangedCode> {
  const { root } = repository;
  const [all, changes] = await Promise.all([
    repository.files(),
    skeleton === null ? repository.changesSince(null) : work,
  ]);
  const { isOwn } = pathRules(all);
  const files = all.filter(isOwn);
  const edited = changes.filter(({ path, status }) => status !== "deleted" && isCode(path) && isOwn(path));
  const versions = await repository.versionsOf(skeleton, edited);
  const versionsOf = new Map(edited.map(({ path }, index) => [path, versions[index]]));
  const moves = new Map(changes.flatMap(({ from, path }) => (from ? [[from, path] as const] : [])));
  const gone = [
    ...moves.keys(),
    ...changes.filter(({ status }) => status === "deleted").map(({ path }) => path),
  ];

  const tree = openSourceTree({ root, files });
  const manifestsOnce = memoize(() => declaredPackages(root, files));
  const layout = layoutOf([...files, ...gone].filter(isCode));
  const folderNames = new Set(
    layout.flatMap(({ path, isFile }) => (isFile ? [] : packageKey(posix.basename(path)))),
  );

  async function mayBeOwn({ origin, target }: Link): Promise<boolean> {
    if (origin !== "third-party") return false;
    const clues = /^[@~#$]/.test(target) ? segmentsOf(target) : segmentsOf(target).slice(0, 1);
    if (!clues.some((segment) => folderNames.has(segment))) return false;
    return ![...(await manifestsOnce()).dependencies].some((name) => isWithin(packageKey(target), name));
  }

  async function read(from: SourceTree, { path, text }: NonNullable<FileVersions["after"]>): Promise<Links> {
    if (!languageOf(path))
      return { status: "unread", reason: `${place(path)} is in a language whose imports are not read.` };
    const parsed = await from.imports(path);
    if (parsed.status === "unparsed") return { status: "unread", reason: whyUnread(parsed) };
    const links = linksOf(path, text, parsed.items);
    for (const link of links) link.mayBeOwn ??= await mayBeOwn(link);
    return { status: "read", links };
  }

  const earlierTree = memoize(() => {
    const fresh = new Set(
      changes.filter(({ status, from }) => status === "added" || from).map(({ path }) => path),
    );
    const contents = new Map(
      versions.flatMap(({ before }) => (before ? [[before.path, before.text] as const] : [])),
    );
    return openSourceTree({ root, files: [...files.filter((path) => !fresh.has(path)), ...gone], contents });
  });

  return {
    files: edited.map(({ path }) => path),
    layout,
    has: (part) => files.some((path) => isWithin(path, part) && isCode(path)),
    manifests: manifestsOnce,
    today: (path) => read(tree, versionsOf.get(path)?.after ?? { path, text: "" }),
    async before(path) {
      const version = versionsOf.get(path)?.before;
      return version ? read(earlierTree(), version) : { status: "read", links: [] };
    },
    pathToday: (path) => moves.get(path) ?? path,
    newLines(path) {
      const { before, after } = versionsOf.get(path) ?? {};
      const old = new Set(before?.path === path ? before.text.split("\n") : []);
      return (after?.text.split("\n") ?? []).flatMap((text, index) =>
        old.has(text) ? [] : { line: index + 1, text },
      );
    },
    async onLoops(links) {
      const { groups } = await tree.cycles({ through: [...new Set(links.map(({ file }) => file))] });
      const edges = new Set(groups.flatMap((group) => group.edges.map(({ from, to }) => `${from}\n${to}`)));
      return links.filter(({ file, target }) => edges.has(`${file}\n${target}`));
    },
    faults: async () => (await tree.cycles({ through: [] })).unparsed.map(whyUnread),
  };
}

const whyUnread = ({ path, line, reason }: Unparsed): string =>
  `${place(path, line)} could not be read: ${reason}.`;
