/** Round-ended lines on a grid of 24. */
export const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  play: "M8 5l11 7-11 7zM10 8.5v7l5.5-3.5zM11.5 11v2h1",
  close: "M6 6l12 12M18 6L6 18",
  left: "M14.5 5.5L8 12l6.5 6.5",
  right: "M9.5 5.5L16 12l-6.5 6.5",
  tick: "M5 13l5 5 9-11",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",
  home: "M3.5 12L12 4l8.5 8M6 10.5V20h12v-9.5M12 20v-5",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  speak:
    "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 11q3.5 4 7 0M9 8h.1M15 8h.1",
  grownUps: "M8 3a3 3 0 1 0 .1 0M3 21v-4c0-6 10-6 10 0v4M18.5 10a2 2 0 1 0 .1 0M16.5 21c0-5 5-5 5 0",
  book: "M12 7Q8 4 3 5.5v13Q8 17 12 20q4-3 9-1.5v-13Q16 4 12 7v13",
  bulb: "M9 16c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7zM10 20h4",
  text: "M5 6h14M5 12h14M5 18h8",
  robot: "M5 8h14v11H5zM12 8V4M9.5 13h.1M14.5 13h.1",
};

export type Icon = keyof typeof ICONS;
