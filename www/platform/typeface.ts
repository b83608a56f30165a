// A shadow root cannot declare a font, so ours is added to the document.

const FAMILY = "Derby Days";

let declared = false;

/** The browser fetches the file when some text first needs it. Until then, or if it fails, the device's font shows. */
function declare(url: URL, unicodeRange: string): void {
  function add(source: string | ArrayBuffer): Promise<FontFace> {
    // One bold cut stands for every weight, so that none is thickened further.
    const face = new FontFace(FAMILY, source, { unicodeRange, weight: "1 1000", display: "swap" });
    document.fonts.add(face);
    return face.loaded;
  }
  // A host's `font-src` may refuse the address. The bytes need only what the engine's file needs.
  const addAsBytes = async (): Promise<FontFace> => add(await (await fetch(url)).arrayBuffer());
  add(`url("${url}")`)
    .catch(addAsBytes)
    .catch(() => {});
}

export function declareTypeface(): void {
  if (declared) return;
  declared = true;
  // Each address is spelled out, so that a host's bundler takes the file along.
  declare(new URL(BASIC_FONT, import.meta.url), FONT_RANGES.basic);
  declare(new URL(WESTERN_FONT, import.meta.url), FONT_RANGES.western);
  declare(new URL(CENTRAL_FONT, import.meta.url), FONT_RANGES.central);
}
