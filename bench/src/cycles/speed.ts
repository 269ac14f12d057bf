// Times the search for cycles from a cold cache, beside three other tools. Exits 1 when a target is missed.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { COMPASS, measure, median, REPO_ROOT, SCALE, type Measurement } from "../measure.js";
import { cruiseCommand, peerProgram } from "./peers.js";
import { combinedRepository, filesOf } from "./sources.js";

const MAX_PEAK_MB = 300;
const MOST_SECONDS = 60;
const TIMED_OUT = 124;
const ROUNDS = SCALE === 1 ? 3 : 1;

interface Tool {
  name: string;
  command: string[];
  /** What it prints once it has done the work, so that a quick failure is never timed. */
  answer: RegExp;
}

const root = combinedRepository();
const compass: Tool = {
  name: "compass",
  command: [...COMPASS, "rot", "--only", "cycles", "--no-cache", "--json", "--cwd", root],
  answer: /"cycles": \[[^]*"unparsed": \[\]/,
};
const peers: (Tool & { minRatio: number })[] = [
  {
    name: "fallow",
    command: [peerProgram("fallow"), "dead-code", "--circular-deps", "--no-cache", "--format", "json"],
    answer: /"circular_dependencies": \[/,
    minRatio: 2.5,
  },
  {
    name: "madge",
    command: [peerProgram("madge"), "--circular", "--json", "--extensions", "js,ts", "."],
    answer: /^\s*\[/,
    minRatio: 10,
  },
  {
    name: "dependency-cruiser",
    command: cruiseCommand(),
    answer: /"modules": \[\s*\{/,
    minRatio: 10,
  },
];

const OXC = createRequire(join(REPO_ROOT, "packages/syntax/package.json")).resolve("oxc-parser");
const floor: Tool = {
  name: "read and parse only",
  command: [
    process.execPath,
    "-e",
    `const { parseSync } = require(${JSON.stringify(OXC)});
    const paths = child_process.execSync("git ls-files -z", { encoding: "utf8" }).split("\\0").filter((path) => /\\.[jt]s$/.test(path));
    for (const path of paths) parseSync(path, fs.readFileSync(path, "utf8"), { experimentalLazy: true }).dispose();
    console.log(paths.length);`,
  ],
  answer: /^\d{4}/,
};

const files = filesOf(root);
const megabytes = files.reduce((sum, path) => sum + statSync(join(root, path)).size, 0) / 1e6;
console.log(`${files.length} files, ${megabytes.toFixed(1)} MB; median of ${ROUNDS} rounds`);

// The tools take turns, so that a busy minute on the machine falls on all of them.
const runs = new Map<Tool, Measurement[]>([compass, floor, ...peers].map((tool) => [tool, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [tool, measurements] of runs) {
    const run = measure(["timeout", String(MOST_SECONDS), ...tool.command], { cwd: root });
    if (run.exitCode === TIMED_OUT) console.log(`${tool.name} was ended after ${MOST_SECONDS} s.`);
    else if (!tool.answer.test(run.stdout))
      throw new Error(`${tool.name} gave no answer: ${run.stdout.slice(0, 200)}`);
    measurements.push(run);
  }
}

const ours = median(runs.get(compass) ?? []);
function print(tool: Tool, target: string, isMet: boolean): void {
  const { seconds, peakMb } = median(runs.get(tool) ?? []);
  const figures = `${seconds.toFixed(2).padStart(6)} s ${peakMb.toFixed(0).padStart(5)} MB`;
  console.log(`${tool.name.padEnd(20)}${figures}  ${target}: ${isMet ? "met" : "missed"}`);
  if (!isMet && SCALE === 1) process.exitCode = 1;
}

print(compass, `under ${MAX_PEAK_MB} MB`, ours.peakMb < MAX_PEAK_MB);
console.log(
  `${floor.name.padEnd(20)}${median(runs.get(floor) ?? [])
    .seconds.toFixed(2)
    .padStart(6)} s`,
);
for (const peer of peers) {
  const ratio = median(runs.get(peer) ?? []).seconds / ours.seconds;
  print(peer, `${ratio.toFixed(1)}× as long, target ${peer.minRatio}×`, ratio >= peer.minRatio);
}
