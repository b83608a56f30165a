import { failure } from "../engine/failure.js";
import { isHomeScreenApp } from "./installation.js";

/** Long enough for Safari, which asks the player before it reads the file. */
const KEEP_MS = 60_000;

/** The day on the player's own calendar, as 2025-03-09. */
function localDay(date: number): string {
  const day = new Date(date);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

function download(file: File): "downloaded" {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  return "downloaded";
}

async function share(file: File): Promise<"shared" | "cancelled"> {
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    throw error;
  }
}

/** A text is JSON. A picture is a PNG, or `null` from a canvas that could not make one. */
type Content = string | Blob | null;

async function handOver(give: typeof share | typeof download, subject: string, date: number, content: Content) {
  const [extension, type] = typeof content === "string" ? ["json", "application/json"] : ["png", "image/png"];
  const name = `derby-days-${subject}-${localDay(date)}.${extension}`;
  try {
    if (content === null) throw new Error("the browser made no picture");
    return await give(new File([content], name, { type }));
  } catch (cause) {
    throw failure("not-exported", `${name} could not be saved: ${cause}`, name);
  }
}

/**
 * Hands a file to the player. Call it straight from a tap, since the share sheet opens only then.
 * "downloaded" means that the browser was given the file: no browser tells a page what became of it.
 */
export function saveFile(subject: string, date: number, content: Content) {
  // In an app on the Home Screen of iOS, a link that downloads saves nothing.
  return handOver(isHomeScreenApp() ? share : download, subject, date, content);
}

export const shareFile: typeof saveFile = (subject, date, content) => handOver(share, subject, date, content);

export const canSharePictures = (): boolean =>
  !!navigator.canShare?.({ files: [new File([], "picture.png", { type: "image/png" })] });
