import { goalOf, type Build, type Contract } from "@compass/contract-gates/internal";
import { codeSpan, inlineMarkdown } from "@compass/core/internal";

const changesData = (contract: Contract): boolean =>
  ["schema-touching", "backfill", "destructive-backfill"].some((key) => contract.enablingHeader(key));

const isDeployed = (contract: Contract): boolean => !contract.waived("deploy", "out-of-scope");

/** Each risk, by what is said when it holds and when it does not. */
const RISKS: { is: string; isNot: string; holds(contract: Contract): unknown }[] = [
  {
    is: "it changes stored data",
    isNot: "no stored data changes",
    holds: changesData,
  },
  {
    is: "it handles personal or financial data",
    isNot: "it handles no personal or financial data",
    holds: (contract) => contract.enablingHeader("pii"),
  },
  {
    is: "its figure must match one from outside",
    isNot: "it has no figure to match",
    holds: (contract) => goalOf(contract)?.gold,
  },
  {
    is: "it is deployed",
    isNot: "it is not deployed",
    holds: isDeployed,
  },
];

export const risksOf = (contract: Contract): string[] =>
  RISKS.flatMap((risk) => (risk.holds(contract) ? risk.is : []));

const RUNGS = { NOW: "It builds", LATER: "It leaves for later", NEVER: "It will not" };

const part = (title: string, items: readonly string[]): string[] =>
  items.length > 0 ? ["", `**${title}**`, ...items.map((item) => `- ${item}`)] : [];

/** A line of a list, of a table or of prose, without its marks. */
const itemOf = (line: string): string =>
  line.startsWith("|")
    ? line
        .replace(/^\||\|\s*$/g, "")
        .replaceAll(" | ", " · ")
        .trim()
    : line.replace(/^\s*[-*+] /, "").trim();

const itemsOf = (contract: Contract, title: RegExp): string[] =>
  contract
    .sections(title)
    .flatMap(({ lines }) => lines.map(({ text }) => itemOf(text)))
    .filter((text) => /[^\s·:-]/.test(text) && !text.startsWith("N/A"));

/** What a risk or a page brought back. A model may have written it, so the person sees it before the lock. */
function detailsOf(contract: Contract): string[] {
  const { gold, provenance, command, tolerance } = goalOf(contract) ?? {};
  const section = (title: string, heading: RegExp, holds: unknown): string[] =>
    holds ? part(title, itemsOf(contract, heading).map(inlineMarkdown)) : [];
  const figure = [
    gold && inlineMarkdown(gold.value),
    provenance && `From: ${inlineMarkdown(provenance.value)}`,
    command && `Compared with: ${inlineMarkdown(command.value)}`,
    tolerance && `It may differ by: ${inlineMarkdown(tolerance.value)}`,
  ];
  return [
    ...part("The figure that it must match", gold ? figure.flatMap((line) => line ?? []) : []),
    ...section("What changes in the data", /^schema/i, changesData(contract)),
    ...section("How it is undone", /^rollback/i, changesData(contract)),
    ...section("Who may see what", /^security/i, contract.enablingHeader("pii")),
    ...section("How it is released, and switched off", /^roll-?out/i, isDeployed(contract)),
    // A bundled standard is long, and the same for every build.
    ...section("The page is held to", /^design spec/i, !contract.filledHeader("design-standard")),
  ];
}

/** The brief as a few lines of Markdown, in words that need no glossary. */
export function summaryOf(build: Build, contract: Contract): string[] {
  const goal = itemsOf(contract, /^goal/i)[0] ?? build.row?.goal ?? "";
  const isGoal = (item: string): boolean => goal.toLowerCase().startsWith(item.toLowerCase());
  const rungs = Object.entries(RUNGS).flatMap(([rung, title]) =>
    part(
      title,
      contract.ladder.flatMap(({ disposition, item }) =>
        disposition === rung && !isGoal(item) ? inlineMarkdown(item) : [],
      ),
    ),
  );
  const risks = risksOf(contract);
  const absent = RISKS.filter((risk) => !risk.holds(contract)).map(({ isNot }) => isNot);
  return [
    `## Contract ${codeSpan(build.slug)}`,
    inlineMarkdown(goal),
    ...rungs,
    ...part("What it does", itemsOf(contract, /^(?:features|behaviou?rs)/i).map(inlineMarkdown)),
    ...part("When it fails", itemsOf(contract, /^(?:idempoten|failure)/i).map(inlineMarkdown)),
    ...part("New dependencies", itemsOf(contract, /^dependenc/i).map(inlineMarkdown)),
    ...part(
      "Promises, each with the command that checks it",
      contract.invariants.map(
        ({ statement, command = "" }) => `${inlineMarkdown(statement)} ${codeSpan(command)}`,
      ),
    ),
    ...detailsOf(contract),
    "",
    ...(build.row?.touches.length ? [`**Files:** ${build.row.touches.map(codeSpan).join(", ")}`] : []),
    ...(risks.length > 0 ? [`**Risks:** ${risks.join("; ")}.`] : []),
    ...(absent.length > 0 ? [`**The rest is marked as not applying, because** ${absent.join("; ")}.`] : []),
  ];
}

export function planSummary({ plan }: Build): string {
  const steps = (plan?.fullSteps ?? []).map(
    ({ title, files }) =>
      `- ${inlineMarkdown(
        title
          .replaceAll("**", "")
          .trim()
          .replace(/^\d+\. |\.$/g, ""),
      )}: ${files.map(codeSpan).join(", ")}`,
  );
  return ["## The plan", ...steps, "", "Once its checks pass, the build is committed on this branch."].join(
    "\n",
  );
}

/** Those of a build's boxes that say what was proved, with each promise in its own words. */
export const provedIn = ({ invariants }: Contract, boxes: readonly string[]): string[] =>
  boxes
    .filter((box) => box.endsWith("(verified)") && !/^\S+-(?:check|gate|scan) passed/.test(box))
    .map((box) => {
      const promise = invariants.find(({ id }) => box.startsWith(`${id} holds`));
      return promise
        ? box.replace(promise.id, () => `"${promise.statement.replace(/\.$/, "")}"`)
        : box.replace(/^red-green: /, "");
    });
