// Reads the files that `pojmij/search/index.py` writes, each at most once.

const MOST_SHARDS_FOR_A_PREFIX = 3;

/**
 * @typedef {{word: string, postings: number[]}} Listing a page's number, a weight, and so on
 * @typedef {[first: string, file: string][]} Shards
 *
 * @typedef {object} Entry
 * @property {string} word the pattern of a word
 * @property {Record<string, string>} letters
 * @property {[file: string, length: number][]} pages
 * @property {number[]} asides the pages that are about the site, and no part of the course
 * @property {Shards} text
 * @property {Shards} names
 * @property {string} spelling
 * @property {string} synonyms
 *
 * @typedef {object} Page
 * @property {string} url
 * @property {string[]} names the title, then the aliases
 * @property {string} label
 * @property {boolean} interactive
 * @property {boolean} draft
 * @property {[anchor: string, heading: string, prose: string, code: string][]} passages
 * @property {[anchor: string, written: string, definition: string, names: string[]][]} definitions
 */

/** Words in alphabetical shards, looked up by their folded spelling. */
class Table {
  /** @param {Store} store @param {Shards} shards */
  constructor(store, shards) {
    this.store = store;
    this.shards = shards;
  }

  /** @param {string} folded */
  #position(folded) {
    return this.shards.findLastIndex(([first]) => first <= folded);
  }

  /** @param {Record<string, number[]>} shard */
  #byFolded = (shard) => {
    /** @type {Map<string, Listing[]>} */
    const listings = new Map();
    for (const [word, postings] of Object.entries(shard)) {
      const folded = this.store.fold(word);
      listings.set(folded, [...(listings.get(folded) ?? []), { word, postings }]);
    }
    return listings;
  };

  /**
   * The shard in which a word would be.
   * @param {string} folded
   * @returns {Promise<Map<string, Listing[]>>}
   */
  around(folded) {
    const [, file] = this.shards[this.#position(folded)];
    return this.store.file(file, this.#byFolded);
  }

  /** @param {string} folded */
  async find(folded) {
    return (await this.around(folded)).get(folded) ?? [];
  }

  /**
   * Nothing, if so many words begin this way that they are not worth downloading.
   * @param {string} prefix
   */
  async startingWith(prefix) {
    const range = this.shards.slice(this.#position(prefix), this.#position(`${prefix}\uffff`) + 1);
    if (range.length > MOST_SHARDS_FOR_A_PREFIX) return [];
    const shards = await Promise.all(range.map(([first]) => this.around(first)));
    return shards
      .flatMap((shard) => [...shard])
      .flatMap(([folded, listings]) => (folded.startsWith(prefix) ? listings : []));
  }
}

export class Store {
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();
  /** @type {Map<string, string>} */
  #folded = new Map();

  /** @param {Entry} entry @param {(name: string) => Promise<any>} load */
  constructor(entry, load) {
    this.entry = entry;
    this.load = load;
    this.wordPattern = new RegExp(entry.word, "g");
    this.text = new Table(this, entry.text);
    this.names = new Table(this, entry.names);
    this.lengths = entry.pages.map(([, length]) => length);
    this.meanLength = this.lengths.reduce((sum, each) => sum + each, 0) / this.lengths.length;
  }

  /**
   * @param {string} name
   * @param {(content: any) => any} prepare runs once, for a file that is always asked for with it
   * @returns {Promise<any>}
   */
  file(name, prepare = (content) => content) {
    const content = this.#files.get(name) ?? this.load(`${name}.json`).then(prepare);
    this.#files.set(name, content);
    return content;
  }

  /** @type {(number: number) => Promise<Page>} */
  page = (number) => this.file(this.entry.pages[number][0]);

  /** Lower case without diacritics, letter for letter. @type {(text: string) => string} */
  fold = (text) =>
    text.replace(/[^ -~]/g, (each) => this.entry.letters[each] ?? each).toLowerCase();

  /** For a page's text, which each keystroke and each rewording reads again. @param {string} text */
  foldOnce(text) {
    const folded = this.#folded.get(text) ?? this.fold(text);
    this.#folded.set(text, folded);
    return folded;
  }

  /**
   * Folded, each with its position. The ending of „Laplace’a” or "Simpson's" is no word.
   * @param {string} text
   */
  words(text) {
    return [...this.fold(text).matchAll(this.wordPattern)]
      .map(({ 0: word, index: start }) => ({ word, start, end: start + word.length }))
      .filter(
        ({ word, start }) => word.length > 2 || !/^\p{L}['’]$/u.test(text.slice(start - 2, start)),
      );
  }
}
