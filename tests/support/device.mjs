// Devices with no screen: the real match, turns, parties and relay client, over any relay.

import { WebSocket } from "ws";
import { FakeDisk } from "./disk.mjs";
import { Game } from "./games.mjs";
import { importSource } from "./source.mjs";

export const source = await importSource(
  "party",
  ...["library", "ledger", "links", "earnings", "parties", "stable", "files/export"].map((name) => `storage/${name}`),
  ...["match", "tabs", "turns", "staging"].map((name) => `play/${name}`),
  ...["parties", "joining", "channel", "referee", "seal", "mqtt"].map((name) => `play/party/${name}`),
);

/** For `openDevice`. `options` are those of `ws`, such as `origin`. @param {string} address @param {object} [options] */
export function overMqtt(address, options) {
  class Socket extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols, options);
    }
  }
  return (call) => source.dialMqtt(address, call, Socket);
}

/** One tab. Another with the same `disk` is a second tab of that device, or its next visit. */
export function openDevice(dial, { disk = new FakeDisk(), prizeGivingMs = 0, ...surroundings } = {}) {
  const library = new source.Library(disk);
  const match = new source.Match(library.games, [new source.Tabs(library.games)], source.stager(library.children));
  const [news, cheers, events, watchers] = [[], [], [], new Set()];
  const tell = () => {
    for (const watcher of [...watchers]) watcher();
  };
  const turns = new source.Turns(match, {
    speed: () => "instant",
    realDie: () => false,
    hidden: () => false,
    doubleTapMs: () => 0,
    quiet: async () => {},
    async advice(save) {
      const game = Game.load(save);
      const action = game.advice();
      game.free();
      return action;
    },
    prepare() {},
    announce(name, detail) {
      events.push(name === "derby-finish" ? "finish" : detail.events[0].type);
      tell();
    },
    report(error) {
      throw error;
    },
    ...surroundings,
  });
  match.catchUp();
  const parties = new source.Parties(library, match, turns, {
    dial: () => dial,
    prizeGivingMs: () => prizeGivingMs,
    onChange: tell,
    onNews: (what) => news.push(what),
    onCheer: (_, cheer) => cheers.push(cheer),
  });
  const audience = { showGame() {}, showStep: async () => {}, onChange() {} };
  turns.attend(audience);
  const device = {
    ...{ disk, library, match, turns, parties, audience, news, cheers, events },
    get record() {
      return match.game.copy.record;
    },
    get seats() {
      return match.game.setup.riders.map((_, seat) => match.seat(seat));
    },
    /** Starts a game, offers those seats, and gives the party's secret. */
    host(setup, seats, { occasion, named } = {}) {
      match.start(setup, occasion);
      const { secret } = source.invite(parties, seats, named).place;
      turns.attend(audience);
      return secret;
    },
    /** Opens an invitation, and settles with the ledger once one has been heard. */
    look(secret) {
      return new Promise((resolve) => {
        const onChange = () => {
          if (!channel.ledger) return;
          queueMicrotask(() => channel.close());
          resolve(channel.ledger);
        };
        const channel = new source.Channel(secret, source.newId(), () => dial, { onChange, onCheer() {} }, false);
        channel.connect();
      });
    },
    /** As the button Join. `ledger` is what the invitation showed. */
    async join(secret, { ledger, entrant, seat } = {}) {
      const seated = source.join(parties, secret, ledger ?? (await device.look(secret)), entrant, seat);
      turns.attend(audience);
      return seated;
    },
    /** If it is the turn of a person here, makes the action that `choose` picks from the legal ones. Says whether it was. */
    move(choose = () => match.advice("novice")) {
      turns.catchUp();
      if (!match.unfinished || match.seat() !== "here") return false;
      turns.perform(choose(match.legal()));
      return true;
    },
    /** Settles as soon as `holds` does, which is asked at each change of the game or the party. */
    until(holds) {
      return new Promise((resolve) => {
        const check = () => holds() && watchers.delete(check) && resolve();
        watchers.add(check);
        check();
      });
    },
    /** Rides this device's seats until the game is over. */
    async playOut() {
      while (match.unfinished) {
        await device.until(() => !match.unfinished || match.seat() === "here");
        device.move();
      }
    },
    close() {
      turns.close();
      parties.close();
      match.release();
    },
  };
  return device;
}
