/** A line may break at a space, and before any Japanese letter but the small ones and the marks that cannot begin one. */
const BREAKS = /(?<= )|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?![っゃゅょッャュョァィェォ])/u;

/** Cuts a text into lines, each as long as `fits`. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  for (const piece of text.split(BREAKS)) {
    const longer = lines.at(-1) + piece;
    if (fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
