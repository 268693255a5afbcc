// A demo's values between visits: from the history entry if the reader has set any, else from a link.
import {
  controlsOf,
  nameOf,
  readValue,
  readValues,
  sameValues,
  writeExactly,
} from "../controls/values.js";
import { currentVisit } from "../page/visit.js";
import { leaveLink, linkedValues, refusalOf } from "./share.js";

/** @typedef {import("../controls/kind.js").Values} Values */

export class Memory {
  /** @type {ReturnType<typeof currentVisit> | undefined} */
  #visit;
  /** What the link got wrong, until the reader changes something. @type {string[] | undefined} */
  #refused;
  #isKept = false;

  /**
   * @param {string} id
   * @param {HTMLFormElement} form
   * @param {import("./status.js").Status} status
   */
  constructor(id, form, status) {
    this.id = id;
    this.form = form;
    this.status = status;
    const untouched = /** @type {HTMLFormElement} */ (form.cloneNode(true));
    untouched.reset();
    this.start = readValues(untouched);
  }

  get isMoved() {
    return !sameValues(this.start, readValues(this.form));
  }

  /** Sets the form for the history entry that has been entered; false if that changes nothing. */
  recall() {
    const [left, visit] = [this.#visit, currentVisit()];
    // On the way to another page, this one is still shown for a moment.
    if (visit === left || (left && visit.path !== left.path)) return false;
    this.#visit = visit;
    /** @type {Values | undefined} */
    const kept = visit.recall(this.id);
    const linked = kept ? undefined : linkedValues(this.id, this.form);
    if (!kept && !linked && !(left && this.#isKept)) return false;
    writeExactly(this.form, this.start);
    const refused = writeExactly(this.form, kept ?? linked ?? {});
    this.#endNotice();
    this.#isKept = Boolean(kept ?? linked);
    this.#refused = linked && [];
    this.refuse(refused);
    this.#reveal();
    return true;
  }

  /** A folded control that is not at its start would change the picture unseen. */
  #reveal() {
    for (const node of controlsOf(this.form)) {
      const isMoved = !sameValues(readValue(node), this.start[nameOf(node)]);
      if (isMoved) node.closest("details.more")?.setAttribute("open", "");
    }
  }

  /** @param {string[]} names controls whose values were replaced as impossible */
  refuse(names) {
    if (!this.#refused || !names.length) return;
    this.#refused = [...new Set([...this.#refused, ...names])];
    this.status.notify(refusalOf(this.#refused));
  }

  #endNotice() {
    if (this.#refused?.length) this.status.notify("");
    this.#refused = undefined;
  }

  /** The reader has changed the form. */
  keep() {
    this.#isKept = true;
    this.#endNotice();
    leaveLink(this.id);
    this.#visit?.keep(this.id, readValues(this.form));
  }

  /** The view may have adjusted what the reader set. */
  settle() {
    const values = readValues(this.form);
    if (this.#isKept && !this.#refused && !sameValues(values, this.#visit?.recall(this.id)))
      this.#visit?.keep(this.id, values);
  }

  /** The form holds nothing of the reader's. */
  forget() {
    this.#isKept = false;
    this.#endNotice();
    leaveLink(this.id);
    this.#visit?.keep(this.id, undefined);
  }
}
