// Runs in the page, so that one script serves three different drivers.

export async function play() {
  const problems = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) =>
      problems.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`),
    );
  }
  await customElements.whenDefined("derby-days");
  const element = document.querySelector("derby-days");
  await element.ready;
  const root = element.shadowRoot;

  async function find(selector, name) {
    for (let tries = 0; tries < 1000; tries++) {
      const named = (each) => !name || (each.getAttribute("aria-label") ?? each.textContent) === name;
      const found = [...root.querySelectorAll(selector)].findLast(named);
      if (found) return found;
      await new Promise((done) => setTimeout(done, 20));
    }
    throw new Error(`Nothing matches ${selector} ${name ?? ""}`);
  }
  async function tap(...names) {
    for (const name of names) (await find('button:not([aria-disabled="true"])', name)).click();
  }

  await tap("Design a course", "Surprise me");
  await find(".summary:not(:empty)");
  await tap("Share");
  await find(".qr");
  await tap("Close", "Menu");
  element.setAttribute("speed", "fast");
  await element.start({
    mode: "show",
    riders: [{}, { bot: "champion" }],
    course: { finish: 16, hurdles: [2, 7, 10] },
    seed: "engines",
  });
  for (;;) {
    const offered = await find(':is(.roll, .risk)[aria-disabled="false"], .podium');
    if (offered.matches(".podium")) break;
    offered.click();
  }
  await tap("Watch again", "The story of the game");
  await find(".tally");
  const board = root.querySelector(".board");
  const colours = new Set(
    new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer),
  ).size;
  problems.push(...[...root.querySelectorAll("[role=alert]")].map((alert) => alert.textContent));
  return { save: element.save(), state: element.state, problems, colours };
}
