import { h } from "../../ui/dom.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";
import { boardInWords } from "./in-words.js";

export function boardSheet({ words, match }: Uses<"words" | "match">): Sheet {
  const lines = boardInWords(words, match.game.setup, match.game.state);
  return { title: words.game.asText, content: [h("ul", {}, ...lines.map((line) => h("li", {}, line)))] };
}
