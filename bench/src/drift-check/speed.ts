// Times `drift check` without a checkpoint, by the size of the diff and of the repository. Exits 1 on a miss.
import { appendFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, repository } from "../cycles/sources.js";
import { bareNode, COMPASS, inTurns, measure, printRatio, type Measurement } from "../measure.js";
import { sh, sourceOf, type Published } from "../published.js";

const MAX_RATIO = 12;
const TARGET_FILES = 20;
const ROUNDS = 9;

interface Project {
  source: Published;
  folder: string;
  file: RegExp;
  newSymbol: string;
  rule: string;
}

const PROJECTS: Project[] = [
  {
    source: { registry: "pypi", name: "django", version: "5.2.20" },
    folder: "django",
    file: /\.py$/,
    newSymbol: "\n\ndef unplanned():\n    pass\n",
    rule: "`django/utils` must not import `django/contrib`.",
  },
  {
    source: { registry: "npm", name: "three", version: "0.170.0" },
    folder: "src",
    file: /\.js$/,
    newSymbol: "\nexport function unplanned() {}\n",
    rule: "`src/math` must not import `src/renderers`.",
  },
];

/** A repository of `copies` times the project, in which `changed` files, spread evenly, gain a public function. */
function checkOf(project: Project, copies: number, changed: number): { label: string; run(): Measurement } {
  const { source, folder, file, newSymbol, rule } = project;
  const filter = (path: string): boolean => file.test(path) || statSync(path).isDirectory();
  const root = repository(`drift-${source.name}-${copies}-${changed}`, (to) => {
    for (let copy = 0; copy < copies; copy++) {
      const into = join(to, copy === 0 ? folder : `copy${copy}`);
      cpSync(join(sourceOf(source), folder), into, { recursive: true, filter });
    }
    mkdirSync(join(to, "docs/architecture"), { recursive: true });
    writeFileSync(join(to, "docs/architecture/SAO.md"), `## Layers\n\n- ${rule}\n`);
  });
  sh(root, "git", "checkout", "--quiet", ".");
  // A clone has no empty folders, and the copies leave thousands.
  sh(root, "git", "clean", "--quiet", "--force", "-dx");
  const files = filesOf(root).filter((path) => file.test(path));
  // In a test, a private module or one with `__all__`, a new function is not public.
  const own = files.filter(
    (path) =>
      path.startsWith(`${folder}/`) &&
      !/test|\/_[a-z]/.test(path) &&
      !/^$|__all__/.test(readFileSync(join(root, path), "utf8")),
  );
  for (let index = 0; index < changed; index++)
    appendFileSync(join(root, own[Math.floor((index * own.length) / changed)] ?? ""), newSymbol);
  const scenario = `skeleton_commit: HEAD\ncodebase_footprint: [${folder}]\nsao_sections: [Layers]\n`;
  writeFileSync(join(root, "scenario.md"), `<!-- SCENARIO -->\n${scenario}<!-- /SCENARIO -->\n`);

  return {
    label: `${source.name}, ${changed} of ${files.length} files`,
    run() {
      const check = [...COMPASS, "drift", "check", "--scenario", "scenario.md", "--json"];
      const result = measure(check, { cwd: root });
      // So that a quick failure is never timed.
      if (result.stdout.split('"symbol": "unplanned"').length - 1 !== changed)
        throw new Error(`The check missed a symbol: ${result.stdout.slice(0, 500)}`);
      return result;
    },
  };
}

for (const project of PROJECTS) {
  const checks = [
    { ...checkOf(project, 1, TARGET_FILES), hasTarget: true },
    { ...checkOf(project, 10, TARGET_FILES), hasTarget: true },
    { ...checkOf(project, 1, TARGET_FILES * 10), hasTarget: false },
  ];
  const medianOf = inTurns<string>(ROUNDS, {
    node: bareNode,
    ...Object.fromEntries(checks.map(({ label, run }) => [label, run])),
  });
  for (const { label, hasTarget } of checks)
    printRatio(label, medianOf(label), medianOf("node"), hasTarget ? { ratio: MAX_RATIO } : undefined);
}
