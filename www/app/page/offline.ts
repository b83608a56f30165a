// The page's side of offline use: it asks the service worker what is really stored, and has the cache mended.

import type { Installation, Trouble } from "../../platform/installation.js";
import { isMissing, NEW_PAGE, type Question, type Report, troubleChannel } from "../service-worker/messages.js";

/** A first tap fetches the sounds. If the old worker is asked for a file as it hands over, Chromium waits half a minute. */
const AFTER_TAP_MS = 600;

/** The first release's worker never answers, and then nothing is claimed. */
function ask(worker: ServiceWorker, question: Question): Promise<Report> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/** A browser refuses a worker in the same way whether the host or the network is at fault, so look at the file. */
async function troubleWith(script: string): Promise<Trouble | undefined> {
  const response = await fetch(script, { cache: "no-store", redirect: "manual" }).catch(() => undefined);
  if (!response) return undefined;
  const wrongType = response.ok && !/(java|ecma)script/i.test(response.headers.get("content-type") ?? "");
  const refused = wrongType || isMissing(response) || response.type === "opaqueredirect";
  return refused ? { cause: "no-worker", file: script } : undefined;
}

/** Checks now, whenever the player comes back to the page, and whenever the network does. */
export function watchOffline(offer: (changes: Partial<Installation>) => void): void {
  const workers = navigator.serviceWorker;
  const scope = new URL(".", location.href).href;
  const script = `${scope}sw.js`;
  let registration: ServiceWorkerRegistration | undefined;
  let controlled = workers.controller !== null;
  let updating = false;

  function update(): void {
    updating = true;
    setTimeout(letIn, AFTER_TAP_MS);
  }

  function letIn(): void {
    // Another tab may have let the new release in already.
    if (registration?.waiting) registration.waiting.postMessage("update" satisfies Question);
    else location.reload();
  }

  function follow(): void {
    const { installing, waiting, active } = registration ?? {};
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", onChange);
    if (active && waiting) offer({ update });
  }

  function onChange({ target }: Event): void {
    if (target instanceof ServiceWorker && target.state === "installed") offer({ trouble: undefined });
    // A question to the old worker would hold up a new one that is about to take over by itself.
    if (registration?.installing || registration?.waiting) follow();
    else look();
  }

  function look(): void {
    follow();
    const active = registration?.active;
    if (active?.state === "activated") ask(active, "check").then(({ offline }) => offer({ offline }));
    else if (!active) offer({ offline: false });
  }

  async function check(): Promise<void> {
    // What is stored is told first, since the rest waits for the network.
    const found = await workers.getRegistration(scope);
    registration = found?.scope === scope ? found : undefined;
    look();
    // Each time, since a failed first install leaves no registration, and neither does clearing the site's data.
    registration = await workers.register(script, { updateViaCache: "none" });
    // Tools that block workers answer with nothing, and then there is nothing to explain.
    if (!registration) return;
    registration.addEventListener("updatefound", onChange);
    if (registration.active) await registration.update();
    const { installing, waiting, active } = registration;
    // A host with a newer release no longer has the files of this one, so there is nothing to refill from.
    if (installing || waiting) return follow();
    if (active) offer({ trouble: undefined, ...(await ask(active, "refill")) });
  }

  function checkOrExplain(): void {
    check().catch(async () => {
      const trouble = await troubleWith(script);
      if (trouble) offer({ trouble });
    });
  }

  troubleChannel(scope).onmessage = ({ data }) => offer({ trouble: data });
  // The host has named another relay. A player who has begun is offered the update instead.
  workers.onmessage = ({ data }) => data === NEW_PAGE && !navigator.userActivation?.hasBeenActive && location.reload();
  workers.addEventListener("controllerchange", () => {
    if (updating) location.reload();
    else if (controlled) offer({ update });
    controlled = true;
  });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkOrExplain());
  addEventListener("online", checkOrExplain);
  checkOrExplain();
}
