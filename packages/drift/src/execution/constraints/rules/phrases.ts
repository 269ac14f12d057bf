// The ways to write an import rule. A clause has to fit one from end to end, so that no qualifier is lost.
import { anyOf } from "../wording.js";
import type { ImportRule } from "./types.js";

const MODAL = "(?:must|shall|should|may|can|will|do|does)";
const NOT = anyOf(`
  ${MODAL} (?:not(?: ever)?|never)
  (?:must|should|do|does|ca|wo)n['’]t(?: ever)?|cannot|never
  (?:is|are)(?: not| never|n['’]t) (?:allowed |permitted |supposed )?to
  (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|barred) (?:to|from)`);
const MAY = `(?:${MODAL}|(?:is|are) (?:allowed|permitted) to)`;
const IMPORT = `(?:directly |ever )?${anyOf(`
  import(?:s|ing)?(?: directly)?(?: (?:anything |code )?from)?
  depend(?:s|ing)?(?: directly)? (?:up)?on
  (?:have|take|add) (?:a |any )?(?:direct )?(?:dependenc(?:y|ies) on|imports? (?:from|of))`)}`;
const IMPORT_ONLY = "(?:imports?(?: from)? only(?: from)?|depends? (?:only|solely|exclusively) (?:up)?on)";
const IMPORTS = "(?:direct )?(?:imports? (?:from|of)|dependenc(?:y|ies) on)";
const IMPORTED = "(?:directly )?(?:imported|depended (?:up)?on)(?: directly)?";
// Not "from", which can name either end of an import.
const BY = "(?:by|in|inside|within|into)";
const IN = "(?:in|inside|within|under|anywhere in)";
const BUT = "(?:except(?: for)?|but|other than|besides|apart from|outside(?: of)?)";
const NOTHING =
  "(?:nothing(?: else)?|(?:nobody|no one)(?: else)?|no (?:other )?(?:code|file|module|package|layer)s?)";
const REVERSE = "(?:the (?:reverse|other way(?: a?round)?)|vice versa)";
const BANNED =
  "(?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|disallowed|(?:not|never) (?:allowed|permitted))";

// A is the importers and B the imported. One that is left out is the layer of the heading.
const [A, B] = ["(?<importers>.+?)", "(?<imported>.+?)"];
/** Fits no text, for a side that has no names. */
const [NO_A, NO_B] = ["(?<importers>)", "(?<imported>)"];

type Kind = Exclude<ImportRule["kind"], "acyclic"> | "independent";

/** Words of which each phrase of a kind has one. The phrases are slow to compile, so most are never tried. */
const CUES: Record<Kind, RegExp> = {
  independent: /each other|one another|between|reverse|other way|vice versa/i,
  reserve: /only|nothing|nobody|no |outside|restricted|limited|confined|imported|depended|anywhere/i,
  confine: /only|thing|solely|exclusively/i,
  forbid: /import|depend|→|->/i,
  permit: /import|depend/i,
};

export const phrasesFor = (text: string): typeof PHRASES =>
  CUES.forbid.test(text) ? PHRASES.filter(({ kind }) => CUES[kind].test(text)) : [];

