// The buttons of `postepy/` that export, import and erase everything.
import { find } from "../dom.js";
import { Failure } from "../failure.js";
import { saveFile } from "../files.js";
import { loadCourse } from "./course.js";
import { Refusal, readBackup, writeBackup } from "./file.js";
import { changesFor, touchesCourse } from "./merge.js";
import { edits, progress, writeAll } from "./storage.js";

/** @type {(file: File, site: string) => Promise<string>} */
async function importFile(file, site) {
  const backup = await readBackup(file);
  const course = await loadCourse();
  if (backup.site !== site && !touchesCourse(backup, course)) {
    throw new Refusal(`Ten plik pochodzi z innego kursu: „${backup.site.slice(0, 80)}”.`);
  }
  const changes = changesFor(backup, course);
  if (!changes.length) return "Wszystko z tego pliku już tu jest.";
  if (!writeAll(changes)) {
    throw new Refusal("Pamięć przeglądarki jest zablokowana albo ma za mało miejsca na ten plik.");
  }
  const spares = changes.filter(([, slot]) => slot.startsWith("spare:")).length;
  const where = ` Kod, który różni się od zapisanego tutaj (${spares}), czeka w „Twoim kodzie” jako druga wersja.`;
  return `Wczytano plik i połączono go z postępami w tej przeglądarce.${spares ? where : ""}`;
}

/** @param {HTMLElement} section */
export function enableTransfer(section) {
  const { site = "" } = section.dataset;
  const [input, status] = [find(section, "[type=file]"), find(section, "[role=status]")];
  /** @type {(text: string, verdict?: string) => void} */
  const say = (text, verdict = "passed") => {
    status.textContent = text;
    status.dataset.verdict = verdict;
  };
  /** @type {(action: string, listener: () => void) => void} */
  const on = (action, listener) =>
    find(section, `[data-transfer=${action}]`).addEventListener("click", listener);

  on("export", () => {
    // Sweden writes the local date as 2027-01-31.
    const name = `postepy-${new Date().toLocaleDateString("sv")}.json`;
    saveFile(name, "application/json", writeBackup(site));
  });
  on("import", () => input.click());
  on("erase", () => {
    if (!confirm("Usunąć z tej przeglądarki wszystkie postępy i cały twój kod?")) return;
    /** @type {(area: typeof edits) => import("./storage.js").Change[]} */
    const erased = (area) => area.entries().map(([slot]) => [area, slot, undefined]);
    writeAll([progress, edits].flatMap(erased));
    say("Postępy i kod zostały usunięte.");
  });
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    say("");
    try {
      say(await importFile(file, site));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Failure)) throw error;
      say(`${error.message} Twoje postępy pozostały bez zmian.`, "failed");
    } finally {
      input.value = "";
    }
  });
}
