import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FILES, supersede, updateRow, type Build } from "@compass/contract-gates/internal";
import { codeSpan, inlineMarkdown, known } from "@compass/core/internal";
import { option, type Channel } from "@compass/flow/internal";
import { summaryOf } from "../../brief/summary.js";
import { writePage } from "../../brief/write-page.js";
import { keepCopy, readCopy } from "../../folder/locked-copy.js";
import { lastLock, record, SOURCES } from "../../folder/receipts.js";
import { diffBlock } from "../../stages/changes.js";
import { problemList } from "../checks.js";
import { textOption } from "../menus.js";
import { contractOf } from "../open-build.js";
import {
  ask,
  go,
  pauseAt,
  type ContractRun,
  type ContractStep,
  type Next,
  type StepContext,
  type Steps,
} from "../state.js";
import { withdrawal } from "./amend.js";

const REVISE = textOption(
  "Revise",
  "Say what to change, then see it again",
  "What should change?",
  (revision) => go("revise", { revision }),
);

/** The brief in a few lines, with where the page is. */
function briefOf(build: Build, { reviewed }: ContractRun, { run }: StepContext): string {
  const { files, checksum } = known(reviewed);
  const contract = contractOf(build);
  if (run.quick) {
    const where = `As a page: ${files.map(codeSpan).join(" and ")}. In full: \`compass contract show\``;
    return [...summaryOf(build, contract), "", where].join("\n");
  }
  const goal = contract.sections(/^goal/i)[0]?.text ?? build.row?.goal ?? "";
  return [
    `## Contract ${codeSpan(build.slug)}`,
    inlineMarkdown(goal),
    "",
    ...contract.ladder.map(({ disposition, item }) => `- **${disposition}** ${inlineMarkdown(item)}`),
    "",
    ...contract.invariants.map(
      ({ id, statement, command = "" }) => `- **${id}** ${inlineMarkdown(statement)} ${codeSpan(command)}`,
    ),
    "",
    `The brief: ${files.map(codeSpan).join(" and ")}`,
    `In full: ${codeSpan(build.at(FILES.contract).file)}, checksum ${checksum}`,
    "A copy for someone outside: `compass contract brief --shareable`",
  ].join("\n");
}

/** What is signed is what was checked and shown. Any edit since sends it back to the checks. */
const whileUnchanged =
  (step: ContractStep): ContractStep =>
  (data, context, tools) =>
    tools.build.checksum === data.reviewed?.checksum ? step(data, context, tools) : go("review");

const choosing =
  (answer: NonNullable<ContractRun["mode"]>["answer"]) =>
  (_: string, channel: Channel): Next => {
    const source = channel === "flag" ? "typed-flag" : "question";
    const box = `mode choice: asked=yes · answer=${answer} · source=${source} · ${SOURCES[channel]}`;
    return go("seal", { mode: { answer, box } });
  };

export const lockSteps = {
  mend: async (data, _, { build }) =>
    ask({
      show: `## The contract cannot be locked yet\n${problemList(data.problems)}`,
      question: "How should these be mended?",
      options: {
        check: option("I have edited it", "Check it again", () => go("review")),
        revise: option("Have it edited", "By the worker or the agent", () =>
          go("revise", { revision: data.problems.join("\n") }),
        ),
        withdraw: await withdrawal(data, build),
        pause: pauseAt("mend"),
      },
    }),

  lock: whileUnchanged((data, context, { build }) =>
    ask({
      show: briefOf(build, data, context),
      question: "Lock this contract?",
      options: {
        lock: option("Lock it", "Everything after this is held to it", (_text, channel) =>
          go("mode", { signature: `explicit lock recorded (${SOURCES[channel]})` }),
        ),
        revise: REVISE,
        open:
          context.run.quick === true &&
          context.open !== undefined &&
          option("Open the page", "See it in a browser, then decide", async () => {
            await context.open?.(join(build.root, known(data.reviewed?.files[0])));
            return go("lock");
          }),
        pause: pauseAt("lock"),
      },
    }),
  ),

  sign: whileUnchanged(async (data, context, { build }) => {
    const { version, reason } = known(data.amendment);
    const before = await readCopy(build, lastLock(build)?.checksum?.value);
    const change =
      before === undefined
        ? "No copy of the locked contract was kept, so read this one in full."
        : diffBlock(FILES.contract, before, contractOf(build).source);
    return ask({
      show: `${briefOf(build, data, context)}\n\n## What changes\n${change}`,
      question: `Sign version ${version}? The stages after the contract then run again.`,
      options: {
        sign: option("Sign it", "This becomes the locked contract", (_, channel) =>
          go("mode", { signature: `amendment v${version}: user-signed · ${reason} (${SOURCES[channel]})` }),
        ),
        revise: REVISE,
        withdraw: await withdrawal(data, build),
        pause: pauseAt("sign"),
      },
    });
  }),

  mode: whileUnchanged((_, { run }) =>
    ask({
      show: run.quick
        ? "Next come the plan, the build and its review. To stop at the contract, choose Human-gated, and pause at the plan."
        : "",
      question: "How should the rest of the build run?",
      options: {
        "human-gated": option(
          "Human-gated",
          run.quick
            ? "You approve the plan, and sign off the result"
            : "It pauses after each stage, for you to approve, revise or amend",
          choosing("Human-gated"),
        ),
        autonomous: option(
          "Autonomous",
          "It stops only for what it cannot clear or may not decide",
          choosing("Autonomous"),
        ),
      },
    }),
  ),

  seal: whileUnchanged(async (data, _, { build, gates }) => {
    const { amendment, notes } = data;
    const { answer, box } = known(data.mode);
    await keepCopy(build);
    // Before the new receipt, so that a kill cannot leave the old reviews standing for the new contract.
    if (amendment && build.receipts.latest("review-contract")?.superseded === false)
      await supersede(build, "review-contract");
    await record(build, {
      stage: "contract",
      boxes: [...known(data.reviewed).boxes, known(data.signature), box],
    });
    const marker = join(build.dir, FILES.autoMode);
    if (answer === "Human-gated") await rm(marker, { force: true });
    else if (!build.unattendedSince) await writeFile(marker, "");
    await updateRow(build, { status: "contract-LOCKED" });
    // The page says whether it is locked.
    await writePage(build.dir, gates);

    const note = amendment ? [`The contract was amended: ${amendment.reason}`] : [];
    return go("passed", {
      stage: "contract",
      amendment: undefined,
      revised: false,
      notes: { ...notes, plan: note, build: [...(notes.build ?? []), ...note] },
    });
  }),
} satisfies Steps;
