// Icons that only the screens which load on demand have, on the same grid as icons.ts.

export const PAUSE = "M8 6v12h1V6zM15 6v12h1V6z";
export const PLUS = "M12 5v14M5 12h14";
export const MINUS = "M5 12h14";
export const FILM = "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .1 0";
export const DOWN = "M12 4v11M7 11l5 5 5-5M5 20h14";
export const SHARE = "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2";
export const BIN = "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13";
