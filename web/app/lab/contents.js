/** The lab's pages in their order and groups, each with the two sentences that say what it shows. */

/** @type {Record<string, {title: string, about: string, needsTags?: boolean}>} By their name in `#view=NAME`. */
export const PAGES = {
  next: {
    title: "Next word",
    about:
      "The model looks at the last few words, and counts what followed them in the text. " +
      "Write a sentence as it does: pick each word yourself, roll the dice, or let it play.",
  },
  trace: {
    title: "Trace",
    about:
      "Follow a sentence word by word, and see how likely each step was and where the text has it. " +
      "A continuity break is where the sentence leaves one passage for another.",
  },
  orders: {
    title: "Orders",
    about:
      "The order, n, sets how far the model looks back: n\u00a0−\u00a01 words. " +
      "A low order writes nonsense, and a high one can only copy.",
  },
  counts: {
    title: "Counts",
    about:
      "An n-gram is a run of n words, and counting them is all that the model learns. " +
      "A few are very common, and most occur only once.",
  },
  find: {
    title: "Concordance",
    about:
      "Every place where a word or phrase stands, with the text around it. " +
      "A * stands for any word, or any part of one.",
  },
  sparseness: {
    title: "Sparseness",
    about:
      "Most long phrases occur just once, so a model that looks far back has no choices left. " +
      "This measures how soon that happens, on a sample of sentences with nothing filtered out.",
  },
  structure: {
    title: "Structure",
    needsTags: true,
    about:
      "The model knows no grammar, so its sentences can have no verb, or too many. " +
      "Once each word is tagged with its part of speech, that can be counted.",
  },
  score: {
    title: "Score",
    about:
      "A language model gives each word a probability, and smoothing keeps some for what it has never seen. " +
      "Perplexity sums them up: the model is as unsure as if it chose among that many words each time.",
  },
  bigrams: {
    title: "Bigram table",
    about:
      "How often each of some words follows each other, and with what probability. " +
      "Most cells are 0, and smoothing shows what it costs to fill them.",
  },
  likeliest: {
    title: "Likeliest sentences",
    about:
      "The sentences that the model writes most often, each with its probability. " +
      "Every word makes a sentence less likely, so they are short.",
  },
  arpa: {
    title: "Export",
    about:
      "The model as an ARPA file, which KenLM, SRILM and speech recognisers read. " +
      "It lists every n-gram with its Kneser-Ney probability.",
  },
};

/** From what a newcomer asks first to what a course asks. */
export const GROUPS = [
  { title: "Watch it write", pages: ["next", "trace", "orders"] },
  { title: "Look it up", pages: ["counts", "find"] },
  { title: "Measure it", pages: ["sparseness", "structure"] },
  { title: "Homework", pages: ["score", "bigrams", "likeliest", "arpa"] },
];
