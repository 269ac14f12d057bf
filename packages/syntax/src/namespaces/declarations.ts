import { fileLanguage, type FileLanguage } from "@compass/project";
import { groupBy } from "../group-by.js";
import type { Fault } from "../language-reader.js";
import type { Sources } from "../sources.js";

/** What a file offers to others. Names are qualified, with dots in every language. */
export interface Declared {
  names: string[];
  /** The namespaces that it opens for every file of its project, as C#'s `global using` does. */
  opens?: string[];
  fault?: Fault;
}

/**
 * How to find declarations without a syntax tree. One import may lead to any file, so all are scanned, and parsing them
 * would take seconds.
 */
export interface Scanner {
  languages: FileLanguage[];
  /** Matches comments and strings too, to pass over them. Its groups are `namespace`, `name` and `opens`. */
  tokens: RegExp;
}

export const COMMENT_OR_STRING = String.raw`//.*|/\*[^]*?\*/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

export const dotted = (name: string): string => name.replace(/\s+|^\\|^global::/g, "").replaceAll("\\", ".");
export const within = (namespace: string, name: string): string =>
  namespace ? `${namespace}.${name}` : name;
export const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));

/** The declarations that stand directly in a namespace. A nested one is reached through its holder. */
function scan(text: string, tokens: RegExp): Declared {
  const [names, opens]: [string[], string[]] = [[], []];
  // For each open brace, the namespace that it begins, or `undefined` for any other block.
  const blocks: (string | undefined)[] = [];
  let ofFile = "";
  for (const { 0: token, groups = {} } of text.matchAll(tokens)) {
    const here = blocks.length > 0 ? blocks.at(-1) : ofFile;
    if (token === "}") blocks.pop();
    else if (token === "{") blocks.push(undefined);
    else if (groups.opens) opens.push(dotted(groups.opens));
    else if (groups.name && here !== undefined) names.push(within(here, groups.name));
    else if (groups.namespace === undefined) continue;
    else if (token.endsWith("{")) blocks.push(within(here ?? "", dotted(groups.namespace)));
    else ofFile = dotted(groups.namespace);
  }
  return { names, ...(opens.length > 0 && { opens }) };
}

export interface Declarations {
  /** The files that declare a name. */
  filesOf(name: string): string[];
  /** The files that declare anything in a namespace. */
  filesIn(namespace: string): string[];
  openers: { path: string; namespace: string }[];
}

export async function readDeclarations(
  sources: Sources,
  name: string,
  scanner: Scanner,
): Promise<Declarations> {
  const read = sources.facts<Declared>(`${name}-declared`, { names: [] }, (text) =>
    Promise.resolve(scan(text, scanner.tokens)),
  );
  const all: { path: string; name: string }[] = [];
  const openers: Declarations["openers"] = [];
  for (const path of [...sources.files].toSorted()) {
    if (!scanner.languages.includes(fileLanguage(path) ?? "other")) continue;
    const { names, opens = [] } = await read(path);
    for (const each of names) all.push({ path, name: each });
    for (const namespace of opens) openers.push({ path, namespace });
  }
  const lookup = (keyOf: (name: string) => string) => {
    const groups = groupBy(all, (each) => keyOf(each.name));
    return (key: string): string[] => [...new Set(groups.get(key)?.map(({ path }) => path))];
  };
  return { filesOf: lookup((each) => each), filesIn: lookup(parentOf), openers };
}
