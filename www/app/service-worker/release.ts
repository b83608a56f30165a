// The release that this worker serves, and the names under which it is stored.

declare const self: ServiceWorkerGlobalScope;

export interface ReleaseFile {
  name: string;
  /** The start of its digest. */
  revision: string;
  /** Its SHA-256 in hex, if it must arrive unchanged. */
  digest?: string;
}

/** Filled in by scripts/lib/site.mjs. */
declare const RELEASE: { id: string; files: ReleaseFile[] };

const { id } = RELEASE;
export const { files } = RELEASE;
export const { scope } = self.registration;

// No address holds a space, so no other copy's names start like this, not even those of a copy in a folder below.
const PREFIX = `derby-days ${scope} `;
/** Where Workbox kept the first release. */
const FIRST_CACHE = `workbox-precache-v2-${scope}`;

export const CACHE = PREFIX + id;

export const keyOf = ({ name, revision }: ReleaseFile): string => `${scope}${name}?${revision}`;

/** The caches of this copy's other releases. */
export async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name !== CACHE && (name.startsWith(PREFIX) || name === FIRST_CACHE));
}

export async function findIn(
  cacheNames: string[],
  key: string,
  options?: CacheQueryOptions,
): Promise<Response | undefined> {
  for (const cacheName of cacheNames) {
    const found = await caches.match(key, { ...options, cacheName, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

export async function missingFiles(): Promise<ReleaseFile[]> {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return files.filter((file) => !stored.has(keyOf(file)));
}

export const isWhole = async (): Promise<boolean> => (await missingFiles()).length === 0;

/** What the cache has of this release's page as it was with another relay. See `siteFile` in cli/site.mjs. */
export async function earlierPages(): Promise<Request[]> {
  const current = files.map(keyOf);
  const pages = await (await caches.open(CACHE)).keys(`${scope}index.html`, { ignoreSearch: true, ignoreVary: true });
  return pages.filter(({ url }) => !current.includes(url));
}
