import { bulletList, codeBlock, inlineMarkdown, literal, visible } from "@compass/core/internal";
import { joinBlocks } from "@compass/markdown";
import type { Target } from "../route/types.js";
import type { Edit } from "../write/edits.js";
import type { Written } from "../write/plan.js";
import type { Compound } from "./state.js";

const PLACES = { project: "the project", vault: "the vault", memory: "this machine's memory" };
const DONE = { create: "Created", extend: "Extended", none: "Already in" };

const NAME_CLASSES = {
  foreign: "Private, so replaced",
  unsure: "Perhaps private, so replaced",
  own: "The vault's own, so kept",
  generic: "Public, so kept",
};

const HINT =
  "To check that the lesson fires, open a new agent session and describe the problem in other words. If its skill is not loaded, reword the `description` in the skill's front matter.";

/** Marked text. */
export const fileOf = ({ path, place, section }: Pick<Target, "path" | "place" | "section">): string =>
  `${literal(path)}${section ? `, under ${literal(section)},` : ""} in ${PLACES[place]}`;

export const showEdits = (edits: readonly Edit[]): string =>
  joinBlocks(
    ...edits.flatMap(({ path, before, added }) => [
      inlineMarkdown(`${before === null ? "Create" : "Change"} ${literal(path)}`),
      codeBlock(visible(added.replace(/^/gm, "+")), "diff"),
    ]),
  );

/** Every name with its class, and what becomes of those that must go. */
export function showNames(names: Compound["names"]): string {
  const lines = Object.entries(NAME_CLASSES).flatMap(([kind, meaning]) => {
    const found = names
      .filter((name) => name.class === kind)
      .map(
        ({ text, replacement }) =>
          `${literal(text)}${replacement === undefined ? "" : ` → ${literal(replacement)}`}`,
      );
    return found.length > 0 ? `${meaning}: ${[...new Set(found)].join(", ")}` : [];
  });
  return `## Names\n${bulletList(lines) || "It names nothing."}`;
}

export const showPassedOver = (reasons: readonly string[]): string | false =>
  reasons.length > 0 && `## Passed over\n${bulletList(reasons)}`;

/** What has reached a file: in the vault, only once it is committed. */
export function writtenBy({ written, commitPlan, commit }: Compound): Written[] {
  return [
    ...written,
    ...(commitPlan?.written ?? []).filter(({ action }) => commit !== undefined || action === "none"),
  ];
}

/** What has landed, where, and on which branch. */
export function reportOf(run: Compound, memory: string): string {
  const { branch, commit, commitPlan, pushed, url, names, notes, passedOver } = run;
  const written = writtenBy(run);
  const facts = [
    ...written.map(
      (each) =>
        `${DONE[each.action]} ${fileOf(each)}${each.place === "memory" ? `, ${literal(memory)}` : ""}`,
    ),
    ...(commit && branch
      ? [
          `Branch ${literal(branch.name)}, ${branch.from ? `new from ${literal(branch.base)}` : "as it was checked out"}`,
          `Commit ${literal(commit.slice(0, 7))}, v${commitPlan?.version}, ${pushed ? "pushed" : "not pushed"}`,
        ]
      : []),
    ...(url ? [`Pull request ${url}`] : []),
    ...notes,
  ];
  return joinBlocks(
    facts.length > 0 && `## ${written.length > 0 ? "Kept" : "So far"}\n${bulletList(facts)}`,
    commit && showNames(names),
    showPassedOver(passedOver),
    commit && HINT,
  );
}
