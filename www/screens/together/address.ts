// Where the relay is, and where an invitation leads. Only the element's attributes and its page decide either.

import { failure } from "../../engine/failure.js";
import type { Dial, Wire } from "../../play/party/wire.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const ASKING_MS = 3000;

function parsed(address: unknown, base?: string): URL | undefined {
  try {
    return new URL(String(address), base);
  } catch {
    return undefined;
  }
}

/** The relay's address as the attribute has it: a broker's, or an `http` one on this origin. Throws if there is none. */
export function relayOf(host: HTMLElement): URL {
  const named = host.getAttribute("relay")?.trim();
  if (!named) throw failure("no-relay", "the element has no relay attribute");
  const address = parsed(named, location.href);
  // The browser would refuse it, and say why only in its console.
  if (address?.protocol === "ws:" && location.protocol === "https:" && !LOOPBACK.test(address.hostname))
    throw failure("no-relay", `on an https: page, relay must be a wss: address, not "${named}"`, "relay");
  if (
    address &&
    (/^wss?:$/.test(address.protocol) || (/^https?:$/.test(address.protocol) && address.origin === location.origin))
  )
    return address;
  throw failure("no-relay", `relay must be a ws: or wss: address, or a path on this origin, not "${named}"`, "relay");
}

type Client = typeof import("../../play/party/mqtt.js");
let [client, failures, failedFile]: [Client?, number?, string?] = [];

async function fetchClient(): Promise<Client> {
  try {
    // Chromium remembers that a module failed to load, so that only another address for it is fetched again.
    client ??= await (failedFile ? import(`${failedFile}?again=${failures}`) : import("../../play/party/mqtt.js"));
    return client as Client;
  } catch (error) {
    failedFile ??= /https?:\S+\.js/.exec((error as Error).message)?.[0];
    failures = (failures ?? 0) + 1;
    throw error;
  }
}

export function dialFor(host: HTMLElement): Dial | undefined {
  let address: string;
  try {
    address = relayOf(host).href.replace(/^http/, "ws").replace(/#.*/, "");
  } catch {
    return undefined;
  }
  return (call) => {
    let wire: Wire | undefined;
    let wanted = true;
    fetchClient()
      .then(({ dialMqtt }) => {
        if (wanted) wire = dialMqtt(address, call);
      })
      .catch(() => call.onClose(false));
    return {
      publish: (...message) => wire?.publish(...message),
      close() {
        wanted = false;
        wire?.close();
      },
    };
  };
}

export const isOnlyHere = (link: string): boolean => LOOPBACK.test(new URL(link).hostname);

/** The built-in relay knows the addresses at which other devices can reach its server. */
async function reachableOrigin(relay: URL): Promise<string | undefined> {
  try {
    const { origins } = await (await fetch(relay, { signal: AbortSignal.timeout(ASKING_MS) })).json();
    const origin = parsed(origins[0])?.origin;
    return origin?.startsWith("http") ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** The page that an invitation leads to. */
export async function invitingPage(host: HTMLElement): Promise<string> {
  const base = host.getAttribute("link-base");
  const page = (base !== null && parsed(base, document.baseURI)) || new URL(location.href);
  page.hash = "";
  const relay = relayOf(host);
  const worthAsking = isOnlyHere(page.href) && page.origin === location.origin && relay.origin === location.origin;
  const origin = worthAsking && (await reachableOrigin(relay));
  return origin ? origin + page.pathname + page.search : page.href;
}
