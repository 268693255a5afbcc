// What every page does about reading offline, once it has nothing better to do.
import { loadModule, siteRoot, siteUrl } from "../config.js";
import { find } from "../dom.js";
import { onPage } from "../page/shown.js";
import { download } from "../python/downloads.js";
import { untilQuiet } from "./quiet.js";

/** @type {() => Promise<typeof import("./index.js")>} */
const loadOffline = () => loadModule("offline");

/** Rejects where the browser allows no worker. */
async function register() {
  if (!(await navigator.serviceWorker.register(siteUrl("service-worker.js")))) {
    throw new Error("Service workers are switched off.");
  }
}

/** @param {string} address */
async function keep(address) {
  await untilQuiet();
  await register();
  (await loadOffline()).keepVisited(address, download);
}

/** A built site may once have been served from the preview's address. */
async function retire() {
  const registration = await navigator.serviceWorker.getRegistration(siteRoot);
  if (registration?.scope !== siteRoot) return;
  await (await loadOffline()).shelf.clear();
  await registration.unregister();
}

/** @param {HTMLElement} panel */
function openPanel(panel) {
  loadOffline().then(
    (offline) => offline.mountPanel(panel, register),
    (failure) => find(panel, "[role=status]").replaceChildren(failure.message),
  );
}

export function enableOffline() {
  // Nobody has asked for these copies, so nobody is told when they cannot be made.
  if (!document.getElementById("pojmij-manifest")) return void retire().catch(Boolean);
  onPage(() => {
    const panel = find(document, "#bez-internetu");
    if (panel) openPanel(panel);
    const isEmbedded = top !== self && find(document, ".page--alone");
    if (!isEmbedded) keep(location.href).catch(Boolean);
  });
}
