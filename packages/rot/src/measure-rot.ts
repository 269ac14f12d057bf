import { CompassError, describeError, excerpt, memoize } from "@compass/core/internal";
import { openWorkspace } from "@compass/git";
import { gradeAxis, gradeSignal } from "./grade.js";
import { openScope, type Scope, type ScopeOptions } from "./scope.js";
import { readProjectSettings, rotSettingsSchema, type RotSettings } from "./settings.js";
import {
  definitionOf,
  SIGNAL_NAMES,
  type RotReport,
  type SignalName,
  type Signals,
  type Thresholds,
} from "./signals/table.js";
import { unavailable } from "./unavailable.js";
import { unreadSource } from "./unread.js";

export interface RotOptions extends ScopeOptions {
  /** The signals to collect. Defaults to all. */
  only?: readonly SignalName[];
  /** `false` keeps the project's linters from being run. */
  lint?: boolean;
  /** With neither this nor `repository`, both are found from `root`, as `compass rot` finds them. */
  settings?: Omit<RotSettings, "thresholds"> & { thresholds: Partial<Thresholds> };
  onProgress?(event: { signal: SignalName; state: "started" | "done" }): void;
}

/** Collects the signals in parallel and grades them. One that fails is unavailable; the others go on. */
export async function measureRot(options: RotOptions): Promise<RotReport> {
  if (!("repository" in options) && !options.settings) {
    const workspace = await openWorkspace(options.root, options.env);
    const { root, repository } = workspace;
    return measureRot({ ...options, root, repository, settings: await readProjectSettings(workspace) });
  }
  const defaults: RotSettings = rotSettingsSchema.parse({});
  const { only = SIGNAL_NAMES, settings = defaults, onProgress } = options;
  const thresholds = { ...defaults.thresholds, ...settings.thresholds };
  const requested = only.filter((name) => name !== "lint" || options.lint !== false);
  let opened: Scope | undefined;
  const scope = memoize(async () => (opened = await openScope(options, settings)));

  async function measure(signal: SignalName): Promise<object> {
    if (!requested.includes(signal)) return unavailable("not-requested", "it was not asked for");
    onProgress?.({ signal, state: "started" });
    try {
      const collected = await definitionOf(signal).collect(await scope(), thresholds[signal]);
      return "severity" in collected ? collected : gradeSignal(signal, collected, thresholds);
    } catch (error) {
      if (signal === "tests" && options.testReport !== undefined && error instanceof CompassError)
        throw error;
      return unavailable("failed", excerpt(describeError(error), 300));
    } finally {
      onProgress?.({ signal, state: "done" });
    }
  }

  const entries = await Promise.all(SIGNAL_NAMES.map(async (name) => [name, await measure(name)]));
  const signals: Signals = Object.fromEntries(entries);
  await opened?.saveCache();
  const unread = opened && unreadSource(opened, requested);
  const warnings = settings.warnings?.map(({ text }) => text) ?? [];
  return {
    severity: gradeAxis(signals),
    signals,
    ...(unread && { unread }),
    ...(warnings.length > 0 && { warnings }),
  };
}
