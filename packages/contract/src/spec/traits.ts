/** Facts about a build that arm a gate or call for a section. */
export const TRAITS = {
  tests: { label: "It adds or changes a test", description: "The test must be seen to fail first" },
  figure: { label: "It outputs a figure", description: "It must match one from a report" },
  sensitive: {
    label: "It handles personal or financial data",
    description: "Fields are classified, and kept out of the logs",
  },
  schema: {
    label: "It changes the database's schema",
    description: "The migration is tried on a fresh database",
  },
  backfill: {
    label: "It fills in existing rows",
    description: "Their count and checksum must match their source",
  },
  destructive: {
    label: "It rewrites or deletes existing rows",
    description: "You back them up before the release",
  },
  env: { label: "It reads new environment keys", description: "Production must declare them" },
  scale: { label: "Its speed, memory or cost matters", description: "It gets a performance budget" },
  undeployed: { label: "It is not deployed anywhere", description: "It closes after its review, unshipped" },
} as const;

export type Trait = keyof typeof TRAITS;

export const TRAIT_NAMES = Object.keys(TRAITS).filter((name): name is Trait => name in TRAITS);
