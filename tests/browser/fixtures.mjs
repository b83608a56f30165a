// Every test gets its own host, with the built site in a folder under a strict policy, and fails on any error in
// the console or any request to another host.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { dist } from "../../scripts/lib/project.mjs";
import { POLICY, startHost } from "../support/host.mjs";

export { expect };
export const PREFIX = "derby-days:%2Fgames%2Fderby%2F:";
export const sample = (name) => readFileSync(new URL(`../samples/v1/${name}`, import.meta.url), "utf8");

export const DOUBLE_TAP_MS = 370;
const lastPresses = new WeakMap();

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const store = (page, name, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [PREFIX + name, text]);
export const storedJson = async (page, name) => JSON.parse((await stored(page))[PREFIX + name]);

/** Fills the origin's storage, as another app might, until only `room` characters are left. */
export function fillStorage(page, room) {
  return page.evaluate((room) => {
    let size = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(size + step));
        size += step;
      } catch {}
    }
    localStorage.setItem("filler", "x".repeat(size - room));
  }, room);
}

/** One `<derby-days>`, as a player and a script see it. */
export class Table {
  constructor(page, element = page.locator("derby-days")) {
    this.page = page;
    this.element = element;
    this.alert = element.getByRole("alert");
  }

  async open(address, speed = "instant") {
    await this.page.goto(address);
    await this.ready(speed);
    return this;
  }

  async reload(speed) {
    await this.page.reload();
    await this.ready(speed);
  }

  ready(speed = "instant") {
    return this.element.evaluate(async (element, speed) => {
      await customElements.whenDefined("derby-days");
      if (speed) element.setAttribute("speed", speed);
      await element.ready;
    }, speed);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true }).last();
  }

  async tap(...names) {
    for (const name of names) {
      await this.press(this.button(name));
      // It loads on demand, and has a Play of its own.
      if (name === "Riders") await this.element.getByRole("dialog").waitFor();
    }
  }

  /** Clicks as a person does who means each click: never so soon after the last, and so near, as to be a double tap. */
  async press(control) {
    const spot = await control.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const last = lastPresses.get(this.page);
    // A control may still be settling into its place, so "near" is taken widely.
    if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 160)
      await pause(Math.max(0, last.time + DOUBLE_TAP_MS - Date.now()));
    await control.click();
    lastPresses.set(this.page, { ...spot, time: Date.now() });
  }

  /** The file that this button downloads. */
  async exported(button = "Export everything") {
    const download = this.page.waitForEvent("download");
    await this.tap(button);
    return readFileSync(await (await download).path(), "utf8");
  }

  async importFile(content, name = "game.json") {
    // A file on the disk, since sending many megabytes through the driver can take longer than it waits.
    const path = base.info().outputPath(name);
    writeFileSync(path, content);
    const chooser = this.page.waitForEvent("filechooser");
    await this.tap("Import a file");
    await (await chooser).setFiles(path);
  }

  call(method, argument) {
    return this.element.evaluate((element, [method, argument]) => element[method](argument), [method, argument]);
  }

  /** Starts an action, and does not wait for it to be shown. */
  begin(action) {
    return this.element.evaluate((element, action) => void element.act(action), action);
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  async record() {
    return JSON.parse(await this.call("save"));
  }

  pixels() {
    return this.element.locator(".frame > .board").evaluate((canvas) => canvas.toDataURL());
  }

  /** The share of the board's pixels that plainly differ from an earlier `pixels()`. */
  difference(earlier) {
    return this.element.locator(".frame > .board").evaluate(async (canvas, earlier) => {
      const bytes = Uint8Array.from(atob(earlier.split(",")[1]), (letter) => letter.charCodeAt(0));
      const [before, now] = [await createImageBitmap(new Blob([bytes])), canvas].map((source) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(source, 0, 0);
        return copy.getImageData(0, 0, canvas.width, canvas.height).data;
      });
      return now.filter((value, index) => Math.abs(value - before[index]) > 40).length / now.length;
    }, earlier);
  }

  /** Every button is whole in the box, under no other, and large enough for a child. */
  async expectAllInView() {
    const faults = await this.element.evaluate((element) => {
      const box = element.getBoundingClientRect();
      const buttons = [...element.shadowRoot.querySelectorAll("button")].filter((button) =>
        button.checkVisibility({ visibilityProperty: true }),
      );
      return buttons.flatMap((button) => {
        const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
        const inside = left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
        const onTop = button.contains(element.shadowRoot.elementFromPoint(left + width / 2, top + height / 2));
        return inside && onTop && Math.min(width, height) > 43.9 ? [] : [button.ariaLabel ?? button.textContent];
      });
    });
    expect(faults).toEqual([]);
  }

  /** Presses whatever the game offers until the results show. */
  async playOut(press = (control) => this.press(control)) {
    const offered = this.element.locator(':is(.roll, .level, .risk, .prospect, .face)[aria-disabled="false"]');
    const results = this.element.locator(".podium");
    for (let turn = 0; ; turn++) {
      // Polled from within, since Playwright's own polling soon slows to twice a second.
      const count = await this.element.evaluate(async ({ shadowRoot: root }) => {
        for (;;) {
          const { length } = root.querySelectorAll(
            ':is(.roll, .level, .risk, .prospect, .face)[aria-disabled="false"]',
          );
          if (length || root.querySelector(".podium")) return length;
          await new Promise((done) => setTimeout(done, 15));
        }
      });
      if (!count) return expect(results).toBeVisible();
      await press(offered.nth(turn % count));
    }
  }
}

export const script = (folder) => `<script type="module" src="${folder}derby-days.js"></script>`;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    host.headers = { "content-security-policy": POLICY };
    await use(host);
    host.close();
  },
  site: ({ host }, use) => use(host.publish("/games/derby/", dist)),
  table: async ({ page, site }, use) => use(await new Table(page).open(site)),
  /** Opens a club's page with this body, and gives a Table for each element in it. */
  club: ({ page, host, site }, use) =>
    use(async (body, folder = site) => {
      host.headers = {};
      host.files.set(
        "/club/index.html",
        `<!doctype html><html lang="en"><title>Club</title>${script(folder)}<body>${body}`,
      );
      await page.goto(`${host.origin}/club/`);
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll("derby-days")].map((element) => element.ready)),
      );
      return (await page.locator("derby-days").all()).map((element) => new Table(page, element));
    }),
  /** A test that expects errors in the console adds a pattern for them. */
  excused: [
    async ({ context }, use) => {
      const [problems, excused] = [[], []];
      context.on("weberror", (failure) => problems.push(failure.error().stack));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on(
        "request",
        (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || problems.push(request.url()),
      );
      await use(excused);
      expect(problems.filter((problem) => !excused.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

export const PEOPLE = { riders: [{}, {}], first: 0, seed: "people" };
export const SHORT = { finish: 14, hurdles: [2, 7] };

/** Counts frames, timers and audio from the page's start. */
export function watchActivity(page) {
  return page.addInitScript(() => {
    const activity = { calls: 0, audio: [], notes: 0 };
    window.activity = activity;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (callback, ...rest) =>
        real(
          (...args) => {
            activity.calls++;
            callback(...args);
          },
          ...rest,
        );
    }
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        activity.audio.push(this);
      }
    };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      activity.notes++;
      start.call(this, when);
    };
  });
}

export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
