// Serves one whole release from the cache. The next is fetched whole, checked, and waits to be asked for.

import { fill } from "./fill.js";
import { NEW_PAGE, type Question, type Report, troubleChannel } from "./messages.js";
import { clearUnused, reinstate, retireOthers } from "./old-releases.js";
import { CACHE, earlierPages, files, findIn, isWhole, keyOf, otherCaches, type ReleaseFile, scope } from "./release.js";

declare const self: ServiceWorkerGlobalScope;

/** A name with a hash in it means the same bytes in every release. */
const HASHED = /^[\w-]+-([A-Z\d]{8}|[a-f\d]{8})\.\w+$/;

const ignore = (): undefined => undefined;

async function install(): Promise<void> {
  await reinstate();
  const { offline, trouble } = await fill();
  if (trouble) troubleChannel(scope).postMessage(trouble);
  if (!offline) throw new Error("The release could not be fetched whole.");
  // The code is the same, so there is no game to interrupt and nothing to ask.
  if ((await earlierPages()).length) await self.skipWaiting();
}

async function activate(): Promise<void> {
  // So that the first visit, too, finds the parts that load on demand when the network goes.
  await self.clients.claim();
  await retireOthers();
  await clearUnused();
  await dropEarlierPages();
}

async function dropEarlierPages(): Promise<void> {
  const pages = await earlierPages();
  if (!pages.length) return;
  const cache = await caches.open(CACHE);
  for (const page of pages) await cache.delete(page);
  for (const tab of await self.clients.matchAll()) tab.postMessage(NEW_PAGE);
}

async function check(): Promise<Report> {
  await clearUnused();
  return { offline: await isWhole() };
}

/** A hashed file may be of any release that a tab still runs. */
async function servePart(request: Request, name: string): Promise<Response> {
  const stored = otherCaches().then((others) => findIn([CACHE, ...others], scope + name, { ignoreSearch: true }));
  return (await stored.catch(ignore)) ?? fetch(request);
}

/**
 * A file with a fixed name decides which release a page runs. The host may no longer have what is missing from
 * ours, so until ours is whole again the page gets the host's.
 */
async function serveEntry(request: Request, file: ReleaseFile): Promise<Response> {
  const [stored, whole] = await Promise.all([findIn([CACHE], keyOf(file)), isWhole()]).catch(() => []);
  if (!stored) return fetch(request);
  if (whole) return stored;
  const fetched = await fetch(request).catch(ignore);
  return fetched && fetched.status < 400 ? fetched : stored;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  const question: Question = event.data;
  const answer = (report: Promise<Report>): void =>
    event.waitUntil(report.catch((): Report => ({ offline: false })).then((each) => event.ports[0]?.postMessage(each)));
  if (question === "update") self.skipWaiting();
  else if (question === "check") answer(check());
  else if (question === "refill") answer(fill());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const file = files.find((each) => each.name === name);
  if (HASHED.test(name)) event.respondWith(servePart(request, name));
  else if (file) event.respondWith(serveEntry(request, file));
});
