// Keeps a ledger level with every other device's, through a relay that may lose or forget anything.

import type { DerbyError } from "../../engine/failure.js";
import { checkLedger, type Ledger, merge } from "../../storage/ledger.js";
import { digest } from "../../storage/text.js";
import { type Beat, CHEERS, type Cheer, Company, isBeat } from "./company.js";
import { Seal } from "./seal.js";
import { Throttle } from "./throttle.js";
import type { Dial, Wire } from "./wire.js";

const PROTOCOL = 1;
const HEARTBEAT_MS = 20_000;
/** Both double at each try. */
const [RESEND_MS, REDIAL_MS] = [500, 250];
const LONGEST_REDIAL_MS = 10_000;
/** After so many sendings with no echo, a connection is taken for dead. */
const MOST_UNANSWERED = 4;

export type Status = "no-relay" | "connecting" | "online" | "unreachable" | "refused";

interface Message {
  version: number;
  ledger?: Ledger;
  beat?: Beat;
  /** A visit that has ended. */
  gone?: string;
}

export interface Listener {
  /** The ledger, the status or the company may have changed. */
  onChange(): void;
  onCheer(device: string, cheer: Cheer): void;
}

export class Channel {
  status: Status = "connecting";
  /** None until an invited device has heard one. */
  ledger: Ledger | null = null;
  /** Whether a device of a later release has been heard, and not understood. */
  newer = false;
  readonly #seal: Seal;
  #wire: Wire | null = null;
  #open = false;
  #company = new Company(() => {});
  /** The digests of the ledger, and of the last one of ours that the relay has been heard to carry. */
  #has = "";
  #relayHas = "";
  #beats = 0;
  #beatEchoed = 0;
  #cheer: Cheer | undefined;
  #sentClosing = false;
  #unanswered = 0;
  #resends = 0;
  #redials = 0;
  readonly #timers: Partial<Record<"heartbeat" | "resend" | "redial", ReturnType<typeof setTimeout>>> = {};
  readonly #ledgers = new Throttle(() => this.#sendLedger());
  readonly #pulse = new Throttle(() => this.#sendBeat());

  /** Unless it `keeps` a ledger on the relay, it only listens and beats. `dial` gives nothing while there is no relay. */
  constructor(
    secret: string,
    readonly device: string,
    readonly dial: () => Dial | undefined,
    readonly listener: Listener,
    readonly keeps = true,
  ) {
    this.#seal = new Seal(secret);
  }

  /** The devices that are connected now, besides this tab. */
  get present(): string[] {
    return this.#company.present;
  }

  /** Whether the relay has carried the ledger as it stands. */
  get delivered(): boolean {
    return this.#relayHas === this.#has;
  }

