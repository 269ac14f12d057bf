import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { findProgram, attempt } from "@compass/core/internal";
import { HOST_NAMES, type HostName } from "../hosts/hosts.js";
import type { Layout, Scope } from "../hosts/types.js";
import { Draft, type Plan } from "./draft.js";
import { launchOf, targetOf, type Link } from "./launch.js";
import { layoutOf } from "./layouts.js";
import { readOriginals } from "./originals.js";
import { mentionsCompass, planRemoval, planSettings } from "./plan-settings.js";
import { OWN_MARK, skillFiles } from "./skills.js";

export interface InitOptions {
  hosts: readonly HostName[];
  /** The folder that holds the built hook and the skills. */
  plugin: string;
  /** The CLI's own file. */
  cli: string;
  /** Also register `compass mcp`. */
  mcp?: boolean;
}

/** Contracts are kept in `.claude/builds`, whichever agent is used. */
const isInUse = (folder: string): boolean =>
  existsSync(folder) && attempt(() => readdirSync(folder).join()) !== "builds";

/** The hosts that are on the PATH, or have a folder in the project or the user's home. */
export function findHosts(scope: Scope): HostName[] {
  return HOST_NAMES.filter((host) => {
    const layouts = [false, true].map((user) => layoutOf(host, { ...scope, user }));
    return layouts.some(
      ({ folder, program }) => isInUse(folder) || findProgram(program, scope.env ?? process.env),
    );
  });
}

export async function planInit(scope: Scope, options: InitOptions): Promise<Plan> {
  const draft = new Draft(scope, await readOriginals(scope));
  const launch = launchOf(scope, options);
  if (launch.caveat && !scope.user) draft.notes.add(launch.caveat);
  for (const host of options.hosts) {
    const layout = layoutOf(host, scope);
    await planSettings(draft, layout, { host, launch, user: Boolean(scope.user), mcp: options.mcp });
    for (const [path, text] of await wholeFiles(options.plugin, layout, launch.skillLine))
      await planWholeFile(draft, path, text);
  }
  const links: Link[] = [];
  for (const link of launch.links) if ((await targetOf(link.path)) !== link.target) links.push(link);
  return { ...draft.plan("init"), links };
}

/** The links stay, since other projects' hooks may use them. */
export async function planUninstall(scope: Scope, plugin: string): Promise<Plan> {
  const draft = new Draft(scope, await readOriginals(scope));
  for (const host of HOST_NAMES) {
    const layout = layoutOf(host, scope);
    await planRemoval(draft, layout);
    for (const path of (await wholeFiles(plugin, layout)).keys())
      if (await mentionsCompass(path)) await planWholeFile(draft, path, undefined);
  }
  return draft.plan("uninstall");
}

/** The files of which Compass writes every line, by path. */
async function wholeFiles(plugin: string, layout: Layout, skillLine?: string): Promise<Map<string, string>> {
  const files = await skillFiles(plugin, layout, skillLine);
  const { script, personal } = layout;
  if (script) files.set(layout.hooks, `// ${OWN_MARK}\n${await readFile(join(plugin, script), "utf8")}`);
  if (personal) {
    const ignore = join(dirname(personal), ".gitignore");
    if (!existsSync(ignore) || (await mentionsCompass(ignore)))
      files.set(ignore, `# ${OWN_MARK}\n/${basename(personal)}\n`);
  }
  return files;
}

async function planWholeFile(draft: Draft, path: string, next: string | undefined): Promise<void> {
  const target = await draft.open(path);
  const { text, since } = target;
  // Git may check a shared file out with other line endings.
  if (text?.replaceAll("\r\n", "\n") === next) return;
  if (text === undefined || (since !== "edited" && text.includes(OWN_MARK))) target.set(next);
  else
    draft.notes.add(
      `${path} ${since === "edited" ? "has been edited" : "is not Compass's"}, and was left as it is.`,
    );
}
