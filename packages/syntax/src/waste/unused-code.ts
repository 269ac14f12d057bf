import { isCode } from "@compass/project";
import { openChangeCache } from "../fact-cache.js";
import { groupBy } from "../group-by.js";
import { supportOf } from "../languages.js";
import { lineFinder } from "../lines.js";
import type { FileVersions } from "../types.js";
import { differingLines, isCommentLine, type Texts } from "./code-lines.js";

const NAME = /\b[A-Za-z_]\w*/g;
/** With more names, it is quicker to look at every word than to try each name. */
const MOST_IN_A_PATTERN = 200;
/** How many files are read before the search is made again, without the names that proved common. */
const FIRST_BATCH = 32;

export interface Unused {
  name: string;
  file: string;
  line: number;
  /** `orphaned`: the work took its last use away. */
  cause: "added" | "orphaned";
}

interface Mention {
  name: string;
  file: string;
  offset: number;
  /** Only such a line can declare something at the top level, outside a component. */
  isAtMargin: boolean;
}

/** Gives the mentions of `names` in a file, outside its comment lines. */
function mentionFinder(names: ReadonlySet<string>): (file: string, text: string) => Mention[] {
  const pattern =
    names.size > MOST_IN_A_PATTERN ? NAME : new RegExp(`\\b(?:${[...names].join("|")})\\b`, "g");
  return (file, text) => {
    const hasComments = isCode(file);
    const mentions: Mention[] = [];
    let [start, end, isComment] = [0, -1, false];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: name, index: offset } = match;
      if (!names.has(name)) continue;
      if (offset > end) {
        start = text.lastIndexOf("\n", offset) + 1;
        end = text.indexOf("\n", offset) >>> 0;
        isComment = hasComments && isCommentLine(text.slice(start, offset + 1).trimStart());
      }
      if (!isComment)
        mentions.push({ name, file, offset, isAtMargin: text[start] !== " " && text[start] !== "\t" });
    }
    return mentions;
  };
}

/**
 * The functions and exports that `changed` added or orphaned, and whose name stands nowhere but in their
 * definition. Any other mention may be a use, by reflection, a template or a setting, so it counts as one.
 */
export async function unusedCode(
  changed: readonly FileVersions[],
  others: Texts,
  cacheDirectory?: string,
): Promise<Unused[]> {
  const touched = new Set(
    changed.flatMap(({ before, after }) => {
      const { added, removed } = differingLines(before?.text, after?.text);
      return [...added, ...removed].join("\n").match(NAME) ?? [];
    }),
  );
  if (touched.size === 0) return [];
  const ofTouched = mentionFinder(touched);
  const mentionsOn = (side: keyof FileVersions): Map<string, Mention[]> =>
    groupBy(
      changed.flatMap(({ [side]: file }) => (file ? ofTouched(file.path, file.text) : [])),
      ({ name }) => name,
    );
  const [earlier, now] = [mentionsOn("before"), mentionsOn("after")];

  const lone = new Map<string, Mention | undefined>();
  for (const name of touched) {
    const [was = [], is = []] = [earlier.get(name), now.get(name)];
    const wasInCode = was.some(({ file }) => isCode(file));
    const isCandidate = was.length > is.length ? wasInCode : was.length === 0 && isCode(is[0]?.file ?? "");
    if (isCandidate && is.length <= 1 && is[0]?.isAtMargin !== false) lone.set(name, is[0]);
  }

  const seen = new Set<string>();
  let [paths, searched]: [string[], number] = [[], Infinity];
  for (let batch = FIRST_BATCH; lone.size > 0; batch *= 4) {
    if (lone.size < searched && (seen.size === 0 || paths.length > batch)) {
      searched = lone.size;
      paths = (await others.holding([...lone.keys()])).filter((path) => !seen.has(path));
    }
    if (paths.length === 0) break;
    const ofLone = mentionFinder(new Set(lone.keys()));
    for (const path of paths.splice(0, batch)) {
      seen.add(path);
      for (const mention of ofLone(path, others.read(path) ?? "")) {
        if (!lone.has(mention.name)) continue;
        if (lone.get(mention.name) || !mention.isAtMargin) lone.delete(mention.name);
        else lone.set(mention.name, mention);
      }
    }
  }

  const unused: Unused[] = [];
  const cache = openChangeCache<string[]>("top-level", cacheDirectory);
  const left = [...lone.values()].flatMap((mention) => mention ?? []);
  for (const [file, mentions] of groupBy(left, (mention) => mention.file)) {
    const text = changed.find(({ after }) => after?.path === file)?.after?.text ?? others.read(file) ?? "";
    const parse = async () => (await supportOf(file).functions?.())?.readNames?.(text, file) ?? [];
    const declared = new Set(await cache.get([file, text], parse));
    const lineAt = lineFinder(text);
    for (const { name, offset } of mentions.toSorted((a, b) => a.offset - b.offset)) {
      const cause = earlier.has(name) ? "orphaned" : "added";
      if (declared.has(name)) unused.push({ name, file, line: lineAt(offset), cause });
    }
  }
  await cache.save();
  return unused;
}
