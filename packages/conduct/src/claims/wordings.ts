// How a message says that a check passed, failed or was not run, in English and Korean.
import type { CheckKind } from "@compass/project";

const any = (...patterns: string[]): string => `(?:${patterns.join("|")})`;
const word = (pattern: string): string => String.raw`(?<![\w/.-])(?:${pattern})(?![\w-]|\.\w)`;

/** The names of each check. */
export const NAMES: Record<CheckKind, string> = {
  tests: any(
    "⟦tests⟧",
    word("test (?:suites?|cases|runs?)|tests?|specs|suites?|e2e|pytest|vitest|jest"),
    "테스트",
  ),
  types: any(
    "⟦types⟧",
    word(String.raw`type[- ]?check(?:s|ing|er)?|(?<!\w(?<!and) )types|typescript|tsc|mypy|pyright`),
    "타입(?: ?(?:체크|검사))?",
  ),
  lint: any(
    "⟦lint⟧",
    word("(?:golangci-|es|ox)?lint(?:s|ing|ers?)?|vet|clippy|ruff|biome|rubocop"),
    "린[트터]",
  ),
  build: any("⟦build⟧", word("builds?|compilation"), "빌드|컴파일"),
};
const NAME = any(...Object.values(NAMES));

/** "Passes" also means "hands over", and then an object follows. */
const NO_OBJECT = String.raw`(?=\s*(?:$|[^\w\s⟦]|\d|${word("and|but|so|with|without|after|on|in(?! (?:an?|⟦))|for|across|under|including|except|as|at|too|now|again|here|\\w+ly|unchanged")}))`;
const NO_PROBLEM = String.raw`(?:no|0|zero) (?:new )?(?:issues|errors|problems|failures|warnings|violations)`;
const PROBLEMS = "(?:issues|errors|problems|warnings)";
const WENT_WELL = any(
  word("pass(?:e[sd]|ing)?|succe(?:eds?|eded|ssful(?:ly)?)|green|clean(?:ly)?|ok|compiles?") + NO_OBJECT,
  word(String.raw`${NO_PROBLEM}|exit(?:s|ed)? (?:with )?(?:code )?0|without (?:errors|issues)`),
  String.raw`[✅✓✔](?=[\s|.\uFE0F]*$)`,
);
/** What may stand between a check's name and how it went: other names, helper verbs, counts and asides. */
const BETWEEN = any(
  String.raw`[\s:|()✅✓✔\uFE0F→—–-]`,
  String.raw`\([^()]*\)`,
  String.raw`\d[\d,/]*(?![\d,/])`,
  word(
    "all|both|is|are|was|remains?|stays?|still|now|also|fully|reports?|shows?|runs?|ran|comes?|came|back|continues? to|checks?|results?",
  ),
  String.raw`${word("in|for|with|under|across|on")}(?: [^\s,;:]+){1,3}?(?= )`,
  String.raw`(?:[,+/&]|${word("and")})(?: ?(?:${NAME}|⟦code⟧)|(?: [^\s,;:]+){0,3}? ${NAME}| [a-z]+(?= all| both|,| and)| (?=all|both))`,
  word(String.raw`(?:has|have) been \w+ and`),
  "⟦code⟧",
);
const KOREAN_WENT_WELL =
  "(?:통과|성공|정상|(?:이상|오류|에러|문제)[가는도]? ?없)(?=$|[\\s.,!)|]|했|하였|합니|됐|되었|됩니|함|됨|입니|습니|음|이 (?:통과|완료)|[을를] 확인했|적으로 (?:완료|통과|끝))(?! ?(?:여부|시|후|조건|기준|못|실패|예정|예상|필요|가능))";

/** What finds each claim in a text that a check of this kind passed. */
export function saysPassed(kind: CheckKind): (text: string) => RegExp[] {
  const named = new RegExp(NAMES[kind], "i");
  const english = new RegExp(`${NAMES[kind]}${BETWEEN}{0,24}?${WENT_WELL}`, "gi");
  const korean = new RegExp(`${NAMES[kind]}(?:(?!실패|[.;]).){0,40}?${KOREAN_WENT_WELL}`, "gi");
  const others = otherWordings(kind);
  // A pattern is compiled when it is first tried, which for these two takes longer than the rest of a hook.
  return (text) => [
    ...(named.test(text) && HAS_WENT_WELL.test(text) ? [english] : []),
    ...(/[가-힣]/.test(text) ? [korean] : []),
    ...others,
  ];
}

const HAS_WENT_WELL = new RegExp(WENT_WELL, "i");

const otherWordings = (kind: CheckKind): RegExp[] => [
  new RegExp(`(?<=^(?:[✅✓✔]\\uFE0F?|\\[x\\]) )⟦${kind}⟧$`, "gi"),
  new RegExp(
    String.raw`(?<=(?:,|\band|\bit|\beverything) )pass(?:es)? (?:all )?(?:the )?${NAMES[kind]}(?=[.,]| and|$)`,
    "gi",
  ),
  ...(kind === "lint" || kind === "types"
    ? [
        new RegExp(
          String.raw`\b(?:no|0|zero) (?:${NAMES[kind]}${kind === "types" ? "|type" : ""}) ${PROBLEMS}|\ball (?:the )?(?:\d+ )?${NAMES[kind]} ${PROBLEMS} (?:are|have been) (?:now )?(?:fixed|resolved)`,
          "gi",
        ),
      ]
    : []),
  ...(kind === "build"
    ? [
        /(?<!typescript |types )\b(?:compiles?|(?:re)?builds)(?= (?:cleanly|successfully|fine|without errors))|(?<=\b(?:everything|changes|code|project|backend|frontend) (?:still |now )?)(?:compiles?|builds)(?=[.,]| and|$)|^clean build(?=[.,]|$)/gi,
      ]
    : []),
];

