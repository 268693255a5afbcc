// Reads a found page: whether it has what was asked or only its words, and where to open it.
import { bestWindow, excerpt } from "./excerpts.js";
import { isMissing } from "./query.js";
import {
  isAskedFor,
  marker,
  phrasesIn,
  runsOf,
  standTogether,
  stretches,
  termsIn,
} from "./spans.js";
import { isLight } from "./wording.js";

const REWARDS = {
  title: 1.5,
  definition: 1.2,
  alias: 1,
  nameInQuery: 0.7,
  inTitle: 0.5,
  phrase: 0.4,
  heading: 0.3,
};

/**
 * @typedef {import("./spans.js").Marked} Marked
 * @typedef {import("./store.js").Page} Page
 * @typedef {{anchor: string, heading: Marked, prose: Marked, code: Marked}} Passage
 * @typedef {{anchor: string, written: string, prose: Marked, names: Marked[]}} Definition
 * @typedef {{kind: "title" | "alias" | "definition", name: Marked, definition?: Definition}} Name
 *
 * @typedef {object} Place where a hit opens
 * @property {string} anchor
 * @property {string[]} words to highlight there, as they are written
 * @property {boolean} [isVague] it does not show the name that the reader asked for
 * @property {Marked} [detail]
 * @property {Marked} [excerpt]
 *
 * @typedef {Place & {page: Page, title: Marked, score: number, isFull: boolean, isNamed: boolean}} Hit
 */

export class HitReader {
  /**
   * @param {import("./store.js").Store} store
   * @param {import("./query.js").Term[]} terms
   * @param {number[]} shares each term's part of the query
   */
  constructor(store, terms, shares) {
    this.store = store;
    this.terms = terms;
    this.shares = shares;
    this.mark = marker(store, terms);
    this.needed = terms.flatMap((term, at) => (term.isOptional ? [] : [at]));
  }

