import { randomUUID } from "node:crypto";
import { known, readText, resolveInside } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { today } from "../../write/today.js";
import { lessonsIn, titled } from "../harvest.js";
import { firstAnswers } from "../placing.js";
import { ask, askText, compoundSchema, go, requestSchema, type CompoundStep } from "../state.js";

export const collectSteps = {
  open(stored, { run }) {
    const request = requestSchema.parse(stored);
    const unset = Object.fromEntries(Object.keys(stored).map((key) => [key, undefined]));
    const fresh = compoundSchema.parse({ ...request, seal: run.seal, key: randomUUID(), date: today() });
    const isGiven = request.lessons.length + request.passedOver.length > 0;
    return go(isGiven ? "next" : request.review ? "source" : "lesson", { ...unset, ...fresh });
  },

  source({ review, wishes }, { run, library }) {
    const path = known(review);
    return ask({
      question: "A review has just ended here. Where is the lesson?",
      recommended: "review",
      options: {
        review: option("In the review's findings", path, async () => {
          const text = (await readText(resolveInside(run.root, path))) ?? "";
          return go("next", titled(await lessonsIn(text, path, library), wishes.title));
        }),
        words: option("I will say it", "In a sentence", () => go("lesson")),
      },
    });
  },

  lesson: ({ wishes }, { library }) =>
    askText({
      question: "What did you learn? One sentence will do.",
      next: async (text) => go("next", titled(await lessonsIn(text, undefined, library), wishes.title)),
    }),

  next({ lessons: [lesson], wishes, promotions }) {
    if (lesson)
      return go("route", { answers: firstAnswers(lesson, wishes), target: undefined, closest: undefined });
    return go(promotions.length > 0 ? "branch" : "finish");
  },
} satisfies Record<string, CompoundStep>;
