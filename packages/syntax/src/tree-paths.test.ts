import { posix } from "node:path";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { folderAt, join } from "./tree-paths.js";

const path = fc
  .array(fc.constantFrom("a", "b.c", ".d", "..", "..", ".", ""), { maxLength: 5 })
  .map((parts) => parts.join("/"));

it("joins paths as Node does", () => {
  fc.assert(
    fc.property(path, path, (base, written) => {
      expect(join(base, written)).toBe(posix.join(base, written));
      expect(folderAt(base, written)).toBe(posix.join(base, written).replace(/\/$/, ""));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
