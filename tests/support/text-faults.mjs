// Finds text that is cut, spills out of its box, is broken in mid-word, or lies over other text or another control.

/**
 * Runs in the page, so it stands alone. Gives each fault, and how many texts it looked at.
 * @param {string[]} typed names that a player gave, which may end in an ellipsis
 */
export function textFaults(typed) {
  const SLACK = 1.5;
  const root = document.querySelector("derby-days").shadowRoot;
  const faults = new Set();
  /** Nothing moves while it looks, and each element is asked about many times. */
  const once =
    (ask, answers = new Map()) =>
    (element) =>
      answers.get(element) ?? answers.set(element, ask(element)).get(element);
  const lineage = once((element) => (element ? [element, ...lineage(element.parentElement)] : []));
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const boxOf = once((element) => element.getBoundingClientRect());
  const across = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const upOrDown = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  const shared = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("[inert], textarea") &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  function isPainted(element) {
    const { backgroundColor, backgroundImage, borderTopWidth, display } = getComputedStyle(element);
    const shows = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || borderTopWidth !== "0px";
    return shows && display !== "inline" && display !== "contents";
  }

  /** What is left of a box inside the parts that clip or scroll it. */
  const inView = (box, element) =>
    lineage(element).reduce(
      (left, each) => (getComputedStyle(each).overflowX === "visible" ? left : shared(left, boxOf(each))),
      box,
    );

  function rangeIn(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  /** A font's own box is far taller than its letters. */
  function linesOf(node) {
    const half = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.4;
    return rangeIn(node).map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - half, bottom: middle + half };
    });
  }

  function escapeOf(line, element) {
    let [scrolls, boxed] = [false, false];
    for (const each of lineage(element)) {
      const { overflowX, overflowY } = getComputedStyle(each);
      scrolls ||= overflowY === "auto";
      const isOut = across(line, boxOf(each)) || (!scrolls && upOrDown(line, boxOf(each)));
      if (isOut && overflowX !== "visible") return `is cut by ${nameOf(each)}`;
      if (isOut && !boxed && isPainted(each)) return `spills from ${nameOf(each)}`;
      boxed ||= isPainted(each);
    }
  }

  /** Japanese may break anywhere. */
  function brokenWord(node) {
    const words = [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]{2,}/gu)];
    return words.find(
      ({ 0: word, index }) => new Set(rangeIn(node, index, index + word.length).map(({ top }) => top)).size > 1,
    )?.[0];
  }

  const texts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const node = walker.currentNode;
    if (node.data.trim() && isSeen(node.parentElement))
      texts.push({ node, element: node.parentElement, lines: linesOf(node) });
  }
  const controls = [...root.querySelectorAll("button, .pill, input[type=text]")]
    .filter((control) => isSeen(control) && isPainted(control))
    .map((control) => ({ control, box: inView(boxOf(control), control) }));
  for (const text of texts) text.seen = text.lines.map((line) => inView(line, text.element));

  for (const [index, { node, element, lines, seen }] of texts.entries()) {
    const report = (fault) => fault && faults.add(`"${node.data.slice(0, 40)}" in ${nameOf(element)} ${fault}`);
    const meets = (box) => seen.some((line) => hasArea(shared(line, box)));
    if (!typed.includes(node.data)) {
      for (const line of lines) report(escapeOf(line, element));
      const broken = lines.length > 1 && brokenWord(node);
      report(broken && `is broken in "${broken}"`);
    }
    for (const other of texts.slice(index + 1))
      report(other.seen.some(meets) && `overlaps "${other.node.data.slice(0, 40)}"`);
    for (const { control, box } of controls)
      report(!control.contains(element) && meets(box) && `overlaps ${nameOf(control)}`);
  }
  return { faults: [...faults], count: texts.length };
}
