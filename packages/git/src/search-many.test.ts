import { tempRepo } from "@compass/testkit";
import { expect, it } from "vitest";
import { filesWithAny } from "./search-many.js";

it("takes texts as they are, in any encoding, and passes over the files that it is told to", async () => {
  const { root } = tempRepo({
    "a.js": "sum(a[0]) + \\E\n",
    "b.js": "sum(a0)\n",
    "c.js": "total = 'é'\n",
    "d [1].txt": "sum(a[0]) + \\E\n",
    "e.js": "subtotal\n",
  });
  const many = Array.from({ length: 500 }, (_, at) => `absent ${at}`);
  const found = await filesWithAny(root, [...many, "sum(a[0]) + \\E", "total = 'é'"], {
    except: ["d [1].txt"],
  });
  expect(found).toEqual(new Set(["a.js", "c.js"]));
  expect(await filesWithAny(root, ["total"], { words: true })).toEqual(new Set(["c.js"]));
});

it("finds a whole line however it is indented, and a line that begins past ASCII", async () => {
  const { root } = tempRepo({
    "a.py": "\uFEFFpay(1)\r\n",
    "b.py": "x\n\t pay(1)\n",
    "c.py": "repay(1)\n",
    "d.py": "é = total\n",
  });
  expect(await filesWithAny(root, ["pay(1)", "é = total"], { lines: true })).toEqual(
    new Set(["a.py", "b.py", "d.py"]),
  );
});

it("cannot tell without git", async () => {
  expect(await filesWithAny(tempRepo({ "a.js": "a\n" }).root, ["a"], {}, { PATH: "" })).toBeUndefined();
});
