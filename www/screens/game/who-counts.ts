import type { FullSetup, Rider } from "../../engine/rules.js";
import type { Settings } from "../../storage/settings.js";

/** `who` is a seat, or where people share a pony, one of them. */
export function countsAlong({ countAlong, seating }: Settings, setup: FullSetup, who: number): boolean {
  const rider: Rider | undefined = (setup.team?.people ? seating : setup).riders[who];
  return !!rider && (!rider.bot || !!setup.team?.people) && countAlong.includes(rider.pony ?? who);
}
