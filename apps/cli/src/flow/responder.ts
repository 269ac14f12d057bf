import { ask, runWorker, type Judge } from "@compass/agent";
import { oneLine } from "@compass/core/internal";
import {
  createResponder,
  type Responder,
  type ResponderOptions,
  type Prompt,
  type Reply,
} from "@compass/flow/internal";
import { chooseJudge, chooseWorker, judgeName } from "../judge.js";
import { readUserSettings, type UserSettings } from "../settings.js";
import { canPrompt } from "../terminal.js";
import type { RunSettings } from "./settings.js";

const WORKER_SECONDS = 1800;

const say = (text: string): void => void process.stderr.write(`${oneLine(text)}\n`);

/** Whoever can answer for this run: flags, a judge, a worker and, if `mayPrompt`, a person at the terminal. */
export async function responderFor(
  root: string,
  settings: RunSettings,
  mayPrompt: boolean,
  once?: Record<string, unknown>,
): Promise<Responder> {
  const user = await readUserSettings();
  return createResponder({
    presets: settings.presets,
    once,
    yes: settings.yes,
    judge: await judgeFor(settings, user),
    worker: await workerFor(root, settings, user),
    person: mayPrompt && canPrompt() ? (await import("./person.js")).askPerson : undefined,
    progress: say,
    refused: say,
  });
}

const takeDraft = ({ suggestion }: Prompt): Reply | undefined =>
  suggestion === undefined ? undefined : { channel: "builtin", answer: suggestion };

async function judgeFor(settings: RunSettings, user: UserSettings): Promise<ResponderOptions["judge"]> {
  const name = judgeName(settings, user);
  if (name === undefined || name === "host") return name;
  const judge = await chooseJudge(settings, user);
  return async (prompt) => (judge && (await askJudge(judge, prompt))) ?? takeDraft(prompt);
}

async function askJudge(
  judge: Judge,
  { question, show, evidence, excerpts = [], schema, check }: Prompt,
): Promise<Reply | undefined> {
  say(`Asking the ${judge.name} judge`);
  const outcome = await ask(judge, {
    instructions: question,
    evidence: [...(evidence ?? [{ name: "context", text: show }]), ...excerpts],
    schema,
    citations: () => [],
    check,
  });
  if (outcome.status === "answered") return { channel: "judge", answer: outcome.answer };
  say(`The ${judge.name} judge gave no answer, so Compass goes on without it. ${outcome.reason}`);
  return undefined;
}

async function workerFor(
  root: string,
  settings: RunSettings,
  user: UserSettings,
): Promise<ResponderOptions["worker"]> {
  const worker = await chooseWorker(settings, user);
  if (typeof worker !== "object") return worker;
  return async ({ show, schema, commands }) => {
    say("The worker is at work");
    const timeoutMs = (settings["worker-timeout"] ?? WORKER_SECONDS) * 1000;
    const outcome = await runWorker(worker, { prompt: show, cwd: root, timeoutMs, commands }, schema);
    for (const action of outcome.denied) say(`The ${worker.name} worker was denied: ${action}`);
    return outcome.status === "answered"
      ? { channel: "worker", answer: outcome.answer }
      : { failure: outcome.reason };
  };
}
