// https://code.claude.com/docs/en/memory
import { joinBlocks, nested } from "@compass/markdown";
import { withSymptomsListed } from "../../input/lesson.js";
import { MEMORY_INDEX } from "../../vault/layout.js";
import type { Template } from "../entry.js";
import { addItem } from "../lists.js";
import { frontMatter, pointerTo, summaryOf } from "../markdown.js";
import { appendSection, linksTo } from "./note.js";

export const memory: Template = {
  create({ lesson, target }) {
    const type = /^(?:feedback|project|user)(?=_)/.exec(target.path)?.[0] ?? "reference";
    return joinBlocks(
      frontMatter({ name: lesson.title, description: summaryOf(lesson), type }),
      nested(withSymptomsListed(lesson).body, 1),
    );
  },
  extend: appendSection,
  index(pending, { lesson, target }) {
    const [text, pointer] = [pending.text(MEMORY_INDEX), pointerTo(target.path, lesson)];
    if (!text?.trim()) pending.insertBlock(MEMORY_INDEX, `- ${pointer}`);
    else if (!linksTo(text, target.path)) addItem(pending, MEMORY_INDEX, { line: 1, text }, pointer);
  },
};
