// What the page and its service worker say to each other. They may be of different releases, so only add to this.

import type { Installation } from "../../platform/installation.js";

/**
 * - `update`: a waiting worker takes over.
 * - `check`: the worker looks in its cache, and sends a report to the port that came with the message.
 * - `refill`: the same, after fetching what is missing.
 */
export type Question = "update" | "check" | "refill";

/** Sent to each page by a worker that has brought a new page for the same release. */
export const NEW_PAGE = "new-page";

export type Report = Pick<Installation, "offline" | "trouble">;

/** Carries the `Trouble` of a worker that could not install, which is gone before any page can ask it. */
export const troubleChannel = (scope: string): BroadcastChannel => new BroadcastChannel(`derby-days ${scope}`);

/** Whether the host says that it has no such file. Other errors pass, as a dropped network does. */
export const isMissing = ({ status }: Response): boolean => status === 404 || status === 410;
