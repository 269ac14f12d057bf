import { excerpt } from "@compass/core";
import { folderOf } from "@compass/project";
import type { LayerFinding, LayerRule } from "./layer-rule.js";

/** Top to bottom. Names that mean different things to different projects (models, handlers, api) are left out. */
const ROWS = [
  [
    "ui",
    "components",
    "pages",
    "views",
    "screens",
    "widgets",
    "controllers",
    "controller",
    "routes",
    "routers",
  ],
  ["services", "service", "usecases", "use-cases", "use_cases"],
  ["db", "database", "repositories", "repository", "dao", "persistence"],
];
const SERVICE_ROW = 1;

/** The top row's folders of UI code, which leaves out controllers and routes. */
const UI_FOLDER = /^((?:.*?\/)??)(ui|components|pages|views|screens|widgets)\/(?!api\/)/;

const DATABASE_DRIVERS = [
  /^(?:pg|postgres|mysql2?|sqlite3|better-sqlite3|(?:node|bun):sqlite|mssql|oracledb|mongodb|mongoose|(?:io)?redis|knex)(?:$|[/.])/,
  /^(?:psycopg2?|asyncpg|pymysql|MySQLdb|pymongo|aiosqlite)(?:$|\.)/,
  /^(?:database\/sql|github\.com\/(?:lib\/pq|jackc\/pgx|go-sql-driver\/mysql|mattn\/go-sqlite3))(?:$|\/)/,
  /^(?:rusqlite|sqlx|tokio_postgres|diesel)(?:$|::)/,
];

const rowOf = (folder: string): number => ROWS.findIndex((names) => names.includes(folder.toLowerCase()));

/** Layers read from conventional folder names, or `undefined` where fewer than two rows exist. */
export function inferredLayers(sources: readonly string[]): LayerRule | undefined {
  const folders = [...new Set(sources.map(folderOf))];
  const rows = new Set(folders.flatMap((folder) => folder.split("/").map(rowOf)));
  rows.delete(-1);
  if (rows.size < 2) return undefined;

  const serviceFolderIn = (parent: string): string | undefined =>
    ROWS[SERVICE_ROW]?.find((name) => folders.some((folder) => folder.startsWith(`${parent}${name}/`)));

  return (path, { kind, line, specifier, targets: [target] }) => {
    // These layers are guessed, so a type import or a lazy one, which often point up on purpose, is allowed.
    if (kind !== "load") return undefined;
    const breach = { kind: "layer", path, line, weight: "minor" } as const;
    if (target !== undefined) {
      const upward = upwardImport(path, target);
      return upward && { ...breach, ...upward };
    }
    const [, parent = "", ui] = UI_FOLDER.exec(path) ?? [];
    const services =
      ui && DATABASE_DRIVERS.some((driver) => driver.test(specifier)) && serviceFolderIn(parent);
    if (!services) return undefined;
    const message = `imports the database driver ${excerpt(specifier, 80)} rather than going through ${parent}${services}/`;
    return { ...breach, from: ui, to: "database driver", target: specifier, message };
  };
}

/** Folders are compared only where the two paths part, so that one project's `db` is not held below another's `ui`. */
function upwardImport(
  path: string,
  target: string,
): Pick<LayerFinding, "from" | "to" | "target" | "message"> | undefined {
  const own = path.split("/").slice(0, -1);
  const other = target.split("/").slice(0, -1);
  const fork = own.findIndex((folder, index) => folder !== other[index]);
  const from = own[fork] === "lib" ? own[fork + 1] : own[fork];
  const to = other[fork];
  if (!from || !to || rowOf(to) === -1 || rowOf(from) <= rowOf(to)) return undefined;
  return { from, to, target, message: `imports ${target}, but ${to}/ normally sits above ${from}/` };
}
