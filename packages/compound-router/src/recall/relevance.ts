// The score is a cosine of TF-IDF weights.
// Unlike a BM25 score, it means the same among five lessons as among five thousand, so it can have a floor.
import { smoothedRarity, textTerms, weighTerms, type Term } from "@compass/rank/internal";
import { errorLines } from "./error-lines.js";
import { entriesAt, passageOf, weightOf, type LessonIndex } from "./lesson-index.js";

/** A passage must reach one of these, in its score and in the topic words that it shares. */
const FLOORS = [
  { score: 0.22, words: 2 },
  { score: 0.2, words: 3 },
  { score: 0.16, words: 4 },
];

/** A symptom is short, so a word or two in common would pass the floors above. Most of it must be there. */
const SYMPTOM_FLOORS = [{ score: 0.5, words: 2 }];
/** A query that is the symptom finds it, however ordinary its words. */
const SAME_WORDS = 0.9;
const ERRORS_ASKED = 5;

export interface QueryWord extends Term {
  weight: number;
}

export interface Match {
  passage: number;
  score: number;
  /** The topic words that it has, the weightiest first. */
  words: QueryWord[];
}

interface Scored {
  /** By passage. */
  scores: Float64Array;
  /** How many of the topic words each passage has. */
  shared: Uint32Array;
  /** For a query that is only keywords: how many it has. */
  keywords?: number;
  wordsIn(passage: number): QueryWord[];
}

export interface Search {
  /** The passages that bear on the query, the best first. */
  matches: Iterable<Match>;
  /** Of every passage, relevant or not. */
  scores: Float64Array;
}

export function search(query: string, index: LessonIndex): Search {
  const isSymptom = new Uint8Array(index.files.reduce((count, { lines }) => count + lines.length, 0));
  let end = 0;
  for (const { lines, symptoms } of index.files) isSymptom.fill(1, (end += lines.length) - symptoms, end);
  const whole = scoreAll(query, index, isSymptom.length);
  // In a long log the error is a small part of the words, so it is also compared with the symptoms alone.
  const errors = errorLines(query, ERRORS_ASKED).map(({ text }) => scoreAll(text, index, isSymptom.length));

  const relevant: { passage: number; score: number; by: Scored }[] = [];
  for (const by of [whole, ...errors]) {
    by.scores.forEach((score, passage) => {
      if (score === 0) return;
      const count = by.shared[passage] ?? 0;
      const reaches = (floors: typeof FLOORS): boolean =>
        floors.some((floor) => score >= floor.score && count >= floor.words);
      // A passage that has every one of a list of keywords is wanted, however much else it says.
      const isRelevant = isSymptom[passage]
        ? reaches(SYMPTOM_FLOORS) || (by === whole && score >= SAME_WORDS)
        : by === whole && (reaches(FLOORS) || count === by.keywords);
      if (isRelevant) relevant.push({ passage, score, by });
    });
  }
  function* matches(): Generator<Match> {
    for (const { passage, score, by } of relevant.toSorted((a, b) => b.score - a.score))
      yield { passage, score, words: by.wordsIn(passage) };
  }
  return { matches: matches(), scores: whole.scores };
}

function scoreAll(query: string, index: LessonIndex, passages: number): Scored {
  const all = textTerms(query);
  const terms = new Map(all.map((term) => [term.stem, term]));
  const postings = new Map<string, Uint32Array>();
  index.stems.forEach((stem, at) => {
    if (terms.has(stem)) postings.set(stem, entriesAt(index, at));
  });

  const weights = weighTerms(all, (stem) => smoothedRarity(postings.get(stem)?.length ?? 0, passages));
  const words = Array.from(terms.values(), (term) => ({
    ...term,
    weight: weights.get(term.stem) ?? 0,
  })).toSorted((a, b) => b.weight - a.weight);

  const [scores, shared] = [new Float64Array(passages), new Uint32Array(passages)];
  for (const { stem, weight, telling } of words) {
    for (const entry of postings.get(stem) ?? []) {
      const passage = passageOf(entry);
      scores[passage] = (scores[passage] ?? 0) + weight * weightOf(entry);
      if (telling) shared[passage] = (shared[passage] ?? 0) + 1;
    }
  }

  const topics = words.filter((word) => word.telling);
  return {
    scores,
    shared,
    keywords: topics.length > 0 && words.length - topics.length <= 1 ? topics.length : undefined,
    wordsIn: (passage) =>
      topics.filter(({ stem }) => postings.get(stem)?.some((entry) => passageOf(entry) === passage)),
  };
}
