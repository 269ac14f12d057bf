import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import {
  closePhase,
  cockpit,
  FILES,
  lifecycleAudit,
  nextPhase,
  nextStage,
  programAdvance,
  readProgram,
  updateRow,
  writeProgress,
  type Build,
} from "@compass/contract-gates/internal";
import { bulletList, codeBlock, codeSpan } from "@compass/core/internal";
import { provedIn } from "../../brief/summary.js";
import { writePage } from "../../brief/write-page.js";
import { unverifiedIn, warningsOf } from "../../folder/unverified.js";
import { Checks } from "../checks.js";
import { badAnswer } from "../menus.js";
import { buildOf, contractOf } from "../open-build.js";
import { askText, done, go, stuck, type Steps } from "../state.js";

export async function endBuild(
  build: Build,
  status: "SHIPPED" | "CLOSED" | "ROLLED-BACK",
  next: string,
): Promise<void> {
  await rm(join(build.dir, FILES.autoMode), { force: true });
  await writeProgress(build, { status, stage: nextStage(build) ?? "ship", next });
  await updateRow(build, { status });
}

export const finishSteps = {
  async finish(data, context, { build, gates, checks }) {
    const ending = contractOf(build).waived("deploy", "out-of-scope") ? "CLOSED" : "SHIPPED";
    await checks.require(lifecycleAudit, { build, ending });
    if (checks.problems.length > 0) return stuck(checks.problems, "route");

    const program = contractOf(build).filledHeader("program") && readProgram(dirname(build.dir));
    const phase = program?.phases.find(({ slug }) => slug === build.slug);
    if (phase && phase.status !== "shipped") {
      if (ending === "SHIPPED") return go("tag");
      await closePhase(dirname(build.dir), build.slug);
    }
    const following = nextPhase(program, build.slug);
    const next = following
      ? `compass contract new --program ${JSON.stringify(program?.name)}, for ${following.slug}`
      : "nothing";
    const card = ending === "SHIPPED" && (await writePage(build.dir, { ...gates, view: "release-card" }));
    await endBuild(build, ending, next);
    return done(
      [
        `${warningsOf(build)}**${codeSpan(build.slug)} is ${ending}.**${ending === "CLOSED" ? " It is built and reviewed, and has nothing to deploy." : ""}`,
        ...(context.run.quick
          ? [
              bulletList([
                ...provedIn(contractOf(build), data.proof),
                `committed as ${data.proved?.slice(0, 12)}`,
                "its records are in `.claude/builds/`: commit them for CI to run the gates, or ignore that folder",
              ]),
            ]
          : []),
        codeBlock(cockpit(buildOf(data, context))),
        ...(card ? [`The release card: ${codeSpan(card.html)}`] : []),
      ].join("\n"),
      { ending, unverified: unverifiedIn(build) },
    );
  },

  tag: (_data, _, { build, gates }) =>
    askText({
      show: "This build is a phase of a program, which records the git tag that each phase shipped at.",
      question: "Give the release a git tag. Which tag is it?",
      async next(tag) {
        const program = readProgram(dirname(build.dir));
        const checks = new Checks(gates);
        await checks.require(programAdvance, { name: program?.name ?? "", slug: build.slug, tag });
        if (checks.problems.length > 0) throw badAnswer(checks.problems.join(" ").replace(/\.$/, ""));
        return go("finish");
      },
    }),
} satisfies Steps;
