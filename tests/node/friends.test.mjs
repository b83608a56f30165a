// Who looks in at the window of a stall.

import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";

const { friendOn, friendsFrom, VENUE_NAMES } = await importSource(
  "friends",
  "platform/venue-names",
  "screens/parts/friends",
);

const december = (day, hour = 12) => new Date(2026, 11, day, hour);

test("only the places that were ridden send friends, and every place has some", async () => {
  assert.equal(friendOn(december(1), 0, await friendsFrom([])), undefined);
  for (const venue of VENUE_NAMES) {
    const friends = await friendsFrom([venue]);
    assert.ok(friends.length > 1, venue);
    assert.equal(new Set(friends.map(({ land }) => land)).size, 1, venue);
  }
});

test("a friend stays all day, and the days bring each of the 16 in turn", async () => {
  const friends = await friendsFrom(VENUE_NAMES);
  assert.equal(friendOn(december(5, 0), 0, friends), friendOn(december(5, 23), 0, friends));
  const days = friends.map((_, day) => friendOn(december(day + 1), 0, friends));
  assert.equal(new Set(days.map(({ kind }) => kind)).size, 16);
  for (const [day, { land }] of days.slice(1).entries()) assert.notEqual(land, days[day].land);
});

test("a night at the window brings tomorrow's friend, so that staying away misses nobody", async () => {
  const friends = await friendsFrom(VENUE_NAMES);
  assert.equal(friendOn(december(1), 3, friends), friendOn(december(4), 0, friends));
});
