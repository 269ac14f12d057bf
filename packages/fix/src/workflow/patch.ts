import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText, digest, known, redactSecrets } from "@compass/core/internal";
import { isTestPath } from "@compass/project";
import { differing, digestsOf, readCopy } from "@compass/prove";
import type { FileVersions } from "@compass/syntax/internal";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Fix, FixContext } from "./state.js";

export interface Patch {
  /** The whitelisted files that differ from what they were before the first attempt. */
  paths: string[];
  /** Stands for their content now. */
  digest: string;
  versions: FileVersions[];
}

/** The patch as it really is on disk, whatever the worker says of it. */
export async function patchOf(fix: Fix, context: FixContext): Promise<Patch> {
  const { root } = context.run;
  const originals = new Map(known(fix.originals));
  const now = await digestsOf(root, [...originals.keys()]);
  const paths = differing([...originals], now);
  const versions = await Promise.all(
    paths.map(async (path) => ({
      before: version(path, await readCopy(context, originals.get(path))),
      after: version(path, await readFile(join(root, path)).catch(() => undefined)),
    })),
  );
  return { paths, digest: digest(JSON.stringify(now)), versions };
}

const version = (path: string, bytes: Buffer | undefined): FileVersions["after"] =>
  bytes && {
    path,
    text:
      decodeText(bytes) ?? `(binary, ${bytes.length} bytes, ${digest(bytes.toString("hex")).slice(0, 8)})\n`,
  };

/** A unified diff, and a line of counts for each file. */
export function diffOf({ versions }: Patch): { lines: string[]; stat: string[] } {
  const files = versions.map(({ before, after }) => {
    const names = [
      before ? `a/${before.path}` : "/dev/null",
      after ? `b/${after.path}` : "/dev/null",
    ] as const;
    const text = createTwoFilesPatch(...names, before?.text ?? "", after?.text ?? "", undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    });
    const lines = text.trimEnd().split("\n");
    const count = (sign: string): number => lines.slice(2).filter((line) => line.startsWith(sign)).length;
    return { lines, stat: `${(after ?? before)?.path} | +${count("+")} -${count("-")}` };
  });
  return { lines: files.flatMap(({ lines }) => lines), stat: files.map(({ stat }) => stat) };
}

const LINES_KEPT = 40;

/** The start of the diff without its tests, or any secret. */
export function sourceDiff(patch: Patch): string {
  const versions = patch.versions.filter(({ before, after }) => !isTestPath((after ?? before)?.path ?? ""));
  const { lines } = diffOf({ ...patch, versions });
  return redactSecrets(
    [...lines.slice(0, LINES_KEPT), ...(lines.length > LINES_KEPT ? ["…"] : [])].join("\n"),
  );
}
