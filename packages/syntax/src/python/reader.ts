import type { LanguageReader } from "../language-reader.js";
import type { Sources } from "../sources.js";
import { grammarReader } from "../tree-sitter.js";
import type { Import } from "../types.js";
import { python } from "./grammar.js";
import { createResolver } from "./resolver.js";
import { readStatements } from "./statements.js";

export const openReader = (sources: Sources): LanguageReader =>
  grammarReader(sources, python, { items: [], globals: [] }, readStatements, (outline) => {
    const resolve = createResolver(sources, outline);

    return async (path, { items, fault }) => {
      const imports: Import[] = [];
      for (const statement of items) {
        const kind = path.endsWith(".pyi") ? "type" : statement.kind;
        const targets = await resolve(statement, path);
        imports.push({
          specifier: statement.module,
          line: statement.line,
          kind,
          targets,
          ...(targets.length === 0 && statement.module.startsWith(".") && { isUnresolved: true }),
        });
      }
      return { items: imports, fault };
    };
  });
