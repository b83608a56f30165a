// Names on the disk whose presence calls for code that is otherwise never fetched.

/** Where version 1 kept the game in play, the shelf and the courses. A tab of that release may still write there. */
export const VERSION_1_NAMES = ["courses", "games", "game"] as const;
/** Followed by the id of a game that is shared with other devices. */
export const PARTIES = "parties/";
/** Exists only while an import is being written. */
export const JOURNAL = "importing";
