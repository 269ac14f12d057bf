// An edit is often a fragment that no parser takes, and a hook has no time to load one. So these go by shape.
import { posix } from "node:path";
import { fileLanguage, isCode } from "@compass/project";
import type { ForbidText } from "../types.js";
import { covers, holdsText } from "./wildcards.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|(?<![&<])'(?:[^'\\\n]|\\.)*'`;
const SLASH_STYLE = new RegExp(
  String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|^[ \t]*\*(?: .*|\/)?$)|${STRING}|\x60(?:[^\x60\\]|\\[^])*\x60`,
  "gm",
);
const HASH_STYLE = new RegExp(String.raw`(#.*)|"""[^]*?"""|'''[^]*?'''|${STRING}`, "g");
const HASH_LANGUAGES = new Set(["python", "ruby", "shell", "elixir"]);
/** A longer line is data or a bundle. */
const LONGEST_LINE = 2000;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The lines of `text`, with comments and the insides of strings blanked unless they are kept. */
function linesOf(path: string, text: string, keep: { comments?: boolean; strings?: boolean }): string[] {
  const short = text
    .split(/\r?\n/)
    .map((line) => line.slice(0, LONGEST_LINE))
    .join("\n");
  if (!isCode(path)) return short.split("\n");
  const style = HASH_LANGUAGES.has(fileLanguage(path) ?? "") ? HASH_STYLE : SLASH_STYLE;
  return short
    .replace(style, (found, comment?: string) => {
      if (comment !== undefined) return keep.comments ? found : blank(found);
      return keep.strings && !found.includes("\n") ? found : `"${blank(found.slice(1, -1))}"`;
    })
    .split("\n");
}

export interface Found {
  /** From 1, in the text that was searched. */
  line: number;
  what: string;
}

export function findText(pattern: string, where: ForbidText["where"], path: string, text: string): Found[] {
  if (!text.includes(/\w+/.exec(pattern)?.[0] ?? "")) return [];
  const typed = text.split(/\r?\n/);
  const keep = { comments: where === "comments", strings: /["']/.test(pattern) };
  return (where === "anywhere" ? typed : linesOf(path, text, keep)).flatMap((line, at) =>
    holdsText(pattern, line.slice(0, LONGEST_LINE)) ? { line: at + 1, what: typed[at]?.trim() ?? "" } : [],
  );
}

/** What `after` has more of than `before`. A line that was only reworded or moved adds nothing. */
export function added(before: readonly Found[], after: readonly Found[]): Found[] {
  if (after.length <= before.length) return [];
  const old = new Set(before.map(({ what }) => what));
  const fresh = after.filter(({ what }) => !old.has(what));
  return fresh.length > 0 ? fresh : after.slice(-1);
}

/** An import, and the module or the path that it leads to. */
export interface Imported extends Found {
  target: string;
  /** `target` is a path from the root. */
  isOwn: boolean;
}

const IMPORT_LINES: Partial<Record<string, RegExp>> = {
  javascript: /(?:\bfrom|\bimport ?\(?|\brequire ?\() ?["']([^"']+)["']/,
  python: /^(?:from|import) ([\w.]+)(?: import \(?([\w, ]+))?/,
  go: /^(?:import )?(?:[\w.]+ )?"([^" ]+)"$/,
  rust: /^(?:pub )?use ([\w:]*\w)/,
  java: /^import (?:static )?([\w.]*\w)/,
  kotlin: /^import ([\w.]*\w)/,
  csharp: /^(?:global )?using (?:static |\w+ = )?([\w.]+);/,
  php: /^use (?:function |const )?\\?([\w\\]*\w)/,
  ruby: /^require ["']([^"']+)/,
};

export function findImports(path: string, text: string): Imported[] {
  const language = fileLanguage(path) ?? "";
  const shape = IMPORT_LINES[language];
  if (!shape) return [];
  return linesOf(path, text, { strings: true }).flatMap((row, at) => {
    const [, what, members] = shape.exec(row.trim().replace(/\s+/g, " ")) ?? [];
    if (!what) return [];
    const names = members
      ?.split(",")
      .map((member) => `${what}${what.endsWith(".") ? "" : "."}${member.trim().split(" ")[0]}`);
    return (names ?? [what]).map((name) => {
      const spelled = language === "python" ? pythonPath(name) : name;
      const isOwn = name.startsWith(".");
      return { line: at + 1, what, isOwn, target: isOwn ? posix.join(posix.dirname(path), spelled) : name };
    });
  });
}

const pythonPath = (module: string): string =>
  module.replace(
    /^\.(\.*)(.*)/,
    (_, up: string, rest: string) => "../".repeat(up.length) + rest.replaceAll(".", "/"),
  );

const slashed = (module: string): string => module.replace(/^node:/, "").replace(/::|[.\\]/g, "/");

/** Python and the JVM name a package from a source folder, which one word alone could not tell from a dependency. */
const SOURCE_ROOT = /^src\/(?:main\/(?:java|kotlin)\/)?(?=[^/]+\/.)/;

export function leadsTo(module: string, { target, isOwn }: Pick<Imported, "target" | "isOwn">): boolean {
  if (isOwn) return covers(module, target) || covers(module.replace(/\.\w+$/, ""), target);
  const name = module.replace(/^\*\*\//, "");
  // An alias, or a Go module's address, stands for the root or for `src`.
  const inProject =
    /^(?:[@~]\/|crate::|[\w-]+\.\w+\/[^/]+\/(?:[^/]+\/)??(?=internal\/|pkg\/|cmd\/))(.+)/.exec(target)?.[1];
  return (
    covers(slashed(name), slashed(target)) ||
    (!target.includes("/") && covers(slashed(name.replace(SOURCE_ROOT, "")), slashed(target))) ||
    (inProject !== undefined && ["", "src/"].some((folder) => covers(module, folder + slashed(inProject))))
  );
}
