import { join } from "node:path";
import { FILES, renderLine } from "@compass/contract-gates/internal";
import { codeSpan, known, slugify, updateText } from "@compass/core/internal";
import { option } from "@compass/flow/internal";
import { standardsOf } from "../../sketch/design-spec.js";
import { mermaidOf } from "../../sketch/logic-map.js";
import { drawings } from "../../sketch/plain-text.js";
import { letterOf, sketchQuestion, STANDARDS, type Alternative } from "../../sketch/sketch.js";
import { wireframe } from "../../sketch/wireframe.js";
import { evidenceOf } from "../critique.js";
import { textOption } from "../menus.js";
import { folderOf } from "../open-build.js";
import {
  ask,
  go,
  think,
  type ContractRun,
  type ContractStepId,
  type Next,
  type StepContext,
  type Steps,
} from "../state.js";
import { interviewSoFar } from "./frame.js";

type Standard = (typeof STANDARDS)[number];

const DESIGN_CHOICES = { decision: "design-standard", alternatives: STANDARDS.map((name) => ({ name })) };

const isWeb = ({ facets }: ContractRun): boolean => facets.includes("web");
const versionOf = ({ renders }: ContractRun): number => renders.length + 1;
const fileOf = (data: ContractRun): string =>
  isWeb(data) ? `sketch/mock-v${versionOf(data)}.html` : `sketch/map-v${versionOf(data)}.md`;

export function afterSketch({ headless, depth }: ContractRun, { run }: StepContext): ContractStepId {
  if (run.quick) return "fill-in";
  return headless ? "invariants" : depth === "FULL" ? "premortem" : "ladder";
}

function render(data: ContractRun, dir: string, alternatives: Alternative[]): Promise<void> {
  const text = isWeb(data)
    ? wireframe(known(data.slug), versionOf(data), alternatives, standardsOf(data.sketched.standard)[0])
    : alternatives
        .map(
          ({ logic = [] }, index) => `## ${letterOf(index)}\n\n\`\`\`mermaid\n${mermaidOf(logic)}\n\`\`\`\n`,
        )
        .join("\n");
  return updateText(join(dir, fileOf(data)), () => text);
}

type Choices = { decision: string; alternatives: readonly { name: string }[] };

/** Adds the latest render's line to the ledger, and gives all its lines. */
async function logRender(
  data: ContractRun,
  dir: string,
  picked: string,
  among: Choices = known(data.sketch),
): Promise<string[]> {
  const fields = {
    decision: slugify(among.decision),
    alternatives: among.alternatives.map(({ name }) => slugify(name)).join(","),
    picked: data.headless ? "auto" : slugify(picked),
    render: data.headless ? "file-only" : "local",
    file: fileOf(data),
  };
  const renders = [...data.renders, renderLine(versionOf(data), fields)];
  await updateText(join(dir, FILES.sketchLedger), () => `${renders.join("\n")}\n`);
  return renders;
}

async function accept(data: ContractRun, context: StepContext, picked: Alternative): Promise<Next> {
  const renders = await logRender(data, folderOf(data, context), picked.name);
  return go(isWeb(data) ? "design" : afterSketch(data, context), { renders, sketched: { picked } });
}

/** The accepted page is drawn once more, in the standard's tokens. The built page is compared with that drawing. */
async function acceptStandard(data: ContractRun, context: StepContext, standard: Standard): Promise<Next> {
  const dir = folderOf(data, context);
  const sketched = { ...data.sketched, standard };
  if (!sketched.picked) return go(afterSketch(data, context), { sketched });
  await render({ ...data, sketched }, dir, [sketched.picked]);
  const renders = await logRender(data, dir, standard, DESIGN_CHOICES);
  return go(afterSketch(data, context), { renders, sketched: { ...sketched, mock: versionOf(data) } });
}

/** The build is drawn before its scope is settled, since a picture is easier to correct than a description. */
export const sketchSteps = {
  sketch(data) {
    if (data.mockup) return go("mockup");
    return think({
      question:
        "Sketch this build's structure, roughly. Where a decision is contested, give two or three alternatives. Give a logic map its failure paths.",
      evidence: [
        ...interviewSoFar(data),
        ...(data.sketchNote
          ? evidenceOf({ "last sketch": JSON.stringify(data.sketch), "what to change": data.sketchNote })
          : []),
      ],
      ...sketchQuestion(data.facets),
      next: (sketch) => go("render", { sketch }),
    });
  },

  async render(data, context, { build: { dir } }) {
    const { alternatives } = known(data.sketch);
    await render(data, dir, alternatives);
    const isSettled = data.headless || (context.run.quick && alternatives.length === 1);
    return isSettled ? accept(data, context, known(alternatives[0])) : go("pick");
  },

  pick(data, context, { build: { dir, at } }) {
    const { alternatives } = known(data.sketch);
    const choices = alternatives.map((each, index) => {
      const label = `${letterOf(index)}: ${each.name}`;
      return [
        letterOf(index).toLowerCase(),
        option(label, "Build on this one", () => accept(data, context, each)),
      ] as const;
    });
    const file = codeSpan(at(fileOf(data)).file);
    return ask({
      show: `## Sketch ${versionOf(data)}\n${drawings(alternatives)}\nIt is also in ${file}. It cost a moment, so tear it apart.`,
      question: "Which structure is right?",
      recommended: "a",
      options: {
        ...Object.fromEntries(choices),
        redraw: textOption(
          alternatives.length > 1 ? "Merge or redraw" : "Redraw",
          "Say what to change",
          "What should change?",
          async (sketchNote) => go("sketch", { sketchNote, renders: await logRender(data, dir, "merge") }),
        ),
        skip:
          !context.run.quick &&
          textOption("It needs no sketch", "Say why", "Why not?", async (waiver) =>
            go(isWeb(data) ? "design" : afterSketch(data, context), {
              sketched: { waiver },
              renders: await logRender(data, dir, "none"),
            }),
          ),
      },
    });
  },

  design(data, context) {
    if (data.headless) return acceptStandard(data, context, "rk-house-style");
    const options = STANDARDS.map((name) => {
      const description =
        name === "both"
          ? "For a product that also has a cover or a launch page"
          : (standardsOf(name)[0]?.summary ?? "");
      return [name, option(name, description, () => acceptStandard(data, context, name))] as const;
    });
    return ask({
      question: "Which design standard, a set of colours, type and spacing, is the page held to?",
      recommended: "rk-house-style",
      options: Object.fromEntries(options),
    });
  },
} satisfies Steps;
