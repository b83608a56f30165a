// Every colour of the board. Light comes from the top left.

export const INK = "#4b3226";
export const OUTLINE = 2.8;
export const SHADOW = "#2c4a1c30";
/** Laid over any colour, on the side away from the light. */
export const SHADE = "#3a1c1024";
export const GLOSS = "#ffffff45";

export const WHITE = "#fffdf6";
export const CREAM = "#fff3d6";
export const RED = "#dc3f35";
/** The red of the scenery, which leaves the true red to the rails. */
export const CORAL = "#f2897a";
export const GOLD = "#ffc93c";
export const BLUE = "#2f74d0";
export const SKY_BLUE = "#8ec5f0";
export const PINK = "#f79ab5";
/** Behind a picture of something that goes wrong. */
export const MISHAP = "#ffe0d8";
export const GREEN = "#2f8f4e";
export const ORANGE = "#f58c2c";
export const WOOD = "#b97c48";
export const DARK_WOOD = "#7d4e2d";
export const STRAW = "#f3cf6b";
export const STONE = "#cfc8bb";
export const SLATE = "#8d9db8";
export const BRICK = "#de8468";
export const WATER = "#6cc5ea";
export const DEEP_WATER = "#4fb0de";
export const LEAF = "#62b556";
export const DARK_LEAF = "#43964b";

export const STAR = "M0-11L3.2-3.9 10.5-3.4 5 1.7 6.5 9 0 5.2-6.5 9-5 1.7-10.5-3.4-3.2-3.9Z";
export const HEART = "M0 9C-16-2-7-14 0-5C7-14 16-2 0 9Z";
