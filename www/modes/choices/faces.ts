// What a real die showed.

import { type Face, modeFacts } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { button } from "../../ui/dom.js";
import { digitOf } from "../../ui/keys.js";
import { facePicture } from "../../ui/pictures.js";
import type { Choices, Question } from "./choices.js";

export interface FaceChoices extends Choices {
  buttonOf(face: Face): HTMLElement;
  /** Marks the faces of this throw that have been entered so far, and gives the prompt for the next. */
  showEntered(faces: Face[]): string;
}

export function faceChoices({ words, setup, state, name }: Question, onFace: (face: Face) => void): FaceChoices {
  const { ride } = more(words);
  const { die } = modeFacts(setup.mode);
  const buttons = die.map((face) =>
    button("face", { "aria-label": words.faceName(face) }, () => onFace(face), facePicture(face)),
  );
  const several = (setup.dice ?? 1) > 1;
  const prompt = ride.ask[state.phase === "opening" ? "openingFace" : several ? "firstFace" : "face"](name);
  return {
    prompt,
    line: ride.line.face,
    content: buttons,
    focus: buttons[0],
    buttonOf: (face) => buttons[die.indexOf(face)],
    showEntered(faces) {
      for (const [index, each] of buttons.entries()) each.classList.toggle("advised", faces.includes(die[index]));
      return faces.length ? ride.ask.secondFace : prompt;
    },
    onKey(event) {
      // A digit is the place of a face on the die, so 5 serves for the horseshoe.
      const face: Face | undefined = die[(digitOf(event) ?? 0) - 1];
      if (face) onFace(face);
      return !!face;
    },
  };
}
