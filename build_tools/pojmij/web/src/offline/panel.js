// The section of `postepy/` that saves the course. Saving goes on while the reader is elsewhere.
import { find } from "../dom.js";
import { formatNumber } from "../format.js";
import { removeCourse, saveCourse, standing } from "./course.js";

const LABELS = {
  none: "Zapisz cały kurs",
  partial: "Dokończ zapisywanie",
  outdated: "Uaktualnij kurs",
  saving: "Zapisywanie…",
  ready: "Kurs zapisany",
};
const FULL =
  "Na urządzeniu zabrakło miejsca. Zwolnij go trochę i spróbuj ponownie: " +
  "to, co już pobrano, nie przepadło.";
const BLOCKED =
  "Ta przeglądarka nie pozwala zapisać kursu. Wyjdź z trybu prywatnego " +
  "albo zezwól tej stronie na przechowywanie danych.";
const INSECURE = "Kurs można zapisać tylko wtedy, gdy adres strony zaczyna się od „https://”.";
const BROKEN =
  "Nie udało się pobrać całego kursu. Sprawdź połączenie i spróbuj ponownie: " +
  "zapisywanie ruszy od miejsca, w którym stanęło.";

/** @type {HTMLElement} */
let panel;
/** @type {AbortController | undefined} */
let saving;
let progress = { done: 0, total: 0 };

/** @param {number} bytes */
const megabytes = (bytes) => `${formatNumber(Math.ceil(bytes / 1e5) / 10)}\u00a0MB`;
const blocked = () => (isSecureContext ? BLOCKED : INSECURE);

/** @type {(state: keyof typeof LABELS, detail: string) => void} */
function show(state, detail) {
  const button = find(panel, "[data-offline]");
  button.dataset.offline = state;
  button.textContent = LABELS[state];
  // Not `disabled`, which would take the focus away.
  button.disabled = false;
  button.setAttribute("aria-disabled", String(state === "saving" || state === "ready"));
  find(panel, "[data-size]").textContent = detail;
  find(panel, "progress").hidden = find(panel, "[data-pause]").hidden = state !== "saving";
  find(panel, "[data-remove]").hidden = state === "none" || state === "saving";
}

/** @type {(message: string, verdict?: string) => void} */
function tell(message, verdict = "") {
  const status = find(panel, "[role=status]");
  status.textContent = message;
  status.dataset.verdict = verdict;
}

function showProgress() {
  const { done, total } = progress;
  show("saving", total ? `Zapisano ${megabytes(done)} z\u00a0${megabytes(total)}.` : "");
  find(panel, "progress").value = total && done / total;
}

/** @param {Awaited<ReturnType<typeof standing>>} standing */
function describe({ state, sizes }) {
  if (!sizes) return state === "ready" ? "Kurs działa bez internetu." : "Brak połączenia.";
  const [total, left] = [megabytes(sizes.total), megabytes(sizes.left)];
  return {
    none: `Zajmie ${total}.`,
    partial: `Zostało ${left} z\u00a0${total}.`,
    outdated: `Jest nowsza wersja. Do pobrania: ${left}.`,
    ready: `Kurs działa bez internetu i\u00a0zajmuje ${total}.`,
  }[state];
}

async function refresh() {
  const found = saving ? undefined : await standing().catch(() => undefined);
  if (saving) return showProgress();
  show(found?.state ?? "none", found ? describe(found) : "");
  if (!found) tell(blocked());
}

/** @param {Error} error */
function explain({ name }) {
  if (name === "QuotaExceededError") return FULL;
  return ["SecurityError", "UnknownError", "InvalidStateError"].includes(name) ? BLOCKED : BROKEN;
}

/** @param {() => Promise<void>} register */
async function save(register) {
  saving = new AbortController();
  const { signal } = saving;
  progress = { done: 0, total: 0 };
  tell("");
  showProgress();
  let isAllowed = false;
  try {
    await register();
    isAllowed = true;
    // Asks the browser not to evict the course when space runs low.
    navigator.storage?.persist?.().catch(Boolean);
    await saveCourse(signal, (done, total) => {
      progress = { done, total };
      showProgress();
    });
    await navigator.serviceWorker.ready;
    tell("Gotowe. Cały kurs jest na tym urządzeniu.", "passed");
  } catch (error) {
    // Registering fetches the worker's script, which fails with a TypeError without a network.
    const isUnreachable = "serviceWorker" in navigator && error instanceof TypeError;
    const isBlocked = !isAllowed && !isUnreachable && error.name !== "QuotaExceededError";
    if (!signal.aborted) tell(isBlocked ? blocked() : explain(error));
  }
  saving = undefined;
  await refresh();
}

/** @type {(section: HTMLElement, register: () => Promise<void>) => Promise<void>} */
export function mountPanel(section, register) {
  panel = section;
  const button = find(panel, "[data-offline]");
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || save(register);
  find(panel, "[data-pause]").onclick = () => {
    saving?.abort();
    button.focus();
  };
  find(panel, "[data-remove]").onclick = async () => {
    await removeCourse().then(
      () => tell("Kurs usunięto z urządzenia. Twoje postępy zostały.", "passed"),
      () => tell(BLOCKED),
    );
    await refresh();
    button.focus();
  };
  return refresh();
}

// Another tab may have saved or removed the course, and a network may have come back.
for (const type of ["focus", "online"]) {
  addEventListener(type, () => panel?.isConnected && refresh());
}