const PHRASES: { kind: Kind; pattern: RegExp }[] = (
  [
    ["independent", `${A} ${NOT} ${IMPORT} (?:each other|one another)${NO_B}`],
    [
      "independent",
      `${A} (?:is|are|${MODAL} (?:be|stay|remain)) independent of (?:each other|one another)${NO_B}`,
    ],
    ["independent", `no imports between ${A}${NO_B}`],

    ["independent", `${A} ${NOT} ${IMPORT} ${B},? (?:and|or|nor) ${REVERSE}`],

    ["reserve", `only ${A} (?:${MAY} )?${IMPORT} ${B}`],
    [
      "reserve",
      `${A} (?:is|are) the only (?:\\w+ )(?:(?:that|which) (?:${MAY} )?|(?:allowed|permitted) to )${IMPORT} ${B}`,
    ],
    ["reserve", `(?:${NOTHING},? ${BUT}|outside(?: of)?) ${A},? (?:${NOTHING} )?(?:${MAY} )?${IMPORT} ${B}`],
    ["reserve", `(?:code|files|modules|anything) outside(?: of)? ${A} ${NOT} ${IMPORT} ${B}`],
    ["reserve", `(?=\\S+ (?:one )?(?:else|other) )${NOTHING} (?:${MAY} )?${IMPORT} ${B}`],
    ["reserve", `${NO_A}${NOTHING} (?:${MAY} )?${IMPORT} ${B}`],
    ["reserve", `(?:importing|${IMPORTS}) ${B} (?:is|are) (?:restricted|limited|confined) to ${A}`],
    ["reserve", `import ${B} only ${IN} ${A}`],
    ["reserve", `(?:${B} )??(?:${MAY} only be|${MAY} be only|(?:is|are) only) ${IMPORTED} ${BY} ${A}`],
    ["reserve", `(?:${B} )??(?:${MAY} be|is|are) ${IMPORTED} only ${BY} ${A}`],
    [
      "reserve",
      `(?:${B} )??(?:${NOT} be|(?:is|are) (?:never|not)) ${IMPORTED} (?:from |anywhere )?outside(?: of)? ${A}`,
    ],
    ["reserve", `(?:${B} )??(?:${NOT} be|(?:is|are) never) ${IMPORTED}(?: anywhere| by anything)?${NO_A}`],
    ["reserve", `(?:${NOT} ${IMPORT}|no ${IMPORTS}) ${B} (?:anywhere )?outside(?: of)? ${A}`],
    ["reserve", `(?:${NOT} ${IMPORT}|no ${IMPORTS}) ${B} anywhere${NO_A}`],

    ["confine", `(?:${A} )??${NOT} ${IMPORT} anything(?: else)?,? ${BUT} ${B}`],
    ["confine", `(?:${A} )??(?:${MAY} )?${IMPORT} nothing(?: else)?,? ${BUT} ${B}`],
    ["confine", `(?:${A} )??(?:${MAY} )?only ${IMPORT} ${B}`],
    ["confine", `(?:${A} )??(?:${MAY} )?${IMPORT_ONLY} ${B}`],
    ["confine", `(?:${A} )??(?:${MAY} )?${IMPORT} ${B},? (?:only|and nothing else)`],

    [
      "forbid",
      `(?:${NOTHING}|none of the (?:code|files|modules)) (?:${IN}|from) ${A} (?:${MAY} )?${IMPORT} ${B}`,
    ],
    ["forbid", `${B} (?:${MAY} )?${IMPORT} ${A},? (?:but |and )?(?:not|never) ${REVERSE}`],
    ["forbid", `(?:no|neither) ${A} (?:${MAY} )?${IMPORT} ${B}`],
    ["forbid", `(?:${NOT} ${IMPORT}|no ${IMPORTS}) ${B} (?:(?:is |are )?allowed )?${IN} ${A}`],
    ["forbid", `no imports? from ${A} to ${B}`],
    ["forbid", `${A} (?:→|->) ${B}(?: imports?)? ${BANNED}`],
    ["forbid", `keep ${A} independent of ${B}`],
    [
      "forbid",
      `(?:${A} )??(?:has|have|${MODAL} have) no (?<imported>(?:external|third[- ]party) dependencies)`,
    ],
    ["forbid", `it ${BANNED} for ${A} to ${IMPORT} ${B}`],
    [
      "forbid",
      `(?:${A} )??(?:is|are|${MODAL} (?:be|stay|remain)) free (?:of|from) ${B} (?:imports|dependencies)`,
    ],
    ["forbid", `imports from ${A} to ${B} ${BANNED}`],
    ["forbid", `(?:${A} )??${NOT} ${IMPORT} ${B}`],
    ["forbid", `(?:${A} )??(?:${MAY} )?${IMPORT} (?:nothing (?:from|in)|neither) ${B}`],
    [
      "forbid",
      `(?:(?:${A} )??(?:has|have|contains?|${MODAL} (?:have|contain)) )?(?:no|zero) ${IMPORTS} ${B}(?: allowed)?`,
    ],
    [
      "forbid",
      `(?:(?:${A} )??(?:has|have|contains?|${MODAL} (?:have|contain)) )?no ${B} imports(?: allowed)?`,
    ],
    ["forbid", `no ${B} imports (?:allowed )?${IN} ${A}`],
    ["forbid", `(?:${A} )??(?:is|are|${MODAL} (?:be|stay|remain)) independent of ${B}`],
    ["forbid", `(?:${B} )??(?:${NOT} be|(?:is|are) (?:never|not)) ${IMPORTED} ${BY} ${A}`],
    ["forbid", `(?:importing(?: from)?|${IMPORTS}) ${B}(?: ${IN} ${A})? ${BANNED}(?: here)?`],
    ["forbid", `(?:forbidden|banned|prohibited|disallowed) (?:imports|dependencies) ${B}`],

    [
      "permit",
      `(?:${A} )??(?:may|can|(?:is|are) (?:allowed|permitted|free) to) (?:also |still )?${IMPORT} ${B}`,
    ],
  ] as const
).map(([kind, pattern]) => ({ kind, pattern: new RegExp(`^${pattern}$`, "di") }));

