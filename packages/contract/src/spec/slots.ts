import {
  expandContractGate,
  goldGate,
  perfBudgetGate,
  waiver,
  type Check,
  type Facet,
} from "@compass/contract-gates/internal";
import type { Scan } from "../interview/scan.js";
import { placeholderError, notACommand, notAPath } from "./text.js";
import type { Trait } from "./traits.js";

/** What is known of a build when its contract is filled in. */
export interface Basis {
  facets: readonly Facet[];
  traits: readonly Trait[];
  scan: Scan;
  touches: readonly string[];
  /** Another build is active, and could share the database. */
  parallel: boolean;
  /** What a gate finds wrong with a contract that held only this text. */
  objection(gate: Check, contract: string): string | undefined;
}

/** One thing that a contract must say. The same row makes a model's schema and a person's form. */
export interface Slot {
  ask: string;
  when?(basis: Basis): boolean;
  /** It is a list. */
  many?: boolean;
  optional?: boolean;
  /** By default it must say something, or `N/A` with a reason. */
  check?(value: string, basis: Basis): string | undefined;
  /** What the scan suggests. */
  initial?(basis: Basis): string | undefined;
  /** A person is not asked when it is optional, or the scan has answered it. */
  quiet?: boolean;
}

const has = (trait: Trait) => (basis: Basis) => basis.traits.includes(trait);
const is = (facet: Facet) => (basis: Basis) => basis.facets.includes(facet);
const ships = (basis: Basis): boolean => !basis.traits.includes("undeployed");
const filledIn = (value: string): string | undefined => placeholderError(value);
const like = (pattern: RegExp, example: string) => (value: string) =>
  pattern.test(value) ? placeholderError(value) : `write it like: ${example}`;

export const cellsOf = (row: string): string[] => row.split("|").map((cell) => cell.trim());

export const COLUMNS = {
  fields: ["name", "type", "nullable", "unit/enum", "example"],
  endpoints: ["endpoint", "method", "request", "response", "status", "error-envelope"],
  access: ["role", "view", "allow or deny"],
};

const row = (columns: readonly string[]) => (value: string) =>
  cellsOf(value).length === columns.length && cellsOf(value).every(Boolean)
    ? placeholderError(value)
    : `write each row as: ${columns.join(" | ")}`;

export const ACCESSIBILITY =
  "WCAG 2.2 AA, with text contrast of 4.5:1, a visible focus, and every control usable by keyboard";

const ENV_KEY = like(/^[A-Za-z_]\w*$/, "EXPORT_BUCKET");

/** What the build does. */
export const BEHAVIOUR = {
  features: {
    ask: 'What it does, each as "when X → Y"',
    many: true,
    check: like(/^when\s+\S.*(?:→|->)\s*\S/i, "when the month is open -> the request is refused"),
  },
  data: { ask: "Where its data comes from, and how it is derived" },
  output: { ask: "The shape of what it outputs" },
  scale: {
    ask: "Volume and concurrency",
    quiet: true,
    initial: (basis) =>
      has("scale")(basis) ? undefined : "N/A — its speed, memory and cost are not at stake",
  },
  dependencies: {
    ask: "What it depends on, with versions",
    initial: ({ scan }) =>
      scan.dependencies.length > 0 ? `Nothing new. It uses ${scan.dependencies.join(", ")}` : undefined,
  },
  failure: { ask: "What happens when it fails, is retried or runs twice" },
  auth: { ask: "Who logs in, how the session is kept, and how a test logs in", when: is("web") },
  states: { ask: "What the page shows when empty, loading and failed", when: is("web"), check: filledIn },
  accessibility: {
    ask: "Its accessibility target",
    when: is("web"),
    optional: true,
    quiet: true,
    initial: () => ACCESSIBILITY,
    check: filledIn,
  },
  input: {
    ask: "What its input must be, and what it does with bad input",
    when: is("pipeline"),
    check: filledIn,
  },
  determinism: {
    ask: "What makes the same input give the same output, also on a rerun",
    when: is("pipeline"),
  },
  gold: {
    ask: "The figure that it must match: a published, audited or signed number, then its unit",
    when: has("figure"),
    check: like(
      /^-?\p{Sc}?(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d+)?(?![,. ]?\d)/u,
      "482310.50 USD, March 2025",
    ),
  },
  provenance: {
    ask: "Where that figure was published or signed",
    when: has("figure"),
    check: (value, basis) =>
      placeholderError(value) ??
      basis.objection(goldGate, `## Reconciliation\n- gold: 1\n- provenance: ${value}`),
  },
  reproduce: {
    ask: "The command that prints the build's own figure",
    when: has("figure"),
    check: notACommand,
  },
  independence: {
    ask: "What logic that command shares with the build, and how it avoids counting a row twice or reading a wrong table",
    when: has("figure"),
    check: filledIn,
  },
  tolerance: {
    ask: "How far the two may differ: 0 for exact, else a figure, a dash and why",
    when: has("figure"),
    initial: () => "0",
    check: like(/^(?:0$|\d+(?:\.\d+)?%? +[—–-]+ +\S)/, "0, or 0.5% - the report rounds each line"),
  },
  fields: {
    ask: `The fields that change, each as ${COLUMNS.fields.join(" | ")}`,
    when: has("schema"),
    many: true,
    check: row(COLUMNS.fields),
  },
  evolution: { ask: "How those fields may change later", when: has("schema"), check: filledIn },
  endpoints: {
    ask: `The endpoints, each as ${COLUMNS.endpoints.join(" | ")}`,
    when: (basis) => has("schema")(basis) && is("web")(basis),
    many: true,
    check: row(COLUMNS.endpoints),
  },
  glossary: { ask: 'Terms of the domain, each as "term: meaning"', many: true, optional: true, quiet: true },
  alternatives: { ask: "What else was weighed, and why not", optional: true, quiet: true },
} satisfies Record<string, Slot>;

