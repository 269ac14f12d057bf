// `@compass/fix/steps`. `--help` and the hook load this, so it imports only types.
import type { StepDeclarations } from "@compass/flow/internal";

/** The ids of the steps in each file of steps/. */
interface StepsByFile {
  diagnose: "report" | "scope" | "trace" | "hypotheses" | "cause";
  quick: "diagnose" | "go-ahead";
  plan: "plan" | "import";
  approve: "guard" | "wide" | "approve" | "adjust";
  commands: "commands" | "destructive" | "each" | "edit-commands";
  prepare: "own-edits" | "branch" | "switch" | "prepare";
  attempt: "work" | "inspect" | "strays" | "failed";
  prove: "red" | "green";
  review: "weakened" | "unverified" | "tests" | "destructive-tests" | "tests-failed";
  commit: "preview" | "commit" | "finish";
}

/** @open */
export type FixStepId = StepsByFile[keyof StepsByFile];

const TRUST = {
  "trust-commands": { describe: "Run the verify and test commands without asking", answer: "run" },
};
const DESTRUCTIVE = {
  reserved: true,
  flags: { "allow-destructive": { describe: "Also run commands that look destructive", answer: "run" } },
};

/** The steps that a flag answers, or that only a person may. */
export const FIX_STEPS = {
  wide: { flags: { wide: { describe: "Go on with more than 5 files or 1 layer", answer: "continue" } } },
  commands: { flags: TRUST },
  destructive: DESTRUCTIVE,
  strays: {
    reserved: true,
    flags: { "own-strays": { describe: "Changes outside the whitelist are your own", answer: "mine" } },
  },
  weakened: {
    reserved: true,
    flags: { "allow-weakened-tests": { describe: "Accept a patch that weakens a test", answer: "accept" } },
  },
  unverified: {
    reserved: true,
    flags: {
      "commit-unverified": { describe: "Commit a fix that no command has verified", answer: "commit" },
    },
  },
  tests: { flags: TRUST },
  "destructive-tests": DESTRUCTIVE,
  "tests-failed": {
    reserved: true,
    flags: {
      "allow-failing-tests": { describe: "Commit although the project's tests failed", answer: "commit" },
    },
  },
} satisfies StepDeclarations<FixStepId>;
