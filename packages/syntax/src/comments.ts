import type { Reading } from "./language-reader.js";
import type { CommentSupport } from "./language-support.js";
import type { Sources } from "./sources.js";
import { commentsIn, parse } from "./tree-sitter.js";
import type { Comment } from "./types.js";

/** A syntax error is no fault here: macros and new syntax defeat these grammars often, and comments are found anyway. */
export const commentReader = (
  sources: Sources,
  support: CommentSupport,
): ((path: string) => Promise<Reading<Comment>>) =>
  sources.facts<Reading<Comment>>(
    `${support.sample[0].replace(/.*\./, "")}-comments`,
    { items: [] },
    async (text, path) => {
      const dialect = { ...(await support.dialect(path)), gaps: [] };
      const { items } = await parse(dialect, text, (root) => commentsIn(root, support.types, text));
      return { items };
    },
  );
