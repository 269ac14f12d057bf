import {
  bulletList,
  codeBlock,
  excerpt,
  inlineMarkdown,
  known,
  literal,
  oneLine,
} from "@compass/core/internal";
import { option, textOption } from "@compass/flow/internal";
import { joinBlocks } from "@compass/markdown";
import { withSymptomsListed } from "../../input/lesson.js";
import type { Decisions } from "../../scrub/types.js";
import { targetSchema } from "../../route/types.js";
import { draftLesson } from "../../write/plan.js";
import { PendingEdits } from "../../write/pending-edits.js";
import { hasCommands } from "../../write/templates/tool.js";
import { promotionOf, routeOf } from "../placing.js";
import { showEdits, showNames } from "../shown.js";
import {
  ask,
  ELSEWHERE,
  go,
  leaving,
  placingOf,
  type Compound,
  type CompoundStep,
  type Next,
} from "../state.js";

function decided({ wishes }: Compound, name: string, decision: Decisions[string]): Next {
  return go("name", { wishes: { ...wishes, decisions: { ...wishes.decisions, [name]: decision } } });
}

export const confirmSteps = {
  /** Nothing is recommended, so `--yes` decides no name. */
  async name(run, { library }) {
    const placing = placingOf(run);
    const { tokens } = await promotionOf(placing, known(run.target), library);
    const unsure = tokens.find((token) => token.class === "unsure");
    if (!unsure) return go("promote");
    const { text, line, reason, replacement } = unsure;
    const { title, body } = withSymptomsListed(placing.lesson);
    const row = [title, "", ...body.split("\n")][line - 1] ?? "";
    return ask({
      show: joinBlocks(inlineMarkdown(`${literal(text)}: ${reason}.`), codeBlock(excerpt(row, 400))),
      question: `Is "${excerpt(text, 80)}" safe in a public repository?`,
      options: {
        replace: option("No, replace it", `With ${replacement}`, () => decided(run, text, "scrub")),
        reword: textOption("No, use other words", "Say what stands in its place", "In its place", (words) =>
          decided(run, text, words ? { replacement: oneLine(words) } : "scrub"),
        ),
        keep: option("Yes, keep it", "It names no client, project or person", () =>
          decided(run, text, "keep"),
        ),
        cancel: leaving(run),
      },
    });
  },

  /** A quick run shows the unsure names replaced, and so needs no question for each. */
  async promote(run, { library, run: { quick } }) {
    const placing = placingOf(run);
    const { promotion, tokens } = await promotionOf(placing, known(run.target), library);
    const isUnsure = tokens.some((token) => token.class === "unsure");
    if (isUnsure && !quick) return go("name");
    const pending = new PendingEdits(library.rootOf("vault"));
    const { destination, action, path } = draftLesson(pending, promotion, run.date);
    const names = tokens.map(({ text, class: kind, replacement }) => ({ text, class: kind, replacement }));
    const isProse = destination === "tool" && action === "create" && !hasCommands(promotion.lesson);
    const notes = isProse
      ? [`The lesson has no fenced commands, so ${literal(path)} only prints its steps.`]
      : [];

    return ask({
      show: joinBlocks(
        `## For the vault at ${inlineMarkdown(literal(pending.root))}`,
        quick && "The vault is the repository of lessons that your projects share.",
        showEdits(pending.edits()) || inlineMarkdown(`${literal(path)} has it already.`),
        showNames(names),
        bulletList([...notes, ...promotion.links.map((link) => `${literal(link)} will link to it.`)]),
      ),
      question: quick ? "Add it to the vault?" : "Promote it to the vault?",
      options: {
        promote: option(
          quick ? "Add it" : "Promote",
          "Commit it with a changelog entry, push the branch, and ask for a review",
          // A flag has seen no name, so it decides none.
          (_, channel) =>
            isUnsure && channel === "flag"
              ? go("name")
              : go("next", {
                  lessons: run.lessons.slice(1),
                  promotions: [...run.promotions, promotion],
                  names: [...run.names, ...names],
                  notes: [...run.notes, ...notes],
                }),
        ),
        other: quick === true && ELSEWHERE,
        project:
          !quick &&
          option("Keep it in the project", "As a solution, with its names", () =>
            go("plan", { target: targetSchema.parse(routeOf(placing, library, { to: "solution" })) }),
          ),
        keep:
          tokens.some((token) => token.replacement !== undefined && token.kind !== "secret") &&
          textOption("Put a name back", "One that was replaced is public", "The name", (name) =>
            decided(run, name, "keep"),
          ),
        cancel: leaving(run),
      },
    });
  },
} satisfies Record<string, CompoundStep>;