  /** @param {Marked} marked */
  #hasAll({ spans }) {
    return this.needed.every((term) => spans.some((span) => span.term === term));
  }

  /** @param {Page} page @param {number} score @returns {Hit} */
  read(page, score) {
    const { store, mark } = this;
    const passages = page.passages.map(([anchor, ...texts]) => {
      const [heading, prose, code] = texts.map(mark);
      return { anchor, heading, prose, code };
    });
    const definitions = page.definitions.map(([anchor, written, text, names]) => {
      return { anchor, written, prose: mark(text), names: names.map(mark) };
    });
    const [title, ...aliases] = page.names.map(mark);
    /** @type {Name[]} */
    const names = [{ kind: "title", name: title }];
    for (const definition of definitions) {
      for (const name of definition.names) names.push({ kind: "definition", name, definition });
    }
    for (const name of aliases) names.push({ kind: "alias", name });

    const asked = names.filter(({ name }) => isAskedFor(store, name));
    const exact = asked.find(({ name }) => this.#hasAll(name));
    const labels = [...names.map(({ name }) => name), ...passages.map(({ heading }) => heading)];
    const texts = [
      ...passages.flatMap((each) => [each.prose, each.code]),
      ...definitions.map((each) => each.prose),
    ];
    // A name of several words is far less likely to be in the query by chance.
    const inNames = asked.map(({ name }) => {
      const found = [...termsIn(name.spans)];
      return Math.min(2, found.length) * found.reduce((sum, term) => sum + this.shares[term], 0);
    });
    const inPhrases = [...labels, ...texts].map(
      (each) => termsIn(phrasesIn(store, each).flat()).size,
    );
    const reward =
      (exact ? REWARDS[exact.kind] : this.#hasAll(title) ? REWARDS.inTitle : 0) +
      (passages.some(({ heading }) => this.#hasAll(heading)) ? REWARDS.heading : 0) +
      REWARDS.nameInQuery * Math.max(0, ...inNames) +
      REWARDS.phrase * Math.min(1, Math.max(...inPhrases) / this.needed.length);
    const isFull =
      !this.terms.some((term) => !term.isOptional && isMissing(term)) &&
      (names.some(({ name }) => this.#hasAll(name)) || this.#isAnswered(asked, labels, texts));
    const name = exact ?? names.find((each) => each.kind === "title" && this.#hasAll(each.name));
    const place = this.#place(name, title, passages, definitions);
    return { page, title, score: score * (1 + reward), isFull, isNamed: !!name, ...place };
  }

  /**
   * Whether the words stand together, beside the page's names that the query gives in full.
   * @param {Name[]} asked
   * @param {Marked[]} labels names and headings
   * @param {Marked[]} texts
   */
  #isAnswered(asked, labels, texts) {
    const { store, terms, needed } = this;
    // One word of a longer run names nothing: „korelacja krzyżowa” is not „korelacja”.
    const runs = runsOf(terms, needed);
    const isAlone = (/** @type {number[]} */ run, /** @type {number} */ term) =>
      run.includes(term) && run.every((at) => at === term || isLight(terms[at].word));
    const named = asked.flatMap(({ name }) => {
      const found = [...termsIn(name.spans)];
      return found.length > 1 ? found : (runs.find((run) => isAlone(run, found[0])) ?? []);
    });
    return [needed, needed.filter((term) => !named.includes(term))].some((wanted) => {
      // In running text a lone letter is some symbol, and a lone correction may be a coincidence.
      const isDoubtful = wanted.some(
        (at) => terms[at].word.length === 1 || (terms[at].correction && needed.length === 1),
      );
      const places = isDoubtful ? labels : [...labels, ...texts];
      return (
        !wanted.length ||
        places.some((marked) => standTogether(store, marked, runsOf(terms, wanted)))
      );
    });
  }

  /**
   * A reader who names the page wants its beginning; any other, the place that answers.
   * @type {(named: Name | undefined, title: Marked, passages: Passage[], definitions: Definition[]) => Place}
   */
  #place = (named, title, passages, definitions) => {
    if (named?.definition) return atDefinition(named.definition, named.name);
    const fitOf = (/** @type {Marked} */ marked) => bestWindow(this.store, marked, this.shares);
    const options = passages.flatMap((passage) =>
      [passage.prose, passage.code]
        // An alias is a name that the text explains, and code explains nothing.
        .filter((marked) => marked.text && !(named && marked === passage.code))
        .map((marked) => {
          const { from, fit } = fitOf(marked);
          return {
            passage,
            marked,
            from,
            fit: Math.max(fit, fitOf(passage.heading).fit + fit / 10),
          };
        }),
    );
    const best = options.sort((one, other) => other.fit - one.fit)[0];
    const defined = definitions
      .map((definition) => ({
        definition,
        fit: Math.max(...[definition.prose, ...definition.names].map((each) => fitOf(each).fit)),
      }))
      .sort((one, other) => other.fit - one.fit)[0];
    if (named?.kind !== "title" && defined?.fit > Math.max(best?.fit ?? 0, fitOf(title).fit)) {
      return atDefinition(defined.definition, defined.definition.names[0]);
    }
    const alias = named?.kind === "alias" ? named.name : undefined;
    if (!best) return { anchor: "", words: [], detail: alias };
    const { passage, marked, from } = best;
    // Another name of the whole page, such as "naive Bayes", has no place of its own.
    if (named && best.fit <= fitOf(title).fit + (alias ? 0.2 : Infinity)) {
      const opening = passages[0].prose.text ? passages[0].prose : marked;
      return {
        anchor: "",
        words: [],
        isVague: !!alias,
        detail: alias,
        excerpt: excerpt(opening, opening === marked ? from : 0),
      };
    }
    const words = [passage.heading, marked].flatMap((each) =>
      stretches(each).map(({ start, end }) => each.text.slice(start, end)),
    );
    const detail = alias ?? (passage.anchor ? passage.heading : undefined);
    const isVague = !!alias && !this.#hasAll(marked);
    return { anchor: passage.anchor, words, isVague, detail, excerpt: excerpt(marked, from) };
  };
}

/** @type {(definition: Definition, name: Marked) => Place} */
function atDefinition({ anchor, written, prose, names: [term] }, name) {
  const shift = term.text.length + 2;
  const both = {
    text: `${term.text} (${name.text})`,
    spans: name.spans.map((span) => ({
      ...span,
      start: span.start + shift,
      end: span.end + shift,
    })),
  };
  const detail = name === term ? term : both;
  return { anchor, words: written ? [written] : [], detail, excerpt: excerpt(prose, 0) };
}
