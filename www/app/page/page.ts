// What only our own page does: offline use, installing, links, Back, and keeping the screen awake.
// It is a classic script, so that it still runs, and can say what is wrong, where modules are refused.

import type { DerbyDays } from "../element.js";
import type { OwnPage, PageControls } from "../own-page.js";
import { closeSheetsOnBack } from "./back.js";
import { watchInstallation } from "./install.js";

const AWAKE_MS = 5 * 60_000;

const element = document.querySelector("derby-days") as DerbyDays;
const folder = new URL(".", location.href);

// A frame leaves its host's history and focus alone.
const alone = self === top;
let controls: PageControls | undefined;
let invited = false;
const markSheet = alone ? closeSheetsOnBack(() => controls?.closeSheet()) : undefined;
const page: OwnPage = {
  installation: null,
  onSheet(open) {
    const { hash } = location;
    if (open) forgetLink();
    markSheet?.(open);
    // An invitation is stored only by Join, so until its sheet closes it must outlast a reload.
    invited = open && alone && hash.startsWith("#d3");
    if (invited) history.replaceState(history.state, "", hash);
  },
  onLanguage(code) {
    document.documentElement.lang = code;
  },
};

function stayAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let timer = 0;
  const release = (): void => {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  };
  const touched = (): void => {
    // A frame is refused the lock, with an error in its host's console.
    if (!navigator.wakeLock || !alone) return;
    lock ??= navigator.wakeLock.request("screen").catch(() => (lock = undefined));
    clearTimeout(timer);
    timer = window.setTimeout(release, AWAKE_MS);
  };
  for (const type of ["click", "keydown"]) addEventListener(type, touched);
  document.addEventListener("visibilitychange", release);
}

/** Some sites append fragments of their own, such as "#_=_". */
const hasLink = (): boolean => /^#[a-z\d]/i.test(location.hash);

/** Once what a link holds is on the shelf, a reload must not open it again. Until then the address is its only copy. */
function forgetLink(): void {
  if (hasLink() && !invited && controls?.allSaved())
    history.replaceState(history.state, "", location.pathname + location.search);
}

function openLink(): void {
  if (hasLink()) element.openLink(location.hash).then(forgetLink, () => {});
}

function join(): void {
  controls = element.joinOwnPage(page);
  // So that Space rolls, and Escape closes, with no tap first.
  if (alone) element.ready.then(controls.takeFocus, () => {});
  addEventListener("hashchange", openLink);
  openLink();
}

/** Says so in English at once, since the other languages may fail to load too. */
function cannotLoad(): void {
  const file = `${folder}derby-days.js`;
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.dataset.file = file;
  element.replaceChildren(Object.assign(alert, { lang: "en", textContent: CANNOT_LOAD.replace("{file}", () => file) }));
  if (document.documentElement.lang !== "en")
    document.head.append(Object.assign(document.createElement("script"), { src: "cannot-load.js" }));
}

document.documentElement.lang =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code)) ?? "en";
// Each copy on an origin keeps its own games.
if (!element.hasAttribute("storage-key")) element.setAttribute("storage-key", folder.pathname);
element.addEventListener("derby-change", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
element.replaceChildren();
watchInstallation(element, (installation) => {
  page.installation = installation;
  controls?.refresh();
});
stayAwake();
import(new URL("derby-days.js", folder).href).then(join, cannotLoad);
