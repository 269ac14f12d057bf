import { decodeNames } from "@compass/core/internal";
import { Git } from "./command.js";

/** A longer pattern may be too large for PCRE to compile. */
const TEXTS_PER_PATTERN = 100;
const LONGEST_TEXT = 80;

interface Search {
  /** A text counts only as a whole word. */
  words?: boolean;
  /** A text counts only at the start of a line, after any indentation. That is far quicker to search for. */
  lines?: boolean;
  /** Files that are not opened. */
  except?: readonly string[];
}

/**
 * The tracked files that may hold one of `texts`, from one run of git. It may name more, never fewer.
 * `undefined` if git cannot tell: it is missing, or was built without PCRE, which alone is quick with many texts.
 */
export async function filesWithAny(
  root: string,
  texts: readonly string[],
  { words, lines, except = [] }: Search = {},
  env: NodeJS.ProcessEnv = process.env,
): Promise<Set<string> | undefined> {
  if (texts.length === 0) return new Set();
  const parts = texts.map((text) => ({ text, part: searchedPart(text) }));
  const isAnchored = ({ text, part }: (typeof parts)[number]): boolean =>
    words ? part === text : lines === true && part !== "" && text.startsWith(part);
  const [before, after] = words ? ["\\b", "\\b"] : ["^[^!-~\\n]*+", ""];
  const patterns = [
    ...anyOf(parts.filter(isAnchored)).map((any) => `${before}(?:${any})${after}\n`),
    ...anyOf(parts.filter((each) => !isAnchored(each))).map((any) => `${any}\n`),
  ];
  const grep = ["grep", "-lzaP", "--no-recurse-submodules", "-f", "-", "--", "."];
  const result = await new Git(root, env).run(
    [...grep, ...except.map((path) => `:(exclude,literal)${path}`)],
    {
      input: patterns.join(""),
      env: { GIT_LITERAL_PATHSPECS: "0" },
    },
  );
  if (result.status !== "exited" || result.code > 1) return undefined;
  return new Set(decodeNames(result.stdout).split("\0").slice(0, -1));
}

/** Only its longest run of ASCII, which has the same bytes however the rest of a file is encoded. */
function searchedPart(text: string): string {
  const [run = ""] = text.split(/[^ -~]/).toSorted((a, b) => b.length - a.length);
  return run.slice(0, LONGEST_TEXT);
}

function anyOf(parts: readonly { part: string }[]): string[] {
  const patterns = parts.map(({ part }) => part.replace(/\W/g, "\\$&") || "^");
  return Array.from({ length: Math.ceil(patterns.length / TEXTS_PER_PATTERN) }, (_, at) =>
    patterns.slice(at * TEXTS_PER_PATTERN, (at + 1) * TEXTS_PER_PATTERN).join("|"),
  );
}
