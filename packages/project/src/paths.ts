// Paths run from the repository's root, with `/` on every system.

/** With its last `/`, and empty at the root. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** With its dot, and empty if there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  const extension = dot > 0 && path[dot - 1] !== "/" ? path.slice(dot) : "";
  return extension.length > 1 && !extension.includes("/") ? extension : "";
}

/** The folders that hold `path`, outermost first, and then `path` itself. */
export function prefixesOf(path: string): string[] {
  return path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}
