import { excerpt } from "@compass/core";
import {
  COMMENT_SUPPORT,
  readsComments,
  without,
  type Comment,
  type Unparsed,
} from "@compass/syntax/internal";
import { blindSpot } from "./blind-spots.js";
import { countsInherited } from "./budget.js";
import { TODO_MARKER } from "./files/inspect.js";
import type { Scope } from "./scope.js";
import type { TodosMeasure, Unavailable } from "./types.js";
import type { WorkSinceBase } from "./work.js";

type Todo = TodosMeasure["todos"][number];

const COMMENT_END = /\*+\/.*|-->.*/;
const QUOTED_CHARACTERS = 160;

export async function collectTodos(scope: Scope): Promise<TodosMeasure | Unavailable> {
  const { inventory, work } = scope;
  const sources = inventory.candidates.filter(readsComments);
  const readAll = !work || countsInherited("read", scope, sources);
  // An unreadable file is kept, so that it is reported as unparsed.
  const mentioning = await inventory.counted(
    sources.filter((path) => {
      const file = (readAll || work.changed.has(path)) && inventory.inspect(path);
      return file && (file.status !== "source" || file.mentionsTodo);
    }),
  );
  const whole = !work || (readAll && countsInherited("scan", scope, mentioning));

  const all: Todo[] = [];
  const unparsed: Unparsed[] = [];
  for (const path of mentioning.filter((each) => whole || work.changed.has(each))) {
    const comments = await (await scope.tree()).comments(path);
    if (comments.status === "parsed") for (const todo of todosIn(path, comments.items)) all.push(todo);
    else unparsed.push({ path, line: comments.line, reason: comments.reason });
  }

  const found = work ? await addedBy(work, all) : all;
  const blind = found.length === 0 && (await blindSpot(scope, sources, unparsed, COMMENT_SUPPORT));
  const todos = found.map((todo) => ({ ...todo, text: excerpt(todo.text, QUOTED_CHARACTERS) }));
  return (
    blind || { count: todos.length, todos, inherited: whole ? all.length - found.length : null, unparsed }
  );
}

/** One for each line that holds a marker, with the text from the marker on. */
function todosIn(path: string, comments: readonly Comment[]): Todo[] {
  return comments.flatMap((comment) =>
    comment.text.split("\n").flatMap((line, offset) => {
      const start = line.search(TODO_MARKER);
      if (start === -1) return [];
      const text = line.slice(start).replace(COMMENT_END, "").replace(/\s+/g, " ").trim();
      return { path, line: comment.line + offset, text };
    }),
  );
}

async function addedBy(work: WorkSinceBase, todos: Todo[]): Promise<Todo[]> {
  const now = todos.filter(({ path }) => work.changed.has(path));
  if (now.length === 0) return [];
  const before = (await Promise.all(work.changes.map(({ path }) => todosBefore(work, path)))).flat();
  // Those that stayed in their file are paired first, so that a copy is blamed and not its original.
  const inFile = ({ path, text }: Todo): string => `${path}\n${text}`;
  return without(without(now, before, inFile), without(before, now, inFile), ({ text }) => text);
}

async function todosBefore(work: WorkSinceBase, path: string): Promise<Todo[]> {
  const text = readsComments(path) && (await work.textBefore(path));
  if (!text || !TODO_MARKER.test(text)) return [];
  const comments = await (await work.treeBefore()).comments(work.pathBefore(path) ?? path);
  // Mending a file that did not parse adds none of the notes that it held.
  return todosIn(path, comments.status === "parsed" ? comments.items : [{ line: 1, text }]);
}
