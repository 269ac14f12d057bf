import { bulletList, CompassError, excerpt, oneLine, printable, redactSecrets } from "@compass/core/internal";
import { readDocument } from "@compass/markdown";
import { shorten } from "@compass/rank/internal";
import * as z from "zod";
import { titleOf } from "../route/title.js";
import { fieldsOf, listOf } from "../vault/front-matter.js";
import { withoutRecord } from "./parts.js";

const LONGEST_TITLE = 120;
const LONGEST_LESSON = 100_000;

export const lessonSchema = z.object({
  /** One line. */
  title: z.string(),
  /** Markdown without the title, or a script. */
  body: z.string(),
  category: z.string().optional(),
  /** Other ways in which someone who meets the problem might put it. */
  symptoms: z.array(z.string()).optional(),
  /** For a solution: values for the front matter that its neighbours have. */
  fields: z.record(z.string(), z.union([z.string(), z.array(z.string())])).optional(),
  /** Where it came from. A vault has these in its commit message only. */
  sources: z.array(z.string()),
  /** The project solution that it was read from. */
  solution: z.string().optional(),
});

export type Lesson = z.infer<typeof lessonSchema>;

export const isScript = (text: string): boolean => text.startsWith("#!");

export const cleanTitle = (title: string): string =>
  shorten(excerpt(title, LONGEST_TITLE * 2), LONGEST_TITLE);

/** Without secrets, terminal codes or blank lines around it. */
export const cleanBody = (text: string): string =>
  redactSecrets(printable(text.replace(/\r\n?/g, "\n")))
    .replace(/^\s*\n/, "")
    .trimEnd();

/** A lesson from someone's words or file. Its front matter and top heading give the title. */
export function lessonFromText(text: string, known: Partial<Omit<Lesson, "body">> = {}): Lesson {
  if (text.length > LONGEST_LESSON) {
    throw new CompassError(
      "too-large",
      "The lesson is longer than 100,000 characters.",
      "Keep what the next reader needs, or split it.",
    );
  }
  const whole = cleanBody(text);
  if (whole === "") throw new CompassError("empty-lesson", "The lesson is empty.", "Say what you learned.");
  const title = cleanTitle(known.title ?? "") || cleanTitle(titleOf(whole));
  const content = isScript(whole) ? whole : withoutTitle(whole);
  const { body, sources } = known.solution ? withoutRecord(content) : { body: content, sources: [] };
  const symptoms = listOf(fieldsOf(whole), "symptoms");
  return {
    ...(symptoms.length > 0 && { symptoms }),
    ...known,
    title,
    body: body || title,
    sources: [...(known.sources ?? []), ...sources].map(oneLine),
  };
}

/** The lesson with its symptoms as a last section, for a file that has no front matter of its own. */
export function withSymptomsListed({ symptoms = [], ...lesson }: Lesson): Lesson {
  if (symptoms.length === 0 || isScript(lesson.body)) return lesson;
  return { ...lesson, body: `${lesson.body}\n\n## Symptoms\n\n${bulletList(symptoms)}` };
}

function withoutTitle(text: string): string {
  const { source, sections } = readDocument(text);
  const [top, next] = sections;
  const body = source.slice((top?.line ?? 1) - 1, top?.end).join("\n");
  const title = body.trim() === "" && next?.heading?.level === 1 ? next.heading : undefined;
  return cleanBody(source.slice(title?.end ?? (top?.line ?? 1) - 1).join("\n"));
}