const CYCLES = "(?:(?:circular|cyclic(?:al)?) (?:imports?|dependenc(?:y|ies))|(?:import|dependency) cycles?)";
export const NO_CYCLES = new RegExp(
  `^(?:(?:there ${MODAL} be )?no ${CYCLES}(?: (?:are |is )?(?:allowed|permitted))?|${CYCLES} ${BANNED}|${NOT} (?:create|introduce|add) ${CYCLES})$`,
  "i",
);

const FURTHER_VERB =
  "(?:call|use|access|touch|contain|read|write|know|talk|return|raise|throw|hold|expose)s?";

/** Before a clause that shares the subject of the last one. */
export const NEXT_PREDICATE = new RegExp(
  `,? (?:and|but) (?=(?:it |they )?(?:${MODAL}|${NOT}|has|have|is|are)\\b)|, (?=${NOT} (?!${REVERSE}))|,? (?:and|or|nor) (?=${FURTHER_VERB} )|(?:,| [—–-]) (?=(?:use|go through|call|inject) )`,
  "gi",
);

/** "…may import `a`, but not `b`" */
export const BUT_NOT = new RegExp(
  `(?<=\\b(?:may|can) ${IMPORT} .+),? but (?:not|never) (?!${REVERSE})(?:from |on )?`,
  "i",
);

/** Before a clause with a subject of its own. */
export const NEXT_CLAUSE = new RegExp(`;\\s*|, (?:and|but) (?=(?:\\S+ ){1,3}(?:${MODAL}|${NOT}) )`, "gi");

/** Words at the end of a clause that say why, or only insist. */
export const ASIDE = new RegExp(
  anyOf(`
    ,? (?:because|since|so that|so as to|in order to|to (?:keep|avoid|prevent)) .*$
    ,? (?:directly|here|at all|ever|under any circumstances|in any way)$`),
  "i",
);
export const REFERENCE = /\s*\((?:see|per|cf\.?|ADR)\b[^()]*\)$/i;

/** Asks for more than the direct imports, which are all that is read. */
export const INDIRECTLY =
  /,? \(?(?:either |whether )?(?:directly or|(?:not )?even) (?:indirectly|transitively)\)?$/i;

/** Before a rule, these say nothing of whom it binds. */
export const RULE_LABEL =
  /^(?:(?:rule|constraint|invariant|important|note)(?: \d+)?|[A-Z]{1,6}-?\d+(?:\.\d+)*)(?:[:.]| [—–-]) /i;

/** A label or heading under which a rule is not in force. */
export const NOT_IN_FORCE =
  /^(?:deprecated|obsolete|superseded|withdrawn|rejected|dropped|former|old|previous|future|planned|proposed|draft|phase|later|eventual|long-term|todo|optional|bad|wrong|example|anti-?pattern)(?:s|ly)?\b/i;

const EXCEPTION = anyOf(`
  except\\w*|exempt\\w*|unless|until|if|when|while|however|but|though|although|apart|aside|other than
  besides|excluding|save|grandfathered|tolerated`);
const PERMISSION = anyOf(`
  (?<!not |never )(?:allowed|permitted)|(?:may|can)(?! not| never|['’]t)
  fine|ok|okay|acceptable|legacy|appl(?:y|ies)|no longer`);

export const EXCEPTING = new RegExp(`\\b${EXCEPTION}\\b`, "i");
export const EXCUSING = new RegExp(`\\b(?:${EXCEPTION}|${PERMISSION})\\b`, "i");

/** Headings of a table's columns. */
export const COLUMNS = {
  subject: /^(?:layer|module|package|app|context|component|folder|directory|name|from)$/i,
  path: /^(?:path|location|folder|directory)$/i,
  rule: /^(?:rules?|constraints?)$/i,
  allowed: /^(?:(?:may|can) (?:import(?: from)?|depend on)|allowed (?:imports|dependencies))$/i,
  comment: /^(?:#|id|no\.?|why|reason|rationale)$/i,
};
