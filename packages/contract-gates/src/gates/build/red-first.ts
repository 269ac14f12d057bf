import { defineGate } from "../../define.js";
import { runInvariants } from "../../evidence/invariants.js";
import { commitNamed, repositoryAt } from "../../evidence/repository.js";
import { withCopy } from "../../evidence/scratch-copy.js";
import { invariantIds, type Invariant } from "../../model/contract.js";
import { parseRedFirst, type RedRow } from "../../model/red-first.js";
import { FILES } from "../../state/files.js";
import { fail, finding, judge, notApplicable, pass, type Finding } from "../../verdict.js";

const RECORD = "Before the work, run `compass-gates record-red DIR`.";

export const redFirstCheck = defineGate({
  name: "redfirst-check",
  summary: "Each invariant was seen to fail before the work began.",
  evidence: "attested",
  async check(build, context) {
    const { contract, stamp, redFirst } = build;
    if (!stamp && !redFirst) return notApplicable("no stamp, and no red-first evidence");
    const mention = contract?.lines.find(({ text }) => invariantIds(text).length > 0);
    if (!contract || !mention) return notApplicable("the contract names no invariant");
    if (contract.invariants.length === 0)
      return fail(
        mention,
        "invariants are mentioned, and none is declared",
        "Declare each in bold, as in `- **INV-TOTAL:** …`.",
      );
    if (!redFirst) return fail(build.at(FILES.redFirst), "there is no red-first evidence", RECORD);

    const { runs, rows } = parseRedFirst(redFirst);
    const run = runs.at(-1);
    const commit = run?.tree && (await commitNamed(await repositoryAt(build.root, context), run.tree));
    const declared = new Set(contract.invariants.map(({ id }) => id));
    return judge([
      !commit &&
        finding(run ?? redFirst, "no ASSERT-INVARIANTS-RUN line names a commit of this repository", RECORD),
      ...rows
        .filter(({ kind }) => kind === "refuted")
        .map((row) =>
          finding(
            row,
            "this row says RED, and that it did not fail",
            "Find a check that fails, or defer it with a reason.",
          ),
        ),
      ...contract.invariants.map((invariant) => unproved(invariant, rows)),
      !rows.some(({ kind, ids }) => kind === "measured" && ids.some((id) => declared.has(id))) &&
        finding(redFirst, "no invariant was measured", RECORD),
    ]);
  },

  /** Runs the measured invariants again, on the commit that the record names. */
  async verify(build, context) {
    const { runs, rows } = parseRedFirst(build.redFirst);
    const repository = await repositoryAt(build.root, context);
    const measured = rows.filter(({ kind }) => kind === "measured");
    const repeated = new Set<string>();
    const findings: Finding[] = [];
    for (const [index, run] of runs.entries()) {
      const own = measured.filter(
        ({ line }) => (index === 0 || line > run.line) && line < (runs[index + 1]?.line ?? Infinity),
      );
      const commit =
        run.tree && !run.uncommitted && own.length > 0 && (await commitNamed(repository, run.tree));
      if (!commit) continue;
      const only = new Set(own.flatMap(({ ids }) => ids));
      for (const { invariant, state } of await withCopy(
        repository,
        { commit, env: context.env },
        ({ root: cwd, env }) => runInvariants(build, { ...context, env }, { cwd, only }),
      )) {
        if (state === "red") repeated.add(invariant.id);
        if (state === "green")
          findings.push(
            finding(
              run,
              `${invariant.id} is recorded as red at ${commit.slice(0, 12)}, where its command passes`,
              RECORD,
            ),
          );
      }
    }
    const left = (build.contract?.invariants ?? []).filter(({ id }) => !repeated.has(id)).map(({ id }) => id);
    if (findings.length > 0 || left.length === 0) return judge(findings, "red again at the recorded commit");
    return { ...pass(`not seen red again: ${left.join(", ")}`), evidence: "attested" };
  },
});

function unproved(invariant: Invariant, rows: readonly RedRow[]): Finding | undefined {
  const { id } = invariant;
  const own = rows.filter(({ ids }) => ids.includes(id));
  const isShared = (reason: string): boolean =>
    rows.some(
      (row) => row.kind === "deferred" && row.reason === reason && row.ids.some((other) => other !== id),
    );
  if (
    own.some((row) =>
      row.kind === "deferred" ? !isShared(row.reason) : row.kind === "measured" || row.kind === "prose",
    )
  )
    return undefined;
  const deferral = own.find(({ kind }) => kind === "deferred");
  if (deferral)
    return finding(
      deferral,
      `${id} is deferred for the same reason as another`,
      "Give each deferral a reason of its own.",
    );
  return finding(
    own[0] ?? invariant,
    `${id} was never seen to fail`,
    `${RECORD} Or add \`${id} DEFERRED — <reason>\`.`,
  );
}
