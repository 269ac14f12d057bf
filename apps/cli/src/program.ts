import { constants } from "node:os";
import { main } from "./main.js";

// Exiting, rather than dying of the signal, also ends the linters that are still running.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

// Past a limit on file size the write then fails, and is reported.
process.on("SIGXFSZ", () => {});

// `compass … | head` closes the pipe early. The reader has what it wanted, and the exit code still stands.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  process.stderr.write(`compass: could not write the result: ${error.message}\n`);
  process.exit(2);
});

// With `2>&1` the same befalls stderr, and there is nowhere left to say so.
process.stderr.on("error", () => {});

// As for a top-level `await` that never settles: a command that was left waiting has not passed.
process.exitCode = 13;
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
