import type { Uses } from "../services.js";

/** `later` is there once it has been fetched. */
export type LaterNeeds = Uses<"fetchLater" | "needLater"> & { readonly later: typeof import("./later.js") | undefined };
