import { anyOf, excerpt } from "@compass/core/internal";
import { IMPORT_SUPPORT, type Unparsed } from "@compass/syntax/internal";
import type { Unavailable, UnavailableCode } from "./types.js";

const FILES_NAMED = 3;

export function unavailable(code: UnavailableCode, reason: string): Unavailable {
  return { severity: "UNAVAILABLE", code, reason };
}

export function noParsedSource(languages: { title: string }[] = IMPORT_SUPPORT): Unavailable {
  return unavailable("no-source", `there is no ${anyOf(languages)} source`);
}

export function couldNotParse(unparsed: Unparsed[]): Unavailable {
  const named = unparsed
    .slice(0, FILES_NAMED)
    .map(({ path, line, reason }) => `${path}${line ? `:${line}` : ""} (${excerpt(reason, 100)})`);
  const rest = unparsed.length > FILES_NAMED ? ` and ${unparsed.length - FILES_NAMED} more` : "";
  return { ...unavailable("unparsed", `could not parse ${named.join(", ")}${rest}`), unparsed };
}
