// Where the board looks. A shot is told in spaces, so that it means the same in any layout.

/** Where the dice fall: by the track at `at`, and clear of a ride that ends at `to`. */
export interface Landing {
  at: number;
  to: number;
}

export interface Shot {
  /** `usual` is the whole course too, unless that would make its spaces too small. */
  range: "whole" | "usual" | "close";
  /** The first and last space of what should be seen. */
  from: number;
  to: number;
  dice?: Landing;
  /** Whether to leave room below the pony for the pictures of a choice. */
  choice?: boolean;
  /** What must be seen, where not all of that fits. */
  lead: number | "dice";
}

/** `t` of the way from one shot to another. */
export interface Camera {
  from: Shot;
  to: Shot;
  t: number;
}

export const held = (shot: Shot): Camera => ({ from: shot, to: shot, t: 1 });

/** A look at one place, and at a little of what lies ahead of it. */
export const shotOf = (at: number, range: Shot["range"] = "usual", ahead = 1.5): Shot => ({
  range,
  from: at,
  to: at + ahead,
  lead: at,
});