  /** Takes in what this device has done. */
  add(ledger: Ledger): void {
    if (!this.#merge(ledger)) return;
    this.#send();
    this.#planResend();
  }

  cheer(cheer: Cheer): void {
    if (!this.#open) return;
    this.#cheer = cheer;
    this.#pulse.ask();
  }

  /** Connects afresh, to whichever relay is now named. */
  connect(): void {
    this.#hangUp();
    const dial = this.dial();
    if (!dial) this.status = "no-relay";
    else if (this.status === "online" || this.status === "no-relay") this.status = "connecting";
    if (!dial) return;
    this.#company = new Company(() => this.#changed());
    const { topic } = this.#seal;
    const wire: Wire = dial({
      filter: `${topic}/+`,
      will: { topic: `${topic}/live`, payload: this.#sealed({ gone: this.#company.visit }) },
      onOpen: () => wire === this.#wire && this.#onOpen(),
      onMessage: (payload) => wire === this.#wire && this.#hear(payload),
      onClose: (refused) => wire === this.#wire && this.#onClose(refused),
    });
    this.#wire = wire;
  }

  /** The device has woken, or its network is back. A connection may have died unnoticed. */
  wake(): void {
    this.#resends = this.#redials = 0;
    this.#stop("resend");
    if (this.#open) this.#insist();
    else this.connect();
  }

  close(): void {
    // One copy of a closed party is enough for those who come later.
    if (this.ledger?.closed && !this.#sentClosing && this.keeps) this.#publish(this.device, new Uint8Array(), true);
    this.#hangUp();
  }

  #onOpen(): void {
    this.#open = true;
    this.#unanswered = this.#resends = 0;
    this.#beatOn();
  }

  #beatOn(): void {
    this.#timers.heartbeat = setTimeout(() => this.#beatOn(), HEARTBEAT_MS);
    // The relay may have forgotten, and would not say so.
    this.#relayHas = "";
    this.#insist();
  }

  #onClose(refused: boolean): void {
    this.#hangUp();
    this.status = refused ? "refused" : "unreachable";
    const delay = Math.min(LONGEST_REDIAL_MS, REDIAL_MS * 2 ** this.#redials++);
    this.#timers.redial = setTimeout(() => this.connect(), delay);
    this.listener.onChange();
  }

  #hangUp(): void {
    this.#ledgers.finish();
    this.#pulse.finish();
    this.#publish("live", this.#sealed({ gone: this.#company.visit }));
    const wire = this.#wire;
    [this.#wire, this.#open] = [null, false];
    wire?.close();
    this.#company.close();
    for (const timer of ["heartbeat", "resend", "redial"] as const) this.#stop(timer);
  }

  #hear(payload: Uint8Array): void {
    const { version, ledger, beat, gone } = Object(this.#seal.open(payload)) as Message;
    if (!Number.isInteger(version) || version < PROTOCOL) return;
    if (version > PROTOCOL) this.newer = true;
    else if (ledger) this.#hearLedger(ledger);
    else if (beat && isBeat(beat)) this.#hearBeat(beat);
    else if (typeof gone === "string") this.#company.farewell(gone);
    this.#changed();
  }

  #hearLedger(data: Ledger): void {
    try {
      const has = digest(data);
      if (has !== this.#has && this.#merge(checkLedger(data))) this.#pulse.ask();
      if (has === this.#has) this.#relayHas = has;
    } catch (error) {
      this.newer ||= (error as DerbyError).code === "newer-save";
    }
  }

  #hearBeat(beat: Beat): void {
    const company = this.#company;
    if (beat.visit === company.visit) {
      this.status = "online";
      this.#unanswered = 0;
      this.#beatEchoed = Math.max(this.#beatEchoed, beat.count);
      return;
    }
    const known = company.visits.includes(beat.visit);
    if (!company.hear(beat)) return;
    if (!known && beat.has !== this.#has) this.#ledgers.ask();
    if (!known || !company.hearsUs(beat)) this.#pulse.ask();
    if (beat.cheer && CHEERS.includes(beat.cheer) && company.hearsUs(beat))
      this.listener.onCheer(beat.device, beat.cheer);
  }

  /** Says whether anything was new. */
  #merge(ledger: Ledger): boolean {
    const merged = this.ledger ? merge(this.ledger, ledger) : ledger;
    if (merged === this.ledger) return false;
    [this.ledger, this.#has, this.#resends] = [merged, digest(merged), 0];
    this.#stop("resend");
    return true;
  }

  #changed(): void {
    this.#planResend();
    this.listener.onChange();
  }

  /** Nothing is acknowledged one by one. It is all sent again until the relay and everyone present have it. */
  #planResend(): void {
    const carried = this.#beatEchoed === this.#beats && (this.delivered || !this.keeps);
    if (!this.#open || (carried && this.#company.allHave(this.#has))) {
      this.#stop("resend");
      this.#resends = 0;
      // Only now, since a relay may take a connection and then refuse what is sent.
      if (this.#open) this.#redials = 0;
      return;
    }
    const resend = (): void => {
      this.#stop("resend");
      this.#resends++;
      this.#insist();
    };
    this.#timers.resend ??= setTimeout(resend, Math.min(HEARTBEAT_MS, RESEND_MS * 2 ** this.#resends));
  }

  #insist(): void {
    if (this.#unanswered++ >= MOST_UNANSWERED) {
      this.#onClose(false);
      return;
    }
    this.#send();
    this.#planResend();
  }

  #send(): void {
    this.#ledgers.ask();
    this.#pulse.ask();
  }

  #sendLedger(): void {
    const { ledger } = this;
    if (!ledger || !this.keeps || !this.#open) return;
    this.#sentClosing ||= ledger.closed;
    this.#publish(this.device, this.#sealed({ ledger }), true);
  }

  #sendBeat(): void {
    if (!this.#open) return;
    const { visit, visits } = this.#company;
    const beat = {
      device: this.device,
      visit,
      count: ++this.#beats,
      has: this.#has,
      hears: visits,
      cheer: this.#cheer,
    };
    this.#cheer = undefined;
    this.#publish("live", this.#sealed({ beat }));
  }

  #sealed(message: Omit<Message, "version">): Uint8Array {
    return this.#seal.close({ version: PROTOCOL, ...message });
  }

  #publish(leaf: string, payload: Uint8Array, retain = false): void {
    if (this.#open) this.#wire?.publish(`${this.#seal.topic}/${leaf}`, payload, retain);
  }

  #stop(timer: "heartbeat" | "resend" | "redial"): void {
    clearTimeout(this.#timers[timer]);
    this.#timers[timer] = undefined;
  }
}
