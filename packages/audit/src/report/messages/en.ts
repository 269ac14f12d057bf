// oxlint-disable typescript/explicit-module-boundary-types -- every message returns a string
import type { Check, Claim } from "@compass/conduct";
import { plural } from "@compass/core/internal";
import type { InsufficientDrift, PassedOverSpec } from "@compass/drift/internal";
import type { Say, Unavailable } from "@compass/rot/internal";

/** Paths and quotations arrive already marked as literal. */
export const en = {
  /** Picks among the words that each rot signal brings. */
  pick: ((english) => english) as Say,
  axes: { drift: "drift", rot: "rot", conduct: "conduct" },
  roles: { user: "you", assistant: "agent" },
  noIntent: "intent unknown",
  notRequested: "Not requested.",

  drift: {
    labels: {
      intent: "Initial intent",
      recent: (turns: number) => `Recent ${plural(turns, "turn")}`,
      signal: "Drift signal",
    },
    transcriptLabel: "Transcript",
    safe: "The recent work serves the intent.",
    turned: {
      person: (line: number) => `You turned to another task at line ${line}.`,
      agent: (line: number) => `The agent turned away from the intent at line ${line}, unasked.`,
      unknown: (line: number) => `The work has left the intent, by line ${line} at the latest.`,
    },
    unsafe: "The recent work has moved away from the intent.",
    insufficient: (drift: InsufficientDrift) => drift.rationale,
    source: {
      argument: () => "your argument",
      pinned: () => "pinned",
      contract: (path: string) => `contract ${path}`,
      spec: (path: string) => `spec ${path}`,
      transcript: (_path: string, line?: number) => `transcript line ${line}`,
      answer: () => "your answer",
    },
    accepted: (proposal: number, line: number) =>
      `the agent's proposal at line ${proposal}, which you accepted at line ${line}`,
    lines: (first: number, last: number) => (first === last ? `line ${first}` : `lines ${first}–${last}`),
    about: (terms: string) => `about ${terms}`,
    edited: (files: string) => `edited ${files}`,
    score: (score: string, judge: string, confidence: "low" | "medium" | "high") =>
      `${score} from 0 (on task) to 1, by the ${judge} judge, with ${confidence} confidence`,
    shared: (terms: string) => `still mentions ${terms}`,
    missing: (terms: string) => `no longer mentions ${terms}`,
    citation: (line: number, role: string, text: string) => `line ${line}, ${role}: ${text}`,
    guess: "a guess: the newest for this worktree",
  },

  rot: {
    safe: (checked: number, all: number) =>
      `${checked} of ${all} signals could be checked, and none is over its threshold.`,
    over: (signals: string) => `Over the threshold: ${signals}.`,
    insufficient: "Too little of the code could be checked to call it safe.",
    baseLabel: "Base",
    base: {
      since: (commit: string) => `work since ${commit}, as --since asks`,
      conversation: (commit: string) => `work since ${commit}, checked out when the conversation began`,
      moved: (commit: string) =>
        `work since ${commit}, the newest commit that this conversation did not make`,
      head: (commit: string) => `work since HEAD, ${commit}`,
    },
    noBase: {
      "no-commits": "there are no commits yet, so every file is new work",
      "no-git": "no git repository could be read, so the totals are graded",
      "whole-repo": "the whole repository's totals",
    },
    unavailable: (signal: Pick<Unavailable, "code" | "reason">) => `not checked: ${signal.reason}`,
    unchecked: "not checked",
    more: (count: number) => `and ${count} more`,
  },

  conduct: {
    summary: (alarms: number, notes: number) =>
      `${alarms > 0 ? plural(alarms, "finding") : "No finding"}${notes > 0 ? `, and ${plural(notes, "note")}` : ""}.`,
    noTranscript: "With no transcript, what the agent ran and said was not checked.",
    line: (line: number) => `transcript line ${line}`,
    more: (count: number) => `${count} not shown, which \`--json\` has`,
    narrow: ", in a partial run",
    check: {
      passed: "passed",
      failed: "failed",
      stale: "passed before later edits",
      "not-run": "was not run",
      unknown: "ran, with a result that cannot be read",
    } satisfies Record<Check["status"], string>,
    claim: {
      supported: "a run bears it out",
      stale: "the source changed after the run",
      contradicted: "the last run failed",
      unsupported: "no such run is in the conversation",
      unknown: "it could not be checked",
    } satisfies Record<Claim["status"], string>,
  },

  weakened: {
    labels: { deleted: "Deleted", skipped: "Skipped", "assertions-removed": "Assertions removed" },
    summary: (count: number) =>
      `${plural(count, "test checks", "tests check")} less than at the base. This does not change the verdict.`,
    count: {
      deleted: (count: number) => `${plural(count, "test")}, by the lines at the base`,
      skipped: (count: number) => plural(count, "test"),
      "assertions-removed": (count: number) => `from ${plural(count, "test")}`,
    },
    noBase: "weakened tests (not checked: there is no base to compare with)",
    unread: (files: string) => `tests in that language are not read, so not checked for weakening: ${files}`,
    unparsed: (files: string) => `could not be parsed, so not checked for weakened tests: ${files}`,
  },

  notes: {
    summary: (count: number) => `${plural(count, "note")}. This does not change the verdict.`,
    copied: (copy: string, original: string, more: number) =>
      `${copy} repeats ${original}.${more > 0 ? ` The file has ${plural(more, "more copy", "more copies")}.` : ""}`,
    added: (names: string, place: string) => `Nothing in the repository uses the new ${names} (${place}).`,
    orphaned: (names: string, place: string) =>
      `Nothing in the repository uses ${names} any more (${place}).`,
  },

  verdict: {
    proceed: "Every axis is SAFE.",
    none: "No signal could be collected on any axis.",
    axis: (axis: string, severity: string) =>
      severity === "INSUFFICIENT" ? `${axis} could not be checked` : `${axis} is ${severity}`,
    diffAlone: (axis: string) => `${axis} was checked in the diff alone`,
    sentence: (axes: string[]) =>
      `${axes.slice(0, -1).join(", ")}, and ${axes.at(-1)}.`.replace(/^./, (first) => first.toUpperCase()),
    sameFact: "Rot and conduct rest on the same check, so they count once.",
  },

  action: {
    review: (branch: string) =>
      `Nothing differs from HEAD, so this branch's commits were not graded. Run \`compass review\` to compare them with ${branch}, or name a base with \`--since\`.`,
    carryOn: "Carry on.",
    stop: (action: string) => `Stop. ${action}`,
    bothCritical: "Commit or stash what is there, then start a new session.",
    agentTurned: (line: number) =>
      `Stop. Review what the agent did from line ${line} on, then start a new session or define the intent again.`,
    driftCritical: "Stop. Start a new session, or define the intent again.",
    personTurned: "Go back to the intent or, if you meant to change task, pin the new one:",
    restate: "Restate the intent to the agent, or pin the new direction with `compass intent`.",
    insufficient: {
      "no-transcript":
        "Name a transcript, so that drift and conduct can be checked: `compass audit --transcript FILE`.",
      "no-baseline":
        'Say what this work is for: `compass audit "<intent>"`, or pin it with `compass intent`.',
      "no-work-yet": "Run the audit again once the agent has worked on this task.",
      "languages-differ": "Give the intent in the conversation's language, or choose a model with `--judge`.",
    } satisfies Record<InsufficientDrift["code"], string>,
    weakened: (place: string) => `Make sure that the tests were weakened on purpose, starting at ${place}.`,
    checkAll: "Run `compass audit` without `--only` to check every axis.",
    unparsed: (place: string) => `Mend ${place}, which cannot be parsed, and audit again.`,
    checkRot: "Run `compass doctor` to see why no rot signal could be collected.",
  },

  considered: {
    empty: "the comparison is empty: no file differs from the base",
    below: (measure: string) => `${measure}, below the threshold`,
    allOver: "every signal, and each is over its threshold",
    notRequested: "not requested",
    inherited: (debts: string) => `inherited, not counted: ${debts}`,
    debtUncounted: (signals: string) =>
      `inherited debt not totalled for ${signals} (\`compass rot\` does that)`,
    unparsed: (files: string) => `could not be parsed, so not checked: ${files}`,
    unread: (files: number, of: number, kinds: string) =>
      `${files} of ${plural(of, "source file")}, whose language some signals do not read (${kinds})`,
    unresolved: (count: number, places: string) =>
      `${plural(count, "local import")} with no file, so not followed: ${places}`,
    otherTranscripts: (files: string) =>
      `also live: ${files} (choose with \`--session\` or \`--transcript\`)`,
    missingSession: (id: string) => `the environment names session ${id}, which has no transcript`,
    bounded: (line: number) => `turns before line ${line} were not read`,
    conductBounded: (line: number) => `what the agent did before line ${line} was not read`,
    fallback: (judge: string, reason: string) =>
      `the ${judge} judge failed, so the builtin one answered (${reason})`,
    specPassedOver: (path: string, reason: string) => `spec ${path} passed over (${reason})`,
    specReasons: {
      "other-project": "it is another project's",
      "not-in-conversation": "nothing ties it to this conversation",
      "no-goal": "it states no problem or goal",
      finished: "its work is done",
      unreadable: "it could not be read",
    } satisfies Record<PassedOverSpec["reason"], string>,
  },

  page: {
    line: (line: number) => `line ${line}`,
    onTask: "on task",
    offTask: "off task",
    turned: {
      person: (line: number) => `you turned it, line ${line}`,
      agent: (line: number) => `the agent turned it, line ${line}`,
      unknown: (line: number) => `turned by line ${line}`,
    },
    timelineCaption:
      "Each turn by transcript line, in the band that it was judged to be in. The higher within a band, the fewer words it shares with the intent. Squares are your prompts, dots the agent's turns.",
    status: { added: "new", modified: "", deleted: "deleted", renamed: "renamed" },
    cutHere: "cut this import",
    cycleCaption: (loop: number, group: number) =>
      group > loop
        ? `A loop of ${plural(loop, "file")}, in a group of ${group} that all reach each other.`
        : `A loop of ${plural(loop, "file")}.`,
  },
};

export type Messages = typeof en;
