import { cockpit, FILES, nextStage, rail, type Build, type Stage } from "@compass/contract-gates/internal";
import { excerpt } from "@compass/core/internal";
import type { View } from "../brief/outline/views.js";

const PROOF_LENGTH = 160;

/** What each stage leaves behind: its page, its text, and the box of its receipt that best shows that it passed. */
const ARTEFACTS: Record<Stage, { view?: View; file?: string; proof: RegExp }> = {
  contract: { view: "brief", file: FILES.contract, proof: /lock recorded|user-signed/ },
  "review-contract": { file: FILES.reviewLedger, proof: /^round|overruled|^no review/ },
  plan: { view: "plan-map", file: FILES.plan, proof: /VERIFY/ },
  "review-plan": { file: FILES.reviewLedger, proof: /^round|overruled|^no review/ },
  build: { file: FILES.redFirst, proof: /^the project's tests|^INV-/ },
  "review-build": { file: FILES.reviewLedger, proof: /^round|overruled/ },
  ship: { view: "release-card", proof: /^prod verify/ },
};

/** One line for a stage that has passed: on what proof, and what comes next. */
export function footerOf(build: Build, stage: Stage, isPaused = false): string {
  const labels = build.receipts.latest(stage)?.boxes.map(({ label }) => label) ?? [];
  const proof = labels.findLast((label) => ARTEFACTS[stage].proof.test(label)) ?? labels[0] ?? "";
  const next = nextStage(build);
  const outcome = proof.startsWith("no review") ? "NOT NEEDED" : "PASSED";
  return `✓ ${stage} ${outcome} — ${excerpt(proof, PROOF_LENGTH).replace(/\.$/, "")}.  Next: ${next ?? "done"}${isPaused ? " · run `compass resume`" : ""}.`;
}

/** The link to the stage's page, if it has one, and the cockpit. */
export function stageEndOf(build: Build, stage: Stage): string {
  const { view } = ARTEFACTS[stage];
  // The step's own `Next` is left out, since showing the step is what sets it.
  return [view && rail(build, { artefact: view }), cockpit({ ...build, progress: {} })]
    .filter(Boolean)
    .join("\n");
}

/** A stage's text in full, and its receipt. */
export function artefactOf(build: Build, stage: Stage): { file: string; text: string }[] {
  const { file } = ARTEFACTS[stage];
  const document = build.documents.find((each) => file && each.file === build.at(file).file);
  const receipt = stage !== "contract" && build.receipts.latest(stage);
  return [
    ...(document ? [{ file: document.file, text: document.source }] : []),
    ...(receipt ? [{ file: receipt.file, text: receipt.text }] : []),
  ];
}
