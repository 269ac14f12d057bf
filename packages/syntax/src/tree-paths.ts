import { posix } from "node:path";

// A path in the tree runs from its root with `/` on every system. The root itself is ".".

export const { basename, dirname, extname, relative } = posix;

/** An empty part, a `.` or a `..`. */
const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** As Node's, which goes through a path letter by letter, though most need nothing done. */
export function join(...parts: string[]): string {
  const joined = parts.join("/");
  return NOT_PLAIN.test(joined) ? posix.join(...parts) : joined;
}

/** `folder`, then each one above it, ending with the root. */
export function upFrom(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...upFrom(dirname(folder))];
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** A folder that a manifest in `base` names, however it is spelled: `./a/`, `a\b`. */
export function folderAt(base: string, written: string): string {
  let [folder, rest] = [base, written.replaceAll("\\", "/").replace(/^\.\/(?=[^/])/, "")];
  // An import's leading steps are taken here, which leaves `join` nothing to do.
  while (rest.startsWith("../") && rest.length > 3 && folder.includes("/") && !NOT_PLAIN.test(folder))
    [folder, rest] = [folder.slice(0, folder.lastIndexOf("/")), rest.slice(3)];
  return join(folder, rest).replace(/\/$/, "");
}
