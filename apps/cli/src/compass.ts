#!/usr/bin/env node
import { join } from "node:path";
import { requireBundle } from "@compass/core/internal";

/** The commands that are run again and again, whose compiled code is kept. */
const FREQUENT = ["audit", "drift", "gate", "recall", "review", "rot", "trace"];
/** These parse only a few files, so optimising the parser, which Node waits for, would take longer than it saves. */
const PARSE_LITTLE = ["drift", "trace"];

const [, , command = ""] = process.argv;

// Compiled code holds only for the flags that it was made with: Node's own for none, and the bundle's for these.
if (PARSE_LITTLE.includes(command)) {
  for (const name of ["child_process", "crypto", "fs/promises", "os", "zlib"]) require(`node:${name}`);
  require("node:v8").setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
}

requireBundle(join(__dirname, "program.cjs"), {
  require,
  importOutside: (name) => import(name),
  use: FREQUENT.includes(command) ? command : undefined,
});