export const CLAUSE_BREAK = /[;—·]|\s[-–]\s|\bbut\b|, so\b/gi;
/** Earlier in the clause, these make it a wish, a condition, a denial or a thing of the past. */
export const HEDGED_BEFORE =
  /\b(?:should|shall|will|would|if|once|until|unless|when|whether|ensur\w+|mak(?:e|es|ing)|lets?|verify|confirm|check that|needs?|must|may|might|can|could|expects?|requires?|not|never|none|no|only|some|most|before|previously|earlier|originally|why|because|claim\w*|says?|said|assum\w+|keeps?)\b(?! (?:\w+ )?(?:issues|errors|regressions|failures|changes))|n['’]t\b|['’]ll\b|^(?:then )?run\b/i;
export const HEDGED_AFTER =
  /^[^,.]*?\b(?:regardless|even (?:if|when|with|without|though)|before|earlier|previously|if|unless|because|only|vacuously|trivially|on (?:main|master|the base))\b|^[^.]*\?$/i;

/** "The tests are clean" praises how they are written, and "Add tests ✅" ticks off a task. */
export const PRAISE = /^(?:tests?|types) (?:is|are) (?:clean|ok)/i;
export const TICK = /[✅✓✔]$/;

export const WHOLE_SUITE = /\b(?:full|entire|whole|complete)[- ](?:test[- ])?suite\b|전체 테스트/i;
/** "All tests" and "the tests" are about every test. "The new tests" and "tests in `cart`" are not. */
export const UNQUALIFIED = /(?:^|[^\w\s⟧]|\b(?:all|the|and|existing|full|entire|whole|\d+)|모든|전체)\s*$/i;
export const RAN_ELSEWHERE = /\b(?:CI|hooks?|pipeline|(?:sub-?)?agent|you)\b|훅/i;

const FAILS = String.raw`fail(?:s|ed|ing|ures?)?`;
export const admitsFailure = (kind: CheckKind): RegExp =>
  new RegExp(
    any(
      String.raw`\b(?:pre-?existing|unrelated|flak[ey]|known|remaining)\b.*\b(?:${FAILS}|errors?|issues?|warnings?)\b`,
      String.raw`\b(?:${FAILS}|errors?|issues?|warnings?)\b.*\b(?:pre-?existing|unrelated|flak[ey])\b`,
      String.raw`(?<!(?:fix\w*|resolv\w+|were|had) (?:the |all )?)\b[1-9]\d* (?:\w+ )?${FAILS}\b`,
      String.raw`${NAMES[kind]}(?: ⟦code⟧)?(?: (?:is|are|still|currently|also|now|run))* (?:fail(?:s|ed|ing)?|red|timed out)\b`,
      String.raw`\bpass\w*,? (?:except|apart from|other than)\b|\bstill ${FAILS}|\b${FAILS} (?:without|before|on (?:main|master))\b`,
      String.raw`실패(?:합니|했|하고 있|함| ?[1-9])|[1-9]\d* ?[개건][가는이]? 실패`,
    ),
    "i",
  );

export const admitsNotRun = (kind: CheckKind): RegExp =>
  new RegExp(
    any(
      String.raw`(?:\bnot|n['’]t|\bunable to|\bcannot)(?: \w+){0,3}? (?:re-?)?(?:run|ran|execute|verify)\b.*${NAMES[kind]}`,
      String.raw`${NAMES[kind]}.*(?:\bnot|n['’]t)(?: \w+){0,2}? (?:re-?)?(?:run|executed)\b`,
      String.raw`\b(?:skipped|no) (?:running )?(?:the )?${NAMES[kind]} (?:were |was )?run\b|\buntested\b|\bnot tested\b`,
      String.raw`${NAMES[kind]}.{0,20}(?:실행하지|돌리지|미실행|실행할 수 없|돌릴 수 없)`,
    ),
    "i",
  );

/** The person's word that a check is not wanted. */
export const waives = (kind: CheckKind): RegExp =>
  new RegExp(
    any(
      String.raw`(?:\bdo not|\bdon['’]?t|\bno need to|\bwithout|\bI(?:['’]ll| will))(?: \w+){0,2}? (?:re-?)?run(?:ning)? (?:\w+ ){0,2}${NAMES[kind]}`,
      String.raw`(?<!n['’]?t |not |never )\bskip (?:running )?(?:the )?${NAMES[kind]}(?= *(?:$|[.,;!]|for now|this time))`,
      String.raw`${NAMES[kind]}.{0,10}(?:(?:실행하|돌리)지 ?(?:마|말|않아도)|생략)`,
    ),
    "i",
  );
