import { join } from "node:path";
import {
  coldGoGate,
  FILES,
  parseRedFirst,
  recordRedFirst,
  redFirstCheck,
  redGreenCheck,
  type Build,
} from "@compass/contract-gates/internal";
import { excerpt } from "@compass/core/internal";
import { digestsOf, takeSnapshot } from "@compass/prove";
import * as z from "zod";
import { record } from "../../folder/receipts.js";
import { placeholderError, nonBlankText } from "../../spec/text.js";
import { uncommitted } from "../../stages/changes.js";
import { INSTRUCTIONS } from "../../stages/instructions.js";
import { editing } from "../editing.js";
import { approvedCommands, buildOf, contractOf } from "../open-build.js";
import { disown, baseOf, plannedOf, workOf } from "../own-work.js";
import { testCommandOf } from "../project-tests.js";
import { prove } from "../proof.js";
import { go, stuck, think, type ContractRun, type Next, type Steps } from "../state.js";
import { toApproval } from "./commands.js";
import { acceptedBoxes, unaccepted } from "./commit.js";
import { checkIsolation } from "./review-draft.js";

/** How often the work is tried before a person is asked. */
const ATTEMPTS = 3;

/** The invariants that were neither seen to fail nor deferred. */
function neverRed(build: Build): string[] {
  const { rows } = parseRedFirst(build.redFirst);
  const proved = rows
    .filter(({ kind }) => kind !== "unmeasured" && kind !== "refuted")
    .flatMap(({ ids }) => ids);
  return contractOf(build).invariants.flatMap(({ id }) => (proved.includes(id) ? [] : id));
}

const passesAlready = ({ command, statement }: { command?: string; statement: string }): string =>
  `\`${command}\` passes before any work, so it cannot show that "${statement.replace(/\.$/, "")}". Write the test that fails, then check again.`;

/** Back to the work with what is wrong or, once the attempts are spent, to a person. */
export function tryAgain({ attempts }: ContractRun, problems: string[], more?: Partial<ContractRun>): Next {
  const change = { ...more, problems, critics: 0, reproving: false, attempts: Math.max(attempts, 1) };
  return attempts < ATTEMPTS ? go("build", change) : stuck(problems, "prove", change);
}

export const buildSteps = {
  /** Each invariant is seen to fail before any work. */
  async red(data, context, { build, gates, checks }) {
    const { repository, run } = context;
    const asking = await toApproval(build, data, context, "red");
    if (asking) return asking;
    await checkIsolation(checks, build);
    let passing: string[] = [];
    if (checks.problems.length === 0 && (await redFirstCheck.check(build, gates)).status === "fail") {
      run.progress("Running each invariant's command, to see it fail first");
      await checks.attempt(async () => {
        const runs = await recordRedFirst(build, gates);
        if (runs.every(({ state }) => state === "green"))
          passing = runs.map(({ invariant }) => passesAlready(invariant));
      });
    }
    if (passing.length > 0) return stuck(passing, "red");
    const after = buildOf(data, context);
    if (checks.problems.length === 0) {
      const missing = neverRed(after).length;
      if (missing > 0 && missing < contractOf(after).invariants.length) return go("defer");
      await checks.require(redFirstCheck, after);
    }
    if (checks.problems.length > 0) return stuck(checks.problems, "red");
    const start = baseOf(data, after) ?? (await repository.head());
    const clean = (await uncommitted(repository)).length === 0;
    return go("build", {
      base: start ? { commit: start, clean } : undefined,
      earlier: data.earlier ?? (await takeSnapshot(run.root, repository)),
      workBegan: data.workBegan ?? new Date().toISOString(),
      planned: plannedOf(data, after),
      testCommand: await testCommandOf(data, context),
      attempts: 0,
      reproving: false,
    });
  },

  defer(_data, _, { build, gates }) {
    const ids = neverRed(build);
    if (ids.length === 0) return go("red");
    return think({
      show: `These did not fail before the work: ${ids.join(", ")}.`,
      question:
        "Say for each of these invariants why it cannot be seen to fail first, each with a reason of its own.",
      evidence: [
        { name: FILES.redFirst, text: build.redFirst?.source ?? "" },
        { name: FILES.contract, text: contractOf(build).source },
      ],
      schema: z.strictObject(Object.fromEntries(ids.map((id) => [id, nonBlankText]))),
      form: {
        fields: ids.map((id) => ({ label: `Why can ${id} not fail first?`, check: placeholderError })),
        answer: (values) => Object.fromEntries(ids.map((id, index) => [id, values[index] ?? ""])),
      },
      check: (reasons) =>
        new Set(Object.values(reasons)).size < ids.length ? "give each a reason of its own" : undefined,
      async next(reasons) {
        await recordRedFirst(build, gates, reasons);
        return go("red");
      },
    });
  },

  build(data, context, { build: { dir } }) {
    const attempts = data.attempts + 1;
    return editing({
      title: data.attempts > 0 ? `Build it, attempt ${attempts} of ${ATTEMPTS}` : "Build it",
      instructions: INSTRUCTIONS.build,
      files: { Contract: join(dir, FILES.contract), Plan: join(dir, FILES.plan) },
      notes: [...(data.notes.build ?? []), ...(data.attempts > 0 ? data.problems : [])],
      commands: approvedCommands(data, context),
      next: () => go("prove", { attempts }),
      failed: (reason) => stuck([reason], "build"),
    });
  },

  async prove(data, context, tools) {
    const { build, checks } = tools;
    const asking = await toApproval(build, data, context, "prove");
    if (asking) return asking;
    const work = await workOf(data, context, build);
    const provedFiles = await digestsOf(context.run.root, work.paths);
    const { departures, broken } = await prove(data, context, tools, work);
    // What the commands have just written is nobody's work.
    const written = (await workOf(data, context, build)).uncommitted.filter(
      (path) => !work.uncommitted.includes(path),
    );
    const change = await disown(data, context, work, written);

    const open = unaccepted({ ...data, departures });
    const isMendable = broken && open.includes(broken.departure) && data.attempts < ATTEMPTS;
    const problems = [
      ...checks.problems,
      ...(isMendable ? [`${broken.departure.text}\n${broken.output}`.trim()] : []),
    ];
    if (problems.length === 0)
      return go("departures", { ...change, departures, proof: checks.boxes, provedFiles });
    const others = open.filter((each) => !isMendable || each !== broken.departure).map(({ text }) => text);
    const boxes = [...problems, ...others].map((problem) => ({
      label: excerpt(problem, 300),
      ticked: false,
    }));
    await record(build, { stage: "build", boxes });
    return tryAgain(data, [...problems, ...others], change);
  },

  async built(data, context, { build, checks }) {
    await checks.gate(coldGoGate, build);
    if (checks.problems.length > 0) return stuck(checks.problems, "prove");
    await record(build, {
      stage: "build",
      boxes: [
        ...acceptedBoxes(data),
        ...data.proof,
        ...checks.boxes,
        `committed as ${data.proved?.slice(0, 12)}`,
      ],
    });
    await checks.require(redGreenCheck, buildOf(data, context));
    if (checks.problems.length === 0) return go(data.reproving ? "route" : "passed", { reproving: false });
    await record(build, {
      stage: "build",
      boxes: checks.problems.map((label) => ({ label, ticked: false })),
    });
    return stuck(checks.problems, "prove");
  },
} satisfies Steps;
