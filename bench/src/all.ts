// Every benchmark of speed, at the usual size and at ten times it. Exits 1 when a target is missed.
import { spawnSync } from "node:child_process";

/** The others vary their own input's size. */
const SCALED = ["hooks", "gates", "recall", "trace", "cycles"];
const ALL = [
  ...["start-up", "drift-check", "review", "transcript", "watch", ...SCALED].map((name) => ({
    name,
    scale: 1,
  })),
  ...SCALED.map((name) => ({ name, scale: 10 })),
];

/** With names, only those, at the usual size. */
const wanted = process.argv.slice(2);
const RUNS = ALL.filter(({ name, scale }) => wanted.length === 0 || (wanted.includes(name) && scale === 1));

const failed = RUNS.filter(({ name, scale }) => {
  console.log(`\n## ${name}${scale > 1 ? `, ${scale} times the size` : ""}`);
  const env = { ...process.env, BENCH_SCALE: String(scale) };
  return spawnSync("pnpm", ["--silent", "run", name], { env, stdio: "inherit" }).status !== 0;
});

if (failed.length > 0) {
  console.log(`\nMissed a target, or failed: ${failed.map(({ name }) => name).join(", ")}.`);
  process.exitCode = 1;
}
