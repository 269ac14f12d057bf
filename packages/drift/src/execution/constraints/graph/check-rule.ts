import { literal, place } from "@compass/core/internal";
import { languageOf } from "@compass/syntax";
import type { Link } from "@compass/syntax/internal";
import type { Breach } from "../../types.js";
import type { ImportRule, Name } from "../rules/types.js";
import { wordKey } from "../sentences.js";
import { binds, breaks, type BoundRule } from "./breaks.js";
import type { ChangedCode } from "./changed-code.js";
import { amongSiblings, homeOf, leadsInto, partNamed, type Part } from "./parts.js";
import { isWithin } from "./places.js";
import { hidesImport } from "./unseen-imports.js";

export interface Findings {
  /** The changed files that the rule binds. */
  files: string[];
  breaches: Breach[];
  /** Breaches that the skeleton had already. */
  inherited: number;
  /** Each reason why finding no breach would not show that there is none. */
  doubts: string[];
}

export async function bind(rule: ImportRule, code: ChangedCode): Promise<BoundRule> {
  const named = (names: readonly Name[]): Promise<Part[]> =>
    Promise.all(names.map((name) => partNamed(name, code)));
  const settle = amongSiblings(await named(rule.nodes ?? []));
  const parts = async (names: readonly Name[]): Promise<Part[]> => (await named(names)).map(settle);
  const isImported = ({ text }: Name): boolean =>
    rule.imported.some((name) => wordKey(name.text) === wordKey(text));
  return {
    kind: rule.kind,
    isImplied: rule.isImplied,
    ruledOut: rule.ruledOut && (await parts(rule.ruledOut)),
    importers: await parts(rule.importers),
    imported: await parts(rule.imported),
    statedUnder: await parts(rule.statedUnder?.filter((name) => !isImported(name)) ?? []),
  };
}

/** `permits` are the document's "may import" sentences. */
export async function checkRule(
  rule: BoundRule,
  permits: readonly BoundRule[],
  code: ChangedCode,
): Promise<Findings> {
  const files = code.files.filter((file) => binds(rule, file, "narrow") || binds(rule, file, "wide"));
  const findings: Findings = { files, breaches: [], inherited: 0, doubts: [] };
  if (rule.isImplied && rule.importers.every(({ likely }) => likely.length === 0)) return findings;
  const links: Link[] = [];
  for (const file of files) {
    const today = await code.today(file);
    if (today.status === "read") links.push(...today.links);
    else findings.doubts.push(today.reason);
    const hidden = code.newLines(file).find(({ text }) => hidesImport(file, text, rule));
    if (hidden)
      findings.doubts.push(
        `${place(file, hidden.line)} reaches code in a way that the import graph does not show.`,
      );
  }

  const unknown = {
    importers: rule.importers.filter(({ exists, likely }) => !exists || likely.length === 0),
    imported: rule.imported.filter(
      (part) => !part.exists && !links.some((link) => leadsInto(link, part, "narrow")),
    ),
  };
  findings.doubts.unshift(...[...unknown.importers, ...unknown.imported].map(matchesNothing));
  // The name that is unknown could be the one that allows an import, or a phrase that narrows the others.
  const allowing =
    rule.kind === "confine" ? unknown.imported : rule.kind === "reserve" ? unknown.importers : [];
  if (allowing.length > 0 || unknown.imported.some(({ name }) => name.text.includes(" "))) return findings;
  if (
    rule.kind === "forbid" &&
    rule.importers.some((one) => rule.imported.some((other) => isSame(one, other)))
  )
    findings.doubts.push("It names the same code on both sides.");

  const suspects = rule.kind === "acyclic" ? await code.onLoops(links) : links;
  for (const link of suspects) await weigh(link, rule, permits, code, findings);
  if (files.length > 0) findings.doubts.push(...(await code.faults()));
  return findings;
}

async function weigh(
  link: Link,
  rule: BoundRule,
  permits: readonly BoundRule[],
  code: ChangedCode,
  findings: Findings,
): Promise<void> {
  const mayBreak = (each: Link): boolean => breaks(rule, each, "narrow") || breaks(rule, each, "wide");
  if (!mayBreak(link)) return;
  const { file, line, specifier } = link;
  const found = `${place(file, line)} imports ${literal(specifier)}`;
  const before = await code.before(file);
  const isSameImport = (old: Link): boolean =>
    link.origin === "own" && languageOf(file) !== "go"
      ? code.pathToday(old.target) === link.target
      : old.specifier === specifier;

  if (before.status === "unread")
    findings.doubts.push(`${found}, which may not be new: at the skeleton, ${before.reason}`);
  else if (before.links.some((old) => isSameImport(old) && mayBreak(old))) findings.inherited += 1;
  else if (!breaks(rule, link, "narrow") || !breaks(rule, link, "wide"))
    findings.doubts.push(
      `${found}, and the rule may or may not cover that. Name each side by its path from the root, as in \`./src/web\`, and list the packages that are allowed.`,
    );
  else if (permits.some((permit) => excuses(permit, rule, link)))
    findings.doubts.push(`${found}, which another sentence of the document allows.`);
  else
    findings.breaches.push({
      file,
      line,
      evidence: `imports ${literal(specifier)}${rule.kind === "acyclic" ? ", which leads back to it" : ""}`,
    });
}

/** "`web` may import `db`" is no exception to a rule about `db/internal`. The other way round, it is. */
function excuses(permit: BoundRule, rule: BoundRule, link: Link): boolean {
  if (!binds(permit, link.file, "narrow")) return false;
  const depth = (parts: readonly Part[]): number[] =>
    parts
      .filter((part) => leadsInto(link, part, "narrow"))
      .map((part) => (homeOf(link.target, part, "narrow") ?? part.name.text).length);
  return Math.max(...depth(permit.imported)) >= Math.max(0, ...depth(rule.imported));
}

const isSame = (one: Part, other: Part): boolean =>
  one.likely.length > 0 && one.likely.every((path) => other.likely.some((each) => isWithin(path, each)));

const matchesNothing = ({ name }: Part): string =>
  `${literal(name.text)} is no folder, module or dependency of this repository. Name it by its path.`;
