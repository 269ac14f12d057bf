/** `PoolExhaustedWarning`, `ECONNRESET`, `ERR_REQUIRE_ESM`, `TS2345`. */
const ERROR_NAME =
  /\b(?:[A-Z]\w{2,60}(?:Error|Exception|Warning)|E[A-Z]{4,}(?=:)|ERR_[A-Z_]+|(?:TS|CS|E)\d{4})\b/;

/** The first `most` different lines that name an error, each from that name on. */
export function errorLines(text: string, most: number): { line: number; text: string }[] {
  const found = new Map<string, number>();
  for (const [at, row] of text.split("\n").entries()) {
    if (found.size === most) break;
    const start = ERROR_NAME.exec(row)?.index;
    const error = start === undefined ? undefined : row.slice(start, start + 200).trim();
    if (error !== undefined && !found.has(error)) found.set(error, at + 1);
  }
  return Array.from(found, ([error, line]) => ({ line, text: error }));
}
