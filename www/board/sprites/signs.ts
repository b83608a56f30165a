// What marks the ponies between moves, and the confetti.

import { drawDieFace } from "../art/die.js";
import { drawConfetti, drawPointer, drawToken } from "../art/effects.js";
import { INK, WHITE } from "../art/palette.js";
import { type Pen, polygon } from "../art/pen.js";
import { grown } from "../layout/props.js";
import { spaceCore, spotAt } from "../layout/track.js";
import { between, distance, ORIGIN, standing, union } from "../maths.js";
import { ABOVE, FLAT, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import { type Frame, overhead, thoughtSprite } from "./thoughts.js";

const LIGHT = "#fff2a8";

/** The space of the pony in play is lit. One that has stepped aside leaves its token on its space, at the end of a trail. */
function spaceMarks({ view: { track, table }, scene, stances }: Frame): Sprite[] {
  const lit = scene.handover ? [scene.handover.to, scene.handover.mate] : [scene.pony, scene.mate];
  return scene.ponies.flatMap(({ at, lift }, pony) => {
    const look = table.looks[pony];
    const { colour } = look.tack;
    const space = Math.round(at);
    const spot = spotAt(track, space);
    if (lit.includes(pony)) {
      const light = simple(`lit ${pony} ${space}`, standing(spot, 80, 70, 70), (pen) => {
        const core = polygon(spaceCore(track, space));
        pen.line(core, WHITE, 48);
        pen.line(core, colour, 41);
        pen.line(core, LIGHT, 29);
        pen.fill(core, LIGHT);
      });
      return lift || scene.past ? [] : [sprite(light, ORIGIN, FLAT + 0.5)];
    }
    const { x, y } = stances[pony];
    const away = distance(spot, { x, y });
    if (away < 60 || !space || pony === scene.pony) return [];
    const token = between(spot, { x, y }, 46 / away);
    const lead = simple(
      `lead ${pony} ${x} ${y} ${space}`,
      union(standing(token, 20, 20, 20), standing({ x, y }, 64, 22, 22)),
      (pen) => {
        pen.context.setLineDash([0, 15]);
        pen.line([token, { x, y }], colour, 8);
        pen.context.setLineDash([]);
        pen.spot(x, y, 56, 14, `${colour}70`);
        pen.at(token, () => drawToken(pen, look, 14));
      },
    );
    return [sprite(lead, ORIGIN, FLAT + 0.7)];
  });
}

export function signSprites(frame: Frame): Sprite[] {
  const { view, scene, stances, around } = frame;
  const { confetti, wish, pony: inPlay } = scene;
  const { looks } = view.table;
  const sprites: Sprite[] = [];
  if (confetti !== undefined) {
    const field = fieldInWorld(view, around);
    sprites.push(
      sprite({ box: grown(field, 900), draw: (pen) => drawConfetti(pen, field, confetti) }, ORIGIN, ABOVE + 2),
    );
  }
  sprites.push(...spaceMarks(frame));
  if (!stances[inPlay] || scene.prospects || !(scene.waiting || scene.gate)) return sprites;
  if (wish?.throws.length) {
    const { throws, hurdle } = wish;
    const faces = throws.flat().map((face) => (pen: Pen) => pen.at(ORIGIN, () => drawDieFace(pen, face), 0.7));
    // Of two dice it has the least throw that will do.
    if (throws[0].length > 1) faces.push((pen) => pen.line("M-11 0H11M0-11V11", INK, 6));
    sprites.push(thoughtSprite(frame, `${throws} ${hurdle === undefined}`, faces, hurdle !== undefined));
  } else if (scene.waiting) {
    const over = overhead(frame);
    const pointer = lasting(`pointer ${inPlay}`, reach(22, 50, 4), (pen) => drawPointer(pen, looks[inPlay]));
    sprites.push(sprite(pointer, over, ABOVE, over.size));
  }
  return sprites;
}
