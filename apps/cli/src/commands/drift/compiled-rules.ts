import { canShowInDiff, checkChanges, readAcceptedRules, type Breach } from "@compass/conduct/rules";
import { literal, place } from "@compass/core/internal";
import type { CheckCompiled } from "@compass/drift/internal";
import type { Repository } from "@compass/git";

/** Holds the work to the accepted rules that were compiled from the architecture document. */
export async function checkCompiled(
  repository: Repository,
  ...[constraints, skeleton, readDiff]: Parameters<CheckCompiled>
): ReturnType<CheckCompiled> {
  const versions = await readAcceptedRules(repository, skeleton);
  // The skeleton's come first, so that the work cannot loosen them.
  const groups = constraints.map(
    (texts) =>
      versions
        .map((rules) => rules.filter(({ text }) => texts.includes(text)))
        .find(({ length }) => length > 0) ?? [],
  );
  if (groups.flat().length === 0) return [];

  const [files, diff] = await Promise.all([repository.files(), readDiff()]);
  return Promise.all(
    groups.map(async (rules) => {
      if (!rules[0]) return undefined;
      const {
        breaches,
        unparsed: [unread],
      } = await checkChanges(repository.root, { rules, files }, diff);
      const isShown = rules.every(({ demands }) => demands.every(canShowInDiff));
      const doubt = unread && `${place(unread.path, unread.line)} could not be read: ${unread.reason}.`;
      return {
        source: rules[0].source,
        breaches: breaches.map((breach) => ({
          file: breach.file ?? breach.what,
          line: breach.fileLine ?? 1,
          evidence: evidenceOf(breach),
        })),
        doubt: isShown ? doubt : "Only a conversation shows whether its rule was kept: run `compass audit`.",
      };
    }),
  );
}

function evidenceOf({ fault, what }: Breach): string {
  if (fault === "import") return `imports ${literal(what)}`;
  if (fault === "text") return `has ${literal(what)}`;
  if (fault === "not-changed") return `changed without ${literal(what)}`;
  return fault === "create" ? "was added" : fault === "delete" ? "was deleted" : "was edited";
}
