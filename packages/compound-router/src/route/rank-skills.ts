import {
  bm25,
  cosine,
  tally,
  textTerms,
  tfIdf,
  type Postings,
  type TermVector,
} from "@compass/rank/internal";
import type { Skill } from "../vault/types.js";

export interface RankedSkill {
  skill: Skill;
  /** In standard deviations above the vault's other skills. */
  score: number;
  /** The lesson's words that speak most for this skill. */
  words: string[];
  /** A judge chose it, so it needs no word in common. */
  isJudged?: true;
}

/** A skill is many files, so a word keeps counting for longer than BM25 expects of one document. */
const COUNT_SCALE = 0.15;
const WEIGHTS = { wholeText: 0.7, body: 0.3 };
const WORDS_SHOWN = 4;

/** Gives a function that orders the skills for a lesson, the likeliest owner first. */
export function skillRanker(skills: readonly Skill[]): (lesson: string) => RankedSkill[] {
  const files = skills.map((skill) => [skill, ...skill.references].map(({ text }) => phrasesOf(text)));
  const documents = files.flat();
  const holders = tally(documents.flatMap((phrases) => [...new Set(phrases)]));
  // A phrase that no file holds weighs nothing.
  const weigh = (phrases: readonly string[]): TermVector =>
    tfIdf(tally(phrases), (phrase) => Math.log((documents.length + 1) / (holders.get(phrase) ?? Infinity)));
  const wholes = files.map((each) => tally(each.flat()));
  const lengths = wholes.map((counts) => sum([...counts.values()]));
  // The body says what a skill is for, which lets one with few references compete.
  const bodies = files.map(([body = []]) => weigh(body));

  return (lesson) => {
    const phrases = phrasesOf(lesson);
    const vector = weigh(phrases);
    const query = Array.from(new Set(phrases), (term) => ({ postings: postingsOf(term, wholes) }));
    const views = [
      { weight: WEIGHTS.wholeText, scores: [...bm25(query, lengths)] },
      { weight: WEIGHTS.body, scores: bodies.map((body) => cosine(vector, body)) },
    ].map(({ weight, scores }) => standardised(scores).map((score) => weight * score));

    const words = new Map(
      textTerms(lesson).flatMap(({ stem, word, telling }) => (telling ? [[stem, word]] : [])),
    );
    return skills
      .map((skill, at) => {
        const pull = (stem: string): number =>
          (vector.get(stem) ?? 0) * Math.log1p(wholes[at]?.get(stem) ?? 0);
        const shared = [...words]
          .filter(([stem]) => pull(stem) > 0)
          .toSorted(([a], [b]) => pull(b) - pull(a));
        return {
          skill,
          score: sum(views.map((view) => view[at] ?? 0)),
          words: shared.slice(0, WORDS_SHOWN).map(([, word]) => word),
        };
      })
      .toSorted((a, b) => b.score - a.score);
  };
}

/** Each stem, and each two in a row: "feature branch" says more than its halves do. */
function phrasesOf(text: string): string[] {
  const stems = textTerms(text).map(({ stem }) => stem);
  return [...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)];
}

function postingsOf(term: string, wholes: readonly TermVector[]): Postings {
  const documents = wholes.flatMap((counts, at) => (counts.has(term) ? at : []));
  return { documents, counts: documents.map((at) => COUNT_SCALE * (wholes[at]?.get(term) ?? 0)) };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function standardised(scores: readonly number[]): number[] {
  const mean = sum(scores) / scores.length;
  const deviation = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2)) / scores.length) || 1;
  return scores.map((score) => (score - mean) / deviation);
}
