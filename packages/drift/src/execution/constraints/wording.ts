// How architecture documents word things. Each list is of alternatives in a regular expression.

export const anyOf = (alternatives: string): string =>
  `(?:${alternatives
    .trim()
    .split(/\s*\n\s*/)
    .join("|")})`;

const MODALS = anyOf(`
  must(?:n['’]t)?|shall|should(?:n['’]t)?|never|cannot|can['’]t|don['’]t|doesn['’]t
  (?:may|can|do|does) not|(?:may|can) only|only \\S+ (?:\\S+ )?(?:may|can)`);

/** Makes even a heading a rule. */
export const BINDING = new RegExp(`\\b${MODALS}\\b`, "i");

/** Errs towards yes: a sentence that is left out is never checked. */
export const STATES_RULE = new RegExp(
  anyOf(`
    \\b${MODALS}\\b
    \\b(?:may|only|always|no|not|none|nothing|nobody|neither|all|every|each|directly|exclusively|solely)\\b
    \\b(?:forbid\\w*|prohibit\\w*|banned|(?:dis)?allowed|permitted|required?s?|mandatory|rules?|constraints?)\\b
    \\b(?:ha(?:s|ve) to|needs? to|belongs?|lives? in|stays?|through|at most|at least|independent|free of)\\b
    \\b(?:imports?|imported|depends?|calls?)\\b
    (?:^|: )(?:use|keep|put|prefer|avoid|return|raise|throw|validate|wrap|name|write|pass|inject|log)\\b
    →|->
    (?![\\p{Script=Latin}])\\p{L}{2}`),
  "iu",
);

export const EXCEPTION_OPENING =
  /^\(?(?:(?:the |an? )?(?:only |one |sole |single |known |allowed )?(?:exceptions?(?::| (?:is|are|to|for)\b)|exemptions?\b)|except\b|unless\b|however\b|but\b|(?:this|that|it)(?: rule)? (?:does not|doesn['’]t|only) appl|.{1,80} (?:is|are) (?:exempt|(?:the|an) (?:\w+ )?exception)|type(?:-only)? imports?\b.{0,60} (?:is|are) (?:allowed|permitted|fine|ok|okay)\b)/i;

export const PRONOUN_OPENING = /^(?:it|they)\b/i;

/** A heading or label that names no part of the code. */
export const GENERIC_TITLE =
  /^(?:(?:the|key|hard|general|import|dependency|layer(?:ing)?|architectur(?:e|al)|design) )*(?:rules?|constraints?|imports?|dependenc(?:y|ies)|boundar(?:y|ies)|invariants?|conventions?|guidelines?|principles?|notes?|overview|restrictions?|forbidden|layers|layering|architecture)$/i;

/** What a line that ends in a colon says of the list below it. */
export const LEAD_IN = {
  ofNames:
    /\b(?:not|never|only|may|can|cannot)\b.*\b(?:imports?|depends? (?:only )?on|imported(?: only)? by)(?: only| from| any of| the following| these)*$|^(?:forbidden|banned|prohibited|disallowed) (?:imports|dependencies)$/i,
  ofPredicates: new RegExp(`\\b(?:${MODALS}|may|not|always)$`, "i"),
  ofCases:
    /^(?:if|when|while|until|once|before|after|during|in|for|outside)\b|\b(?:rejected|former|old|previous|future|planned|proposed|examples?)\b/i,
  ofRules: /\b(?:these|following|below)\b/i,
};