const ownTool = (basis: Basis): boolean => has("schema")(basis) && basis.scan.database !== "Prisma";
const isolated = (basis: Basis): boolean => has("schema")(basis) && basis.parallel;

/** How it is released, protected and watched. */
export const OPERATIONS = {
  touches: {
    ask: "The files and folders that it touches",
    many: true,
    check: notAPath,
    initial: ({ touches }) => touches.join("; "),
  },
  rollback: { ask: "What reverting it means, and what must not be lost" },
  rollout: {
    ask: 'Its feature flag or "No flag — why", the default, the command that switches it off, and who gets it first',
  },
  oneWayDoor: { ask: "Which step cannot be undone", optional: true, quiet: true },
  classification: {
    ask: "Each field's class: public, internal, commercial-sensitive, or PII (personal data)",
    when: has("sensitive"),
    check: filledIn,
  },
  neverShow: {
    ask: "Fields that are never shown",
    when: has("sensitive"),
    many: true,
    optional: true,
    check: filledIn,
  },
  access: {
    ask: `Who sees what, each as ${COLUMNS.access.join(" | ")}`,
    when: has("sensitive"),
    many: true,
    check: row(COLUMNS.access),
  },
  spoofing: {
    ask: "What stops someone from posing as another, or gaining more rights",
    when: has("sensitive"),
    check: filledIn,
  },
  tampering: {
    ask: "What stops someone from altering the data, or denying that they did",
    when: has("sensitive"),
    check: filledIn,
  },
  disclosure: {
    ask: "What stops the data from leaking, or the service from being flooded",
    when: has("sensitive"),
    check: filledIn,
  },
  envKeys: { ask: "The environment keys that it newly reads", when: has("env"), many: true, check: ENV_KEY },
  prodKeys: { ask: "The keys that production declares", when: has("env"), many: true, check: ENV_KEY },
  perf: {
    ask: "Its limits on time, memory and cost, and how often it must work, like: p95 200ms, peak-mem 256 MB, cost $0.01 per request, SLO 99.9%",
    when: has("scale"),
    check: (value, basis) =>
      placeholderError(value) ?? basis.objection(perfBudgetGate, `perf-budget: ${value}`),
  },
  migrationPhase: {
    ask: "The migration's phase: expand if it only adds, or contract if it removes what is no longer used",
    when: has("schema"),
    initial: () => "expand",
    check: like(/^(?:expand|contract)$/, "expand"),
  },
  probe: { ask: "How the old code is tried on the new schema", when: has("schema"), check: filledIn },
  dryRun: {
    ask: 'How the migration is rehearsed on data like production\'s (call it "prod-shaped")',
    when: has("schema"),
    check: (value, basis) =>
      basis.objection(
        expandContractGate,
        `schema-touching: yes\nmigration-phase: expand\nold-code-probe: given\ndry-run: ${value}`,
      ),
  },
  migrations: {
    ask: "The folder of migrations that a deploy reads",
    when: ownTool,
    check: notAPath,
    initial: ({ scan }) => scan.migrations,
  },
  migrate: {
    ask: "The command that applies them to a fresh $DATABASE_URL",
    when: ownTool,
    check: notACommand,
  },
  schemaDiff: {
    ask: "The command that fails if that database differs from the schema",
    when: ownTool,
    check: notACommand,
  },
  provision: {
    ask: "The command that makes this worktree a database, and writes DATABASE_URL to .env.compass",
    when: isolated,
    check: notACommand,
  },
  teardown: { ask: "The command that removes that database", when: isolated, check: notACommand },
  observability: { ask: "The log line or metric that proves it right in production", when: ships },
  observe: {
    ask: 'The command that prints that signal, or "N/A — " and why there is none',
    when: (basis) => ships(basis) && !is("web")(basis),
    check: (value) => (waiver(value, "N/A") ? undefined : notACommand(value)),
  },
  postShip: {
    ask: "A command that passes only while it works in production",
    when: ships,
    optional: true,
    check: (value) => (waiver(value, "N/A") ? undefined : notACommand(value)),
  },
  raci: {
    ask: "Who is responsible, accountable, consulted and informed",
    optional: true,
    quiet: true,
    initial: ({ scan }) => scan.author && `Responsible and accountable: ${scan.author}`,
  },
} satisfies Record<string, Slot>;

export type SlotName = keyof typeof BEHAVIOUR | keyof typeof OPERATIONS;

/** Each value is a list, even where the slot takes one line. */
export type Filled = Partial<Record<SlotName, string[]>>;
