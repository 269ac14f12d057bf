// An iteration's manifest holds many scenarios, in lists with an `id` or in maps by it.
import { excerpt } from "@compass/core";
import { isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { invalidScenario } from "./block.js";

type Fields = YAMLMap.Parsed;

const OWN_FIELDS = ["codebase_footprint", "checkpoint", "sao_sections"];
const SHARED_FIELDS = ["skeleton_commit", "planned_symbols", ...OWN_FIELDS];
const IDS_SHOWN = 8;

const isScenario = (node: Fields): boolean => OWN_FIELDS.some((field) => node.has(field));
const typed = (node: unknown): string | undefined => (isScalar(node) ? node.source : undefined);

/** The scenario `id` of a manifest, with the fields that all of them share. `undefined` if `top` is one itself. */
export function chooseScenario(
  top: ParsedNode | null,
  source: string,
  id: string | undefined,
): Fields | undefined {
  if (!isMap(top) || (id === undefined && top.has("checkpoint") && top.has("codebase_footprint")))
    return undefined;
  const entries = top.items.flatMap(({ key, value }) => entriesOf(value, String(key) === "scenarios"));
  const isOwn =
    id === undefined
      ? entries.length === 0 || (isScenario(top) && !top.has("scenarios"))
      : isScenario(top) && id === typed(top.get("id", true));
  if (isOwn) return undefined;

  const [found, rival] = entries.filter(
    (entry) => id === undefined || entry.id.toLowerCase() === id.toLowerCase(),
  );
  if (!found || rival) {
    const ids = entries.map((entry) => excerpt(entry.id, 40));
    const shown = `${ids.slice(0, IDS_SHOWN).join(", ")}${ids.length > IDS_SHOWN ? ", …" : ""}`;
    const named =
      id === undefined
        ? `${ids.length} scenarios`
        : `${found ? "more than one" : "no"} scenario "${excerpt(id, 40)}"`;
    throw invalidScenario(
      source,
      `it holds ${named}.`,
      ids.length > 0
        ? `Name one of ${shown}, as in: --scenario "${source}#${ids[0]}"`
        : "Leave out the # and the id.",
    );
  }
  const { node } = found;
  node.items.push(
    ...top.items.filter(({ key }) => SHARED_FIELDS.includes(String(key)) && !node.has(String(key))),
  );
  (node as YAMLMap).set("id", found.id);
  return node;
}

/** Outside `scenarios`, an entry is one only if it has a scenario's fields. */
function entriesOf(group: ParsedNode | null, isSure: boolean): { id: string; node: Fields }[] {
  const entry = (node: ParsedNode | null, id = ""): { id: string; node: Fields }[] =>
    isMap(node) && (isSure || isScenario(node)) ? [{ id: typed(node.get("id", true)) ?? id, node }] : [];
  if (isSeq(group)) return group.items.flatMap((node, index) => entry(node, String(index + 1)));
  return isMap(group) ? group.items.flatMap(({ key, value }) => entry(value, typed(key))) : [];
}
