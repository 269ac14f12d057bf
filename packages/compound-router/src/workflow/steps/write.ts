import { codeBlock, excerpt, inlineMarkdown, known, plural } from "@compass/core/internal";
import type { Form } from "@compass/flow/internal";
import { joinBlocks } from "@compass/markdown";
import * as z from "zod";
import { cleanBody, cleanTitle, isScript, lessonSchema, type Lesson } from "../../input/lesson.js";
import { joinParts, PARTS, partsOf } from "../../input/parts.js";
import { usualFields } from "../../vault/conventions.js";
import type { Destination } from "../../vault/layout.js";
import { applyEdits, staleEdit } from "../../write/edits.js";
import { draftLesson } from "../../write/plan.js";
import { PendingEdits } from "../../write/pending-edits.js";
import { NO_EMPTY_PARTS } from "../../write/templates/solution.js";
import { checksIn } from "../checks.js";
import type { Library } from "../library.js";
import { entryOf } from "../placing.js";
import { fileOf } from "../shown.js";
import { go, placingOf, think, type Compound, type CompoundStep } from "../state.js";

const textSchema = z.strictObject({
  title: z.string().trim().min(1).describe("One line that says what the lesson is."),
  body: z.string().trim().min(1).max(100_000).describe("Markdown, without the title."),
  symptoms: z
    .array(z.string().trim().min(1).max(300))
    .max(6)
    .optional()
    .describe(
      "The error's own text, and two or three other ways in which someone who meets it might put the symptom.",
    ),
  fields: lessonSchema.shape.fields.describe(
    'A value for each key under "front matter", if there is such evidence.',
  ),
});

type Text = z.infer<typeof textSchema>;

const FORMS: Record<Destination, string> = {
  solution:
    'under the headings "Problem", "Root cause", "Fix" and "How to avoid it", leaving out any that is not known',
  "skill-reference":
    "as its symptom, its cause and what to do, in the words that someone who meets it would search for",
  "skill-asset": "as one fenced block that holds the whole template",
  "skill-body": "in five lines at most",
  rule: "as an order and its reason, in a few lines",
  agent: "as one sentence that tells a reviewer what to look for",
  command: "as the steps that an agent is to follow",
  tool: "as a sentence on its use, and one fenced bash block",
  memory: "as the fact, why it holds, and when to apply it",
};

const LINK = /https?:\/\/[^\s)>\]]*[\w/]/g;

/** A link is what lets a claim about a version stand, so none may be made up. */
function inventedLink({ body, sources }: Lesson, text: Text): string | undefined {
  const given = [body, ...sources].join("\n");
  const link = [text.title, text.body, ...(text.symptoms ?? []), ...Object.values(text.fields ?? {}).flat()]
    .join("\n")
    .match(LINK)
    ?.find((each) => !given.includes(each));
  return link && `It links to ${link}, which the lesson does not.`;
}

/** A solution's missing parts are asked for. Any other text is taken as it was given. */
function formFor({ title, body }: Lesson, destination: Destination): Form<Text> {
  const parts = partsOf(body);
  const wanted =
    destination === "solution" && !isScript(body) ? (["cause", "fix", "prevention"] as const) : [];
  const missing = wanted.filter((id) => !parts[id]);
  return {
    fields: [
      { label: "Title", initial: title },
      ...missing.map((id) => ({ label: `${PARTS[id].heading} (optional)` })),
    ],
    answer: ([named, ...values]) => ({
      title: named || title,
      body: values.some(Boolean)
        ? joinParts({ ...parts, ...Object.fromEntries(missing.map((id, at) => [id, values[at]])) })
        : body,
    }),
  };
}

/** Compass knows these without asking. */
const KNOWN_KEYS = new Set(["title", "date", "symptoms"]);

/** The front matter that the project's solutions have, a key to a line. */
const wantedFields = ({ solutions }: Library): string =>
  usualFields(solutions.notes)
    .filter(({ key }) => !KNOWN_KEYS.has(key))
    .map(
      ({ key, isList, examples }) =>
        `${key}${isList ? " (a list)" : ""}, such as: ${excerpt(examples.join("; "), 200)}`,
    )
    .join("\n");

const cleanFields = (fields: NonNullable<Text["fields"]>): Text["fields"] =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(cleanBody) : cleanBody(value),
    ]),
  );

/** The edits that would keep the lesson at hand in the project, or in memory. */
export function planOf(
  run: Compound,
  library: Library,
  { isBrief = false } = {},
): NonNullable<Compound["plan"]> {
  const entry = entryOf(placingOf(run), known(run.target), library);
  if (isBrief) entry.usual ??= NO_EMPTY_PARTS;
  const pending = new PendingEdits(library.rootOf(entry.target.place));
  return { written: draftLesson(pending, entry, run.date), edits: pending.edits() };
}

export const writeSteps = {
  text(run, { library, run: { quick } }) {
    const [{ lesson }, target] = [placingOf(run), known(run.target)];
    const { title, body } = lesson;
    const given = { name: "lesson", text: `${title}\n\n${body}` };
    const reach =
      target.place === "vault"
        ? " It is for other projects: name no client, project, person, host or path."
        : "";
    const keys = target.destination === "solution" && target.action === "create" ? wantedFields(library) : "";
    return think({
      // The draft has the lesson, and its file is not named until it has a title.
      show: quick ? "" : joinBlocks(inlineMarkdown(`For ${fileOf(target)}:`), codeBlock(body, "markdown")),
      question: `Write this lesson ${FORMS[target.destination]}. Add no fact and no link of your own.${reach}`,
      evidence: [...(quick ? [] : [given]), ...(keys ? [{ name: "front matter", text: keys }] : [])],
      excerpts: quick ? [given] : [],
      schema: textSchema,
      draft: { title, body },
      form: quick ? undefined : formFor(lesson, target.destination),
      check: (text) => inventedLink(lesson, text),
      next(text, channel) {
        const isFixed = run.wishes.title !== undefined && channel === "judge";
        const worded = {
          ...lesson,
          title: (!isFixed && cleanTitle(text.title)) || title,
          body: cleanBody(text.body) || body,
          symptoms: text.symptoms?.map(cleanBody) ?? lesson.symptoms,
          fields: text.fields ? cleanFields(text.fields) : lesson.fields,
        };
        const toVault = quick ? "promote" : "name";
        return go(target.place === "vault" ? toVault : "plan", { lessons: run.lessons.with(0, worded) });
      },
    });
  },

  plan: (run, { library, run: { quick } }) =>
    quick ? go("keep") : go("write", { plan: planOf(run, library) }),

  async write(run, { library }) {
    const { written, edits } = known(run.plan);
    const root = library.rootOf(written.place);
    if (staleEdit(root, edits)) return go("plan");
    await applyEdits(root, edits);
    if (run.rules) await library.places.checks?.accept(run.rules, written.path);
    const notes = run.rules
      ? [`Accepted ${plural(run.rules.length, "rule")} from it. \`compass rules\` lists them.`]
      : written.place === "project" && checksIn(library.places.checks, placingOf(run).lesson).length > 0
        ? ["A program can check this lesson. Run this again with `--to check`, and it is enforced too."]
        : [];
    return go("next", {
      lessons: run.lessons.slice(1),
      written: [...run.written, written],
      notes: [...run.notes, ...notes],
      plan: undefined,
      rules: undefined,
    });
  },
} satisfies Record<string, CompoundStep>;
