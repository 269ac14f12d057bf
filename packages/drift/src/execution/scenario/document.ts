import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar, visit } from "yaml";
import { invalidScenario, type Block } from "./block.js";
import { chooseScenario } from "./manifest.js";

export interface ScenarioDocument {
  /** Every scalar is text, so that a hash such as `4471e02` stays one. Keys are in snake case. */
  value: unknown;
  /** The line of a field, or of the nearest one around it. */
  lineOf(path: readonly PropertyKey[]): number;
}

// Paths that people leave unquoted, and that YAML would read as an alias, a list or a map.
const UNQUOTED_PATH = /^( *- +)(\*\w*[*./].*?|[@`].*?|[[{][^\s:]*[\]}][\w./*]\S*)( +#.*| *)$/gm;
const NOTHING = /^(?:~|null|)$/i;

/** With an `id`, or where the YAML is a manifest of scenarios, it gives one of them. */
export function readDocument({ yaml, line }: Block, source: string, id?: string): ScenarioDocument {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const quoted = yaml.replace(UNQUOTED_PATH, (_, dash: string, path: string) => dash + JSON.stringify(path));
  const document = parseDocument(quoted, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
    uniqueKeys: (a, b) => snakeCase(String(a)) === snakeCase(String(b)),
  });
  const refuse = (offset: number | undefined, cause: string): never => {
    throw invalidScenario(
      `${source}:${lineAt(offset)}`,
      `this is not valid YAML (${cause}).`,
      "Indent with spaces, give each key once, and put quotes around a value that holds `: ` or starts with a symbol.",
    );
  };
  const [error] = document.errors;
  if (error) refuse(error.pos[0], error.message);

  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) refuse(alias.range?.[0], `*${alias.source} names no anchor`);
    },
    Pair(_, { key, value }) {
      if (isScalar(key)) key.value = snakeCase(String(key.value));
      // Unquoted, `- §Services: no view code` is a map.
      if (String(key) === "sao_sections" && isSeq(value))
        value.items = value.items.map((item) => {
          if (!isMap(item) || !item.range) return item;
          const typed = quoted.slice(item.range[0], item.range[1]).trim();
          return Object.assign(new Scalar(typed), { range: item.range });
        });
      const isBlank =
        !value || (isScalar(value) && value.type === "PLAIN" && NOTHING.test(String(value.value)));
      return isBlank ? visit.REMOVE : undefined;
    },
  });

  const chosen = chooseScenario(document.contents, source, id);
  if (chosen) document.contents = chosen;
  const opening = chosen ? lineAt(chosen.range[0]) : line;

  const lineOf = (path: readonly PropertyKey[]): number => {
    if (path.length === 0) return opening;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => String(key) === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) ? lineAt(node.range?.[0]) : lineOf(path.slice(0, -1));
  };
  return { value: document.toJS() ?? {}, lineOf };
}

const snakeCase = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|[ -]+/g, "_").toLowerCase();
