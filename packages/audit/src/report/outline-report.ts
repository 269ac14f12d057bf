import { excerpt, literal } from "@compass/core/internal";
import type { RotReport } from "@compass/rot";
import type { AuditReport, Base, ReportLanguage } from "../types.js";
import { repeatsRot } from "../verdict.js";
import { conductSection } from "./conduct-section.js";
import { rotCaveats } from "./considered.js";
import { driftSection } from "./drift-section.js";
import type { Messages } from "./messages/en.js";
import { MESSAGES } from "./messages/index.js";
import { notesSection } from "./notes-section.js";
import type { Outline } from "./outline.js";
import { rotSection } from "./rot-section.js";
import { topAction } from "./top-action.js";
import { weakenedSection } from "./weakened-section.js";

const TITLE_LENGTH = 80;

export function outlineAudit(report: AuditReport, evidenceLimit: number): Outline {
  const say = MESSAGES[report.language];
  const { verdict, drift, rot, base, conduct, considered } = report;
  const weakened = (report.weakenedTests ?? []).filter(
    ({ file, line }) =>
      !conduct?.findings.some(
        (each) => each.type === "expectation-changed" && each.file === file && each.fileLine === line,
      ),
  );
  return {
    title: `compass audit — ${drift.baseline ? literal(excerpt(drift.baseline.text, TITLE_LENGTH)) : say.noIntent}`,
    sections: [
      driftSection(report, say),
      rotSection(rot, base, say, evidenceLimit),
      ...conductSection(report, 2 * evidenceLimit),
      ...weakenedSection(weakened, say, evidenceLimit),
      ...notesSection(report, evidenceLimit),
    ],
    conclusion: { verdict, reason: verdictReason(report, say), action: topAction(report, say) },
    files: report.changedFiles,
    considered,
  };
}

export function outlineRot(
  rot: RotReport,
  base: Base,
  language: ReportLanguage,
  evidenceLimit: number,
): Outline {
  const say = MESSAGES[language];
  return {
    title: "compass rot",
    sections: [rotSection(rot, base, say, evidenceLimit)],
    considered: rotCaveats(rot, say),
  };
}

function verdictReason({ verdict, drift, rot, conduct, transcript }: AuditReport, say: Messages): string {
  if (verdict === null) return say.verdict.none;
  if (verdict === "PROCEED") return say.verdict.proceed;
  const { axis, diffAlone, sentence, sameFact } = say.verdict;
  const isPartial = conduct?.severity === "SAFE" && transcript.status !== "read";
  const axes = [
    axis(say.axes.drift, drift.severity),
    axis(say.axes.rot, rot.severity),
    ...(conduct ? [isPartial ? diffAlone(say.axes.conduct) : axis(say.axes.conduct, conduct.severity)] : []),
  ];
  const once = verdict === "CONSIDER" && conduct && repeatsRot(conduct, rot);
  return once ? `${sentence(axes)} ${sameFact}` : sentence(axes);
}
