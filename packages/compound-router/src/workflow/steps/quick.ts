import { excerpt, known } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { joinBlocks } from "@compass/markdown";
import * as z from "zod";
import { answersSchema } from "../../route/probe.js";
import { checksIn, showChecks } from "../checks.js";
import { routeOf } from "../placing.js";
import { showEdits } from "../shown.js";
import { ask, ELSEWHERE, go, leaving, placingOf, think, type CompoundStep } from "../state.js";
import { choosing } from "./route.js";
import { planOf } from "./write.js";

const DESCRIPTION_SHOWN = 160;

const placeSchema = z.strictObject({
  scope: answersSchema.shape.scope.describe("Where the lesson holds."),
  shape: answersSchema.shape.shape,
  skill: z.string().optional().describe("The listed skill whose topic it is, if there is one."),
});

export const quickSteps = {
  /** Words settle the place when there is no vault, or a file says much the same. Otherwise a judge may. */
  place(run, { library }) {
    const placing = placingOf(run);
    const route = routeOf(placing, library);
    const { vault } = library;
    const staysHere = run.answers.scope !== undefined && run.answers.scope !== "cross-project";
    if (!vault || route.duplicate || staysHere) return choosing(route);
    const skills = vault.skills.map(
      ({ name, title, description }) => `${name}: ${excerpt(description || title, DESCRIPTION_SHOWN)}`,
    );
    return think({
      question:
        "Say where this lesson holds, what kind it is, and which skill it belongs to. Leave out what you cannot tell.",
      evidence: [
        { name: "lesson", text: `${placing.lesson.title}\n\n${placing.lesson.body}` },
        { name: "skills", text: skills.join("\n") || "There are none." },
      ],
      schema: placeSchema,
      draft: {},
      check: ({ skill }) =>
        skill === undefined || vault.skills.some(({ name }) => name === skill)
          ? undefined
          : `There is no skill "${skill}".`,
      next({ skill: closest, ...judged }) {
        const answers = { ...judged, ...run.answers };
        const next = choosing(routeOf({ ...placing, answers, closest }, library));
        return { ...next, data: { ...next.data, answers, closest } };
      },
    });
  },

  /** The one question for a lesson that stays here. What it shows is what is written. */
  keep(run, { library }) {
    const plan = planOf(run, library, { isBrief: true });
    if (plan.edits.length === 0 && !run.rules) return go("write", { plan });
    const { checks } = library.places;
    const rules =
      run.rules ?? (plan.written.place === "project" ? checksIn(checks, placingOf(run).lesson) : []);
    const isOptional = rules.length > 0 && !run.rules;
    return ask({
      show: joinBlocks(
        run.isOffered && "This is the lesson of the fix that has just ended.",
        plan.written.place === "memory" && "It goes to your agent's memory on this machine.",
        showEdits(plan.edits),
        rules.length > 0 &&
          `Compass ${isOptional ? "can" : "will"} also enforce it, by this rule:\n\n${showChecks(known(checks), rules)}`,
      ),
      question: "Keep this lesson?",
      recommended: "keep",
      options: {
        keep: option("Keep it", `Write ${plan.written.path}`, () => go("write", { plan })),
        check:
          isOptional &&
          option("Keep it, and enforce it", "The rule then refuses the mistake", async () => {
            await known(checks).verify();
            return go("write", { plan, rules });
          }),
        other: !run.rules && ELSEWHERE,
        cancel: leaving(run),
      },
    });
  },
} satisfies Record<string, CompoundStep>;
