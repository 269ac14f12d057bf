export * from "./index.js";
export { smoothedRarity, tally, tfIdf, topicStems, weighTerms } from "./tf-idf.js";
export { shorten } from "./shorten.js";
