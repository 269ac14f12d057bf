// Java, C# and PHP import names rather than files. A name leads to the file that declares it.
import { isManifest, isTestPath } from "@compass/project";
import type { Node } from "web-tree-sitter";
import type { LanguageReader, Reading } from "../language-reader.js";
import { importSupportOf } from "../languages.js";
import { memoize } from "@compass/core/internal";
import type { Sources } from "../sources.js";
import { dirname, folderAt, isWithin, upFrom } from "../tree-paths.js";
import { grammarReader, type Dialect } from "../tree-sitter.js";
import type { Import } from "../types.js";
import { parentOf, readDeclarations, within, type Declarations, type Scanner } from "./declarations.js";

/** An import statement. `name` has dots in every language, except that of a `file`, which is a path. */
export interface Directive {
  specifier: string;
  name: string;
  line: number;
  /** One declaration; all those of a namespace; or a file. */
  brings: "name" | "namespace" | "file";
  /** The namespaces that `name` may be relative to, nearest first. */
  scopes?: string[];
}

/** A name in the code that no import of one declaration accounts for. */
export interface Mention {
  name: string;
  line: number;
  /** The namespaces around it that it may be relative to, nearest first. */
  scopes: string[];
  /** How it is written, if it is sure to be a full name: then it is an import even where it leads to no file. */
  specifier?: string;
}

export interface Names extends Reading<Directive> {
  mentions: Mention[];
}

export interface NamespacedLanguage {
  dialect: Dialect;
  commentTypes: string[];
  scanner: Scanner;
  readNames(root: Node): Names;
}

/** The first mention of each name. */
function firstMentions(mentions: Mention[]): Mention[] {
  const first = new Map<string, Mention>();
  for (const mention of mentions) {
    const key = `${mention.scopes[0]} ${mention.name}`;
    if (!first.has(key)) first.set(key, mention);
  }
  return [...first.values()];
}

export function namespaceReader(sources: Sources, language: NamespacedLanguage): LanguageReader {
  const { dialect, commentTypes, scanner } = language;
  const grammar = { ...dialect, commentTypes, outline: (text: string) => text };
  const declarations = memoize(() => readDeclarations(sources, dialect.name, scanner));
  const projectOf = memoize(
    (folder: string): string => upFrom(folder).find((each) => sources.filesIn(each).some(isManifest)) ?? ".",
  );
  function read(root: Node): Names {
    const { items, mentions } = language.readNames(root);
    return { items, mentions: firstMentions(mentions) };
  }

  return grammarReader(sources, grammar, { items: [], mentions: [] }, read, () => async (path, names) => {
    const known = await declarations();
    const shared = known.openers
      .filter((opener) => projectOf(dirname(opener.path)) === projectOf(dirname(path)))
      .map(({ namespace }) => namespace);
    return { items: link(path, names, known, shared, sources.files), fault: names.fault };
  });
}

function link(
  path: string,
  { items, mentions }: Names,
  known: Declarations,
  shared: string[],
  files: ReadonlySet<string>,
): Import[] {
  /** `name` may go on to a member or a nested type, but must keep at least its first part. */
  function find(name: string, scopes: readonly string[]) {
    for (const scope of scopes) {
      for (let part = name; part; part = parentOf(part)) {
        const targets = nearest(path, known.filesOf(within(scope, part)));
        if (targets.length > 0) return { scope, name: within(scope, part), targets };
      }
    }
    return undefined;
  }
  const namespaceOf = ({ name, scopes = [""] }: Directive): string =>
    scopes.map((scope) => within(scope, name)).find((each) => known.filesIn(each).length > 0) ?? name;

  const opened = items.filter(({ brings }) => brings === "namespace").map(namespaceOf);
  const used = mentions.map((mention) => ({
    mention,
    found:
      find(mention.name, mention.scopes) ??
      // Opening a namespace brings its types, and not the namespaces within it.
      find(mention.name.split(".")[0] ?? "", [...opened, ...shared]),
  }));

  function targetsOf(directive: Directive): string[] {
    const { name, brings, scopes = [""] } = directive;
    if (brings === "file") return [folderAt(dirname(path), name)].filter((file) => files.has(file));
    if (brings === "name")
      return find(name, scopes)?.targets ?? nearest(path, known.filesIn(name)).slice(0, 1);
    const namespace = namespaceOf(directive);
    const targets = used.flatMap(({ found }) => (found?.scope === namespace ? found.targets : []));
    if (targets.length > 0) return [...new Set(targets)];
    // Projects add to the platform's namespaces, and to open one of those says nothing of their files.
    if (importSupportOf(path)?.isStandard(name)) return [];
    // It may be opened for an extension method, so one file stands for the namespace.
    return find(name, scopes)?.targets ?? nearest(path, known.filesIn(namespace)).slice(0, 1);
  }

  const imports = items.map((item): Import => {
    return { specifier: item.specifier, line: item.line, kind: "load", targets: targetsOf(item) };
  });
  const reached = new Set([path, ...imports.flatMap(({ targets }) => targets)]);
  for (const { mention, found } of used) {
    const specifier = mention.specifier ?? found?.name;
    if (specifier === undefined || found?.targets.some((target) => reached.has(target))) continue;
    imports.push({ specifier, line: mention.line, kind: "load", targets: found?.targets ?? [] });
    for (const target of found?.targets ?? []) reached.add(target);
  }
  return imports.toSorted((a, b) => a.line - b.line);
}

/** Several modules may declare one name. The closest is the one on the class path, and code does not see tests. */
function nearest(path: string, files: readonly string[]): string[] {
  if (files.includes(path)) return [path];
  const visible = isTestPath(path) ? files : files.filter((file) => !isTestPath(file));
  if (visible.length < 2) return [...visible];
  const folder = upFrom(dirname(path)).find((each) => visible.some((file) => isWithin(each, file))) ?? ".";
  return visible.filter((file) => isWithin(folder, file));
}
