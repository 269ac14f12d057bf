import { tempFolder, tempRepo } from "@compass/testkit";
import { describe, expect, it } from "vitest";
import { lines, signalOf, signalOfWork } from "../fixtures/measure.js";

const loads = (...specifiers) => specifiers.map((specifier) => `import "${specifier}";\n`).join("");
const totals = (files, settings) => signalOf("architecture", tempFolder(files), { settings });

describe("declared layers", () => {
  const settings = {
    layers: [
      { name: "app", paths: ["app"] },
      { name: "features", paths: ["features/*"], independent: true },
      { name: "base", paths: ["base/**"] },
    ],
  };
  const sound = {
    "app/main.ts": loads("../features/cart/add", "../base/log"),
    "features/cart/add.ts": loads("./deep/sum", "../../base/log"),
    "features/cart/deep/sum.ts": "",
    "features/pay/charge.ts": "",
    "base/log.ts": lines(9),
    "base/log.test.ts": loads("../app/main"),
    "scripts/seed.ts": loads("../app/main"),
  };

  it("hold when imports point down, whatever tests and unlisted files do", async () => {
    expect(await totals(sound, settings)).toMatchObject({
      severity: "SAFE",
      layers: "declared",
      findings: [],
    });
  });

  it("are broken by an import that points up, even of a type", async () => {
    const files = { ...sound, "base/log.ts": '\nimport type { App } from "../app/main";' };
    expect(await totals(files, settings)).toMatchObject({
      severity: "CRITICAL",
      findings: [
        { kind: "layer", path: "base/log.ts", line: 2, from: "base", to: "app", target: "app/main.ts" },
      ],
    });
  });

  it("are broken by an import between independent members", async () => {
    const { findings } = await totals({ ...sound, "features/pay/charge.ts": loads("../cart/add") }, settings);
    expect(findings).toMatchObject([{ from: "features/pay", to: "features/cart", weight: "major" }]);
  });

  it("do not pass when their paths match nothing", async () => {
    expect(await totals({ "src/app/main.ts": "" }, settings)).toMatchObject({
      severity: "UNAVAILABLE",
      reason: expect.stringContaining('No source file is in any of the "layers"'),
    });
  });

  it("blame the work for its own breach, and not for an old one in a file that it renamed", async () => {
    const old = loads("../app/main") + lines(9);
    const after = { "base/log.ts": null, "base/logger.ts": old + loads("../features/pay/charge") };
    expect(
      await signalOfWork("architecture", { ...sound, "base/log.ts": old }, after, settings),
    ).toMatchObject({
      findings: [{ target: "features/pay/charge.ts" }],
      inherited: 1,
    });
  });

  it("blame the work for moving a file below what it imports", async () => {
    const text = loads("../app/main") + lines(9, "s");
    const after = { "scripts/seed.ts": null, "base/seed.ts": text };
    const { findings } = await signalOfWork(
      "architecture",
      { ...sound, "scripts/seed.ts": text },
      after,
      settings,
    );
    expect(findings).toMatchObject([{ path: "base/seed.ts" }]);
  });
});

describe("inferred layers", () => {
  it("fault a lower folder that imports an upper one, as a minor breach", async () => {
    const files = { "src/components/Toast.ts": "", "src/services/pay.ts": loads("../components/Toast") };
    expect(await totals(files)).toMatchObject({
      severity: "SUSPICIOUS",
      layers: "inferred",
      findings: [{ path: "src/services/pay.ts", from: "services", to: "components" }],
    });
  });

  it("allow types from above, and do not compare the folders of two projects", async () => {
    const { findings } = await totals({
      "web/components/Toast.ts": "",
      "web/services/pay.ts": 'import type { Toast } from "../components/Toast";',
      "admin/db/seed.ts": loads("../../web/services/pay"),
    });
    expect(findings).toEqual([]);
  });

  it("fault a view that imports a database driver, only where there is a service to call", async () => {
    const files = {
      "src/pages/Cart.ts": loads("pg"),
      "src/pages/api/cart.ts": loads("pg"),
      "src/db/pool.ts": loads("pg"),
    };
    expect((await totals(files)).findings).toEqual([]);
    const { findings } = await totals({ ...files, "src/services/cart.ts": "" });
    expect(findings).toMatchObject([{ path: "src/pages/Cart.ts", target: "pg" }]);
  });
});

