// Puts the page's alert that the game cannot load into the player's language. A classic script, as modules have just failed.

const shown = document.querySelector<HTMLElement>("derby-days > [data-file]");
const { lang } = document.documentElement;
const sentence = CANNOT_LOAD_IN[lang];

if (shown && sentence) {
  const textContent = sentence.text.replace("{file}", () => shown.dataset.file ?? "");
  Object.assign(shown, { lang, dir: sentence.direction, textContent });
}

export {};
