import { inlineMarkdown, known, place } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { heading, joinBlocks } from "@compass/markdown";
import { answersSchema, type Answers } from "../../route/probe.js";
import { targetSchema, type Route, type Target } from "../../route/types.js";
import type { Destination } from "../../vault/layout.js";
import { checksIn, showChecks } from "../checks.js";
import { routeOf } from "../placing.js";
import { fileOf } from "../shown.js";
import { ask, go, leaving, placingOf, type CompoundStep, type Next } from "../state.js";

const LABELS: Record<Destination, string> = {
  solution: "A solution in this project",
  "skill-reference": "A reference of the skill",
  "skill-asset": "An asset of the skill",
  "skill-body": "The body of the skill",
  rule: "A rule for every session",
  agent: "A reviewer's pass",
  command: "A slash command",
  tool: "A script",
  memory: "This machine's memory",
};

export const choosing = (target: Target): Next => go("text", { target: targetSchema.parse(target) });

const LISTED_AT_ONCE = 3;

/** The project comes first, since it is the usual second choice. */
const othersThan = (declined: Target, targets: readonly Target[]): Target[] =>
  targets
    .filter(({ destination, skill }) => destination !== declined.destination || skill !== declined.skill)
    .toSorted((a, b) => Number(b.place === "project") - Number(a.place === "project"));

function showProposal(route: Route): string {
  const { title, action, rationale, duplicate } = route;
  return joinBlocks(
    heading(2, title),
    inlineMarkdown(`${action === "create" ? "Create" : "Extend"} ${fileOf(route)}. ${rationale}`),
    duplicate && inlineMarkdown(`${place(duplicate.path, duplicate.line)} says much the same.`),
  );
}

const probe =
  (id: keyof Answers): CompoundStep =>
  (run, { library }) => {
    const { title, questions } = routeOf(placingOf(run), library);
    const open = questions.find((question) => question.id === id);
    if (!open) return go("route");
    const answered = (answer: string): Next =>
      go("route", { answers: answersSchema.parse({ ...run.answers, [id]: answer }) });
    return ask({
      show: Object.keys(run.answers).length === 0 ? heading(2, title) : "",
      question: open.question,
      recommended: open.recommended,
      options: Object.fromEntries(
        open.options.map(({ id: answer, label }) => [
          answer,
          // `--yes` knows no more than the router did, so it takes the proposal as it stands.
          option(label, "", (_, channel) => (channel === "flag" ? go("proposal") : answered(answer))),
        ]),
      ),
    });
  };

export const routeSteps = {
  route(run, { library, run: { quick } }) {
    if (run.wishes.check) return go("check");
    const route = routeOf(placingOf(run), library);
    if (run.wishes.to ?? run.wishes.skill) return choosing(route);
    return go(quick ? "place" : (route.questions[0]?.id ?? "proposal"));
  },

  scope: probe("scope"),
  shape: probe("shape"),
  placement: probe("placement"),

  proposal(run, { library }) {
    const route = routeOf(placingOf(run), library);
    const { checks } = library.places;
    const rules = checksIn(checks, placingOf(run).lesson);
    const offer =
      checks &&
      rules.length > 0 &&
      `A program can check this lesson, by this rule:\n\n${showChecks(checks, rules)}`;
    return ask({
      show: joinBlocks(showProposal(route), offer),
      question: "Is that the place for it?",
      recommended: "accept",
      options: {
        accept: option("Yes", route.path, () => choosing(route)),
        check:
          Boolean(offer) &&
          option("Make it a check", "A solution in this project, and a rule that refuses the mistake", () =>
            go("check"),
          ),
        other: option("Somewhere else", "List every destination", () => go("destination")),
        cancel: leaving(run),
      },
    });
  },

  destination(run, { library, run: { quick } }) {
    const route = routeOf(placingOf(run), library);
    const targets = [route, ...route.alternatives];
    const options = (quick ? othersThan(known(run.target), targets) : targets).map((target) => [
      [target.destination, target.skill].filter(Boolean).join(":"),
      option(
        [LABELS[target.destination], target.skill].filter(Boolean).join(" "),
        `${target.action} ${target.path}`,
        () => choosing(target),
      ),
    ]);
    const from = run.listed ?? 0;
    const isPaged = quick && options.length > LISTED_AT_ONCE;
    const more = option("More places", "Show the next ones", () =>
      go("destination", { listed: from + LISTED_AT_ONCE < options.length ? from + LISTED_AT_ONCE : 0 }),
    );
    return ask({
      question: "Where does it go?",
      options: isPaged
        ? { ...Object.fromEntries(options.slice(from, from + LISTED_AT_ONCE)), more }
        : { ...Object.fromEntries(options), cancel: leaving(run) },
    });
  },
} satisfies Record<string, CompoundStep>;