describe("imports from many areas", () => {
  const names = ["ads", "auth", "billing", "chat", "mail", "maps", "reports", "search"];
  const areas = Object.fromEntries([...names, "utils"].map((name) => [`src/${name}/api.ts`, ""]));
  const reaching = (count) => loads("../utils/api", ...names.slice(0, count).map((name) => `../${name}/api`));

  it.each([
    [4, "SAFE"],
    [5, "SUSPICIOUS"],
    [7, "SUSPICIOUS"],
    [8, "CRITICAL"],
  ])("at %i areas are %s", async (count, severity) => {
    expect((await totals({ ...areas, "src/cart/total.ts": reaching(count) })).severity).toBe(severity);
  });

  it.each(["index.ts", "main.ts", "cart.module.ts", "total.test.ts"])("are the job of %s", async (name) => {
    expect((await totals({ ...areas, [`src/cart/${name}`]: reaching(8) })).findings).toEqual([]);
  });

  it("may be several for a file that stands above them", async () => {
    const table = reaching(7).replaceAll("../", "./");
    expect((await totals({ ...areas, "src/table.ts": table })).findings).toEqual([]);
  });

  it("are alike when a file above them takes a file of one name from each", async () => {
    const drivers = Object.fromEntries(names.map((name) => [`src/${name}/driver.ts`, ""]));
    const from = (up) => loads(...names.map((name) => `${up}/${name}/driver`));
    const { findings } = await totals({
      ...areas,
      ...drivers,
      "src/table.ts": from("."),
      "src/cart/total.ts": from(".."),
    });
    expect(findings).toMatchObject([{ path: "src/cart/total.ts" }]);
    const barrels = await totals({ ...areas, "src/table.ts": reaching(8).replaceAll("../", "./") });
    expect(barrels.findings).toMatchObject([{ path: "src/table.ts" }]);
  });

  it("are not the folders of a file's own area", async () => {
    const files = Object.entries({ ...areas, "src/cart/total.ts": reaching(8) });
    const nested = files.map(([path, text]) => [path.replace("src/", "src/shop/"), text]);
    expect((await totals(Object.fromEntries(nested))).findings).toEqual([]);
  });

  it("are found below a Python project's package", async () => {
    const modules = Object.fromEntries(names.map((name) => [`shop/${name}/__init__.py`, ""]));
    const total = names.map((name) => `import shop.${name}\n`).join("");
    const { findings } = await totals({ ...modules, "shop/__init__.py": "", "shop/total.py": total });
    expect(findings).toMatchObject([{ path: "shop/total.py", weight: "major" }]);
  });

  const each = (line, count = names.length) => names.slice(0, count).map(line).join("\n");
  const filesOf = (path, text) => Object.fromEntries(names.map((name) => [path(name), text(name)]));

  it.each(
    Object.entries({
      Go: {
        "go.mod": "module shop\n",
        ...filesOf(
          (name) => `internal/${name}/a.go`,
          (name) => `package ${name}\n`,
        ),
        "internal/cart/total.go": `package cart\n${each((name) => `import "shop/internal/${name}"`)}`,
      },
      Python: {
        "shop/__init__.py": "",
        ...filesOf(
          (name) => `shop/${name}/__init__.py`,
          () => "",
        ),
        "shop/cart/total.py": each((name) => `import shop.${name}`, 7),
      },
      JavaScript: {
        ...areas,
        ...filesOf(
          (name) => `src/${name}/package.json`,
          () => "{}",
        ),
        "src/cart/total.ts": reaching(8),
      },
    }),
  )("are not several sibling packages, in %s", async (_, files) => {
    expect(await totals(files)).toMatchObject({ severity: "SAFE", findings: [] });
  });

  it("are related when the file's neighbours import them too", async () => {
    const files = {
      "src/cart/a.ts": reaching(8),
      "src/cart/b.ts": reaching(4),
      "src/cart/c.ts": reaching(4),
    };
    expect((await totals({ ...areas, ...files })).findings).toEqual([]);
  });

  it("are the work's only if it added one", async () => {
    const before = { ...areas, "src/cart/total.ts": reaching(5) };
    const edited = await signalOfWork("architecture", before, {
      "src/cart/total.ts": reaching(5) + lines(1),
    });
    const widened = await signalOfWork("architecture", before, { "src/cart/total.ts": reaching(6) });
    expect(edited).toMatchObject({ findings: [], inherited: 1 });
    expect(widened.findings).toMatchObject([
      { kind: "many-areas", areas: names.slice(0, 6).map((name) => `src/${name}`) },
    ]);
  });
});

it("holds uncommitted new files to their folder's pattern, for the work and for the totals", async () => {
  const repo = tempRepo();
  const base = repo.commit({
    "add-item.ts": "",
    "line-total.ts": "",
    "tax-rate.ts": "",
    "price-list.ts": "",
  });
  repo.write({ "applyCoupon.ts": "export {};\n" });
  for (const options of [{ base }, {}]) {
    expect(await signalOf("architecture", repo.root, options)).toMatchObject({
      severity: "SUSPICIOUS",
      findings: [{ kind: "pattern", path: "applyCoupon.ts", expected: "kebab-case" }],
    });
  }
});
