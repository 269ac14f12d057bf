import { CompassError, decodeNames, encodeNames, excerpt, run, type RunResult } from "@compass/core/internal";

const TIMEOUT_MS = 120_000;
const MAX_BYTES = 512 * 1024 * 1024;

// A git hook sets the first for its own repository. The rest would change a diff, or what a path matches.
const UNWANTED_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|DIFF_OPTS|(GLOB|NOGLOB|ICASE)_PATHSPECS)$/;

// In place of the user's settings that would change the output, or write to the repository.
const NEUTRAL_SETTINGS = [
  "core.splitIndex=false",
  "core.quotePath=false",
  "color.ui=false",
  "color.diff=false",
  "color.grep=false",
  "diff.algorithm=myers",
  "diff.orderFile=/dev/null",
  "diff.renames=true",
  "diff.renameLimit=1000",
  "diff.suppressBlankEmpty=false",
  "i18n.logOutputEncoding=UTF-8",
  "log.diffMerges=separate",
  "log.follow=false",
  "log.showSignature=false",
].flatMap((setting) => ["-c", setting]);

export interface GitOptions {
  input?: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
  /** For a command that runs the user's hooks, which would inherit any setting given to it. */
  userSettings?: boolean;
}

/** Runs git in one folder. */
export class Git {
  readonly cwd: string;
  readonly #env: NodeJS.ProcessEnv;

  readonly #answers?: Map<string, Promise<RunResult>>;

  /** With `remembers`, a command that takes no options is run once, so nothing may change meanwhile. */
  constructor(cwd: string, env: NodeJS.ProcessEnv, { remembers = false } = {}) {
    this.cwd = cwd;
    this.#answers = remembers ? new Map() : undefined;
    this.#env = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !UNWANTED_VARIABLE.test(name))),
      GIT_OPTIONAL_LOCKS: "0",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
    };
  }

  run(args: readonly string[], options?: GitOptions): Promise<RunResult> {
    if (options || !this.#answers) return this.#start(args, options);
    const key = args.join("\0");
    const answer = this.#answers.get(key) ?? this.#start(args);
    this.#answers.set(key, answer);
    return answer;
  }

  #start(args: readonly string[], options: GitOptions = {}): Promise<RunResult> {
    const { input, env, timeoutMs = TIMEOUT_MS, userSettings } = options;
    return run("git", userSettings ? args : [...NEUTRAL_SETTINGS, ...args], {
      cwd: this.cwd,
      env: { ...this.#env, ...env },
      input: input && encodeNames(input),
      timeoutMs,
      tidiesUp: true,
      maxBytes: MAX_BYTES,
    });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.run(args, options);
    if (result.status === "exited" && result.code === 0) return result.stdout;
    throw this.failure(result);
  }

  /** Output of a command run with `-z`. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return decodeNames(await this.bytes(args, options))
      .split("\0")
      .slice(0, -1);
  }

  /** The answer to a question that git answers with "no" by exiting 1, which gives `null`. */
  async answer(args: readonly string[]): Promise<string | null> {
    const result = await this.run(args);
    if (result.status !== "exited" || result.code > 1) throw this.failure(result);
    return result.code === 0 ? result.stdout.toString().trim() : null;
  }

  /** The commit that `revision` names, or `null`. It is never read as an option. */
  async commitOf(revision: string): Promise<string | null> {
    if (revision.startsWith("-")) return null;
    const isName = /^[\w./~-]+$/.test(revision);
    // Any other takes two steps, as a suffix would become part of a revision such as `:/message`.
    const object = await this.run([
      "rev-parse",
      "--quiet",
      "--verify",
      isName ? `${revision}^{commit}` : revision,
    ]);
    if (object.status !== "exited") throw this.failure(object);
    const id = object.stdout.toString().trim();
    if (object.code !== 0 || !/^[\da-f]+$/.test(id)) return null;
    return isName ? id : this.answer(["rev-parse", "--quiet", "--verify", `${id}^{commit}`]);
  }

  head(): Promise<string | null> {
    return this.answer(["rev-parse", "--quiet", "--verify", "HEAD"]);
  }

  failure(result: RunResult): CompassError {
    const cause = result.status === "exited" ? excerpt(result.stderr.toString(), 400) : result.reason;
    return new CompassError(
      "git-failed",
      `git failed in ${this.cwd}: ${cause}`,
      result.status === "missing"
        ? "Install git. Only it may write or reach a remote, since only it runs your hooks."
        : "Run `git status` there, and mend what it reports.",
    );
  }
}
