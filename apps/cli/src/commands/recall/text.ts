import type { Recall, RecalledLesson } from "@compass/compound-router";
import { oneLine, plural, truncate } from "@compass/core/internal";
import picocolors from "picocolors";

const CLOSEST_SHOWN = 3;

const pathOf = ({ place, path, file }: Pick<RecalledLesson, "place" | "path" | "file">): string =>
  oneLine(place === "project" ? path : file);

export function recallText(
  { lessons, searched, titles = [] }: Recall,
  look: { color?: boolean; width?: number },
): string {
  if (searched === 0) return "There are no lessons yet: none in docs/solutions, in a vault or in memory.\n";
  const { bold, cyan, dim } = picocolors.createColors(look.color);
  if (lessons.length === 0) {
    const closest = titles.filter(({ sharesWords }) => sharesWords).slice(0, CLOSEST_SHOWN);
    return closest.length === 0
      ? `Nothing relevant in ${plural(searched, "lesson")}. Recall compares words: try others, or the error's text.\n`
      : `No good match in ${plural(searched, "lesson")}. The closest:\n${closest.map((each) => `- ${each.title}  ${cyan(pathOf(each))}\n`).join("")}`;
  }
  const blocks = lessons.map(({ title, kind, score, line, excerpt, matched, ...where }, at) =>
    [
      `${at + 1}. ${bold(title)}  ${dim(`${kind}, score ${score.toFixed(2)}`)}`,
      `   ${cyan(`${pathOf(where)}:${line}`)}  has ${matched.join(", ")}`,
      dim(truncate(`     | ${excerpt}`, look.width ?? Infinity)),
    ].join("\n"),
  );
  return `${blocks.join("\n\n")}\n`;
}
