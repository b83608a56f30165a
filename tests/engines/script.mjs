// The steps, which run in the page so that one script serves three different drivers.

const element = document.querySelector("derby-days");
const problems = [];

/** Runs a step once the game is ready, and says what went wrong meanwhile. */
export async function run(step, argument) {
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) =>
      problems.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`),
    );
  }
  await customElements.whenDefined("derby-days");
  element.setAttribute("speed", "fast");
  await element.ready;
  const result = await STEPS[step](argument);
  return { result, problems: [...problems, ...all("[role=alert]").map((alert) => alert.textContent)] };
}

const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];

async function until(what, look) {
  for (const end = performance.now() + 30_000; performance.now() < end; ) {
    const found = look();
    if (found) return found;
    await new Promise((done) => setTimeout(done, 20));
  }
  throw new Error(`There is no ${what}. The page says: ${element.shadowRoot.textContent.slice(-500)}`);
}

const find = (selector) => until(selector, () => all(selector).at(-1));
const read = (pattern) => until(pattern, () => pattern.exec(element.shadowRoot.textContent)?.[0]);

async function tap(...names) {
  for (const name of names) {
    const named = (button) => (button.getAttribute("aria-label") ?? button.textContent) === name;
    (await until(name, () => all('button:not([aria-disabled="true"])').findLast(named))).click();
  }
}

const SETUP = {
  mode: "show",
  riders: [{}, { bot: "champion" }],
  first: 0,
  course: { finish: 16, hurdles: [2, 7, 10] },
  seed: "engines",
};

const STEPS = {
  async start() {
    await element.start(SETUP);
    await element.act({ type: "roll" });
    return element.save();
  },

  async finish() {
    for (;;) {
      const offered = await find(':is(.roll, .risk)[aria-disabled="false"], .podium');
      if (offered.matches(".podium")) break;
      offered.click();
      await new Promise((done) => setTimeout(done));
    }
    const ending = { save: element.save(), state: element.state };
    await tap("Watch again", "The story of the game");
    await find(".tally");
    const [board] = all(".board");
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    await tap("Close", "Back", "Menu");
    return { ...ending, colours: new Set(new Uint32Array(data.buffer)).size };
  },

  /** Returns the link to the course. */
  async design() {
    await tap("Design a course", "Surprise me", "For grown-ups");
    await find(".summary:not(:empty)");
    await tap("Keep", "Share");
    await find(".qr");
    const { value } = await until("link", () => all("input").find((input) => input.value.includes("#")));
    await tap("Close", "Menu");
    return value;
  },

  /** The file is taken from the link that would download it, since no driver reaches every engine's downloads. */
  async exportAll() {
    const files = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      const address = createObjectURL(file);
      files.set(address, file);
      return address;
    };
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = this;
    };
    await tap("Grown-ups", "Export everything");
    await until("download", () => link);
    return { name: link.download, text: await files.get(link.href).text() };
  },

  async importAll({ name, text }) {
    HTMLInputElement.prototype.click = function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], name));
      this.files = chosen.files;
      this.dispatchEvent(new Event("change"));
    };
    await tap("Grown-ups", "Import a file");
    return read(/Added \w+ games? and \w+ courses?/);
  },

  async rideInvitation() {
    await tap("Ride it");
    await find(".roll");
    return JSON.parse(element.save()).setup.course;
  },

  // The sign is always in the page, and hidden until it is true.
  readyOffline: () => until("sign that it is ready offline", () => all(".ready:not([hidden])").length),

  clearCaches: async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))),
};
