import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtCompass, tempFolder, tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";

it("gives the same result with its compiled code kept, damaged, or impossible to keep", async () => {
  const { root } = tempRepo({ "a.js": 'import "./b.js";\n', "b.js": 'import "./a.js";\n' });
  const rot = async (XDG_CACHE_HOME) =>
    (await builtCompass(root, ["rot", "--only", "cycles", "--json"], { XDG_CACHE_HOME })).json;
  const cache = tempFolder();
  const first = await rot(cache);
  expect(first.signals.cycles.cycles).toHaveLength(1);
  expect(await rot(cache)).toEqual(first);

  const file = join(cache, "compass/code/rot.bin");
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(7, bytes.length >> 1));
  expect(await rot(cache)).toEqual(first);
  expect(await rot(join(root, "a.js"))).toEqual(first);
});
