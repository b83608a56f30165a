// Seeded ways to damage a value or a text. Most keep the JSON whole, so that they reach the checks behind the parser.

const ODD = [
  ...[null, true, false, 0, 1, 2, 5, -1, 0.5, 121, 2 ** 32, 2 ** 53, 1e308, -1e308],
  ...["", " ", "x", "0", "__proto__", "constructor", "toString", "\ud800", "<img src=x>", "x".repeat(300)],
  ...["race", "team", "show", "steeple", "pairs", "castle", "horseshoe", "champion"],
  ...[[], [null], [[]], [0], ["x"], {}, { length: 1 }, { toString: 1 }],
];

export const oneOf = (pick, items) => items[pick(items.length)];

/** Goes down from the top, so that a long list of actions does not draw all the damage. */
function placeIn(pick, holder) {
  const key = oneOf(pick, Object.keys(holder));
  const value = holder[key];
  const hasParts = Object(value) === value && Object.keys(value).length > 0;
  return hasParts && pick(6) ? placeIn(pick, value) : [holder, key];
}

export function damageValue(pick, value) {
  const root = { value: structuredClone(value) };
  for (let times = 1 + pick(2) * pick(3); times > 0 && "value" in root; times--) {
    const [holder, key] = placeIn(pick, root);
    const [other, otherKey] = placeIn(pick, root);
    const old = holder[key];
    const put = (at, part) => Object.assign(holder, { [at]: structuredClone(part) });
    oneOf(pick, [
      () => put(key, oneOf(pick, ODD)),
      () => put(key, oneOf(pick, ODD)),
      () => put(key, other[otherKey]),
      () => put(key, typeof old === "number" ? old + pick(7) - 3 : [old]),
      () => put(Array.isArray(holder) ? holder.length : otherKey, old),
      () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    ])();
  }
  return root.value ?? null;
}

export function damageLetters(pick, text, letters) {
  let damaged = text;
  for (let times = 1 + pick(3); times > 0; times--) {
    const at = pick(damaged.length + 1);
    const put = oneOf(pick, ["", oneOf(pick, letters), oneOf(pick, letters).repeat(pick(40))]);
    damaged = damaged.slice(0, at) + put + damaged.slice(at + oneOf(pick, [0, 1, 1, 1, pick(damaged.length + 1)]));
  }
  return damaged;
}

export const damageJson = (pick, text) =>
  pick(10) ? JSON.stringify(damageValue(pick, JSON.parse(text))) : damageLetters(pick, text, '{}[]",:0-e\\');
