// Times a warm `review` and `audit` of 30 changed files among 2,400 and ten times as many, without lint and proof.
// Exits 1 on a miss.
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, repository } from "../cycles/sources.js";
import { bareNode, COMPASS, inTurns, measure, printRatio, type Measurement } from "../measure.js";
import { sh, sourceOf } from "../published.js";

const TARGETS = {
  review: { ratio: 15, peakMb: 200 },
  audit: { ratio: 8, peakMb: 200 },
  scaled: { ratio: 1.5, peakMb: 200 },
};
const FILES = 2400;
const CHANGED = 30;
const ROUNDS = 7;

/** Long enough to be looked for as a copy. */
const bodyOf = (name: string): string =>
  Array.from({ length: 10 }, (_, at) => `    state.${name}_${at} = state.total(${at}) + 1\n`).join("");

const PROJECTS = [
  {
    source: { registry: "pypi", name: "django", version: "5.2.20" },
    folder: "django",
    file: /\.py$/,
    newImport: "import django.utils.ipv6\n",
    added: (name: string) => `\n\ndef ${name}(state):\n${bodyOf(name)}`,
  },
  {
    source: { registry: "npm", name: "three", version: "0.170.0" },
    folder: "src",
    file: /\.js$/,
    newImport: 'import "./Three.js";\n',
    added: (name: string) => `\nexport function ${name}(state) {\n${bodyOf(name)}}\n`,
  },
] as const;

/** What any audit must ask of git, with nothing done about the answers. */
const GIT_ALONE = `const git = (...args) => new Promise((done) => child_process.execFile("git", args, { maxBuffer: 1e9 }, done));
  git("rev-parse", "HEAD")
    .then(() => Promise.all([git("ls-files", "--stage"), git("ls-files", "--others", "--exclude-standard"), git("diff", "--numstat", "HEAD")]))
    .then(() => git("grep", "-lw", "spare0"))`;

/** A repository of `count` of the project's files, of which `changed` have new work. */
function workIn(project: (typeof PROJECTS)[number], count: number, changed: number): string {
  const { source, folder, file, added, newImport } = project;
  const root = repository(`review-${source.name}-${count}`, (to) => {
    let files = 0;
    const filter = (path: string): boolean =>
      statSync(path).isDirectory() || (file.test(path) && files++ < count);
    for (let copy = 0; copy * 600 < count; copy++)
      cpSync(join(sourceOf(source), folder), join(to, copy > 0 ? `copy${copy}` : folder), {
        recursive: true,
        filter,
      });
  });
  sh(root, "git", "checkout", "--quiet", ".");
  // A clone has no empty folders, and the copies leave thousands.
  sh(root, "git", "clean", "--quiet", "--force", "-dx");
  const own = filesOf(root).filter(
    (path) => path.startsWith(`${folder}/`) && !/test|locale|__init__/.test(path),
  );
  for (let index = 0; index < changed; index++) {
    const path = join(root, own[Math.floor((index * own.length) / changed)] ?? "");
    // A line changes too, so that both versions of the file have to be compared.
    const text = readFileSync(path, "utf8").replace(/(?<=^\s+return )/m, " ");
    // With one new import, the graph has to be searched for a cycle.
    writeFileSync(path, text + added(`spare${index}`) + (index === 0 ? newImport : ""));
  }
  return root;
}

function runIn(root: string, ...args: string[]): () => Measurement {
  const run = (): Measurement => {
    const result = measure([...COMPASS, ...args, "--no-lint", "--json"], { cwd: root });
    // So that a quick failure is never timed.
    if (!result.stdout.includes("unused-code")) throw new Error(`It missed: ${result.stdout.slice(0, 500)}`);
    return result;
  };
  run();
  return run;
}

for (const project of PROJECTS) {
  const [small, usual, large] = [
    workIn(project, 40, 1),
    workIn(project, FILES, CHANGED),
    workIn(project, FILES * 10, CHANGED),
  ];
  const gitIn = (cwd: string) => () => measure([process.execPath, "-e", GIT_ALONE], { cwd });
  const medianOf = inTurns(ROUNDS, {
    node: bareNode,
    review: runIn(usual, "review", "--base", "HEAD"),
    audit: runIn(usual, "audit"),
    small: runIn(small, "audit"),
    large: runIn(large, "audit"),
    git: gitIn(usual),
    largeGit: gitIn(large),
  });
  const node = medianOf("node");
  console.log(`${project.source.name}: ${CHANGED} changed files of ${filesOf(usual).length}`);
  printRatio("node -e 0", node, node);
  printRatio("review", medianOf("review"), node, TARGETS.review);
  printRatio("audit", medianOf("audit"), node, TARGETS.audit);
  printRatio("audit of 1 changed file of 40", medianOf("small"), node);
  printRatio("a script that only asks git", medianOf("git"), node);
  printRatio(
    "ten times the files: audit, against the usual",
    medianOf("large"),
    medianOf("audit"),
    TARGETS.scaled,
  );
  printRatio("ten times the files: git, against the usual git", medianOf("largeGit"), medianOf("git"));
}
