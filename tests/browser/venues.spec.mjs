import { venueShown } from "../support/venues.mjs";
import { expect, PEOPLE, test } from "./fixtures.mjs";

const ON_DEMAND = ["countryside", "seaside", "mountains", "castle", "stadium"];
const gameAt = (venue) =>
  `<derby-days speed="instant" venue="${venue}" setup='${JSON.stringify(PEOPLE)}'></derby-days>`;
const moveTo = (table, venue) =>
  table.element.evaluate((element, venue) => element.setAttribute("venue", venue), venue);
const expectVenue = (table, venue) => expect.poll(() => venueShown(table)).toBe(venue);

test("the venue attribute fetches only its place, and moves a game without changing it", async ({ club, host }) => {
  const [table] = await club(gameAt("castle"));
  await expectVenue(table, "castle");
  // The countryside is Steeple Chase's own place, and may come with the motion of any ride.
  const fetched = ON_DEMAND.slice(1).filter((venue) => host.requests.some((path) => path.includes(`/${venue}-`)));
  expect(fetched).toEqual(["castle"]);
  await table.tap("Roll");
  const save = await table.call("save");
  for (const venue of ON_DEMAND) {
    await moveTo(table, venue);
    await expectVenue(table, venue);
  }
  await table.element.evaluate((element) => element.removeAttribute("venue"));
  await expectVenue(table, "showground");
  expect(await table.call("save")).toBe(save);
  await expect(table.alert).toHaveCount(0);
});

test("an unknown venue is named in an alert, which a known one clears", async ({ club }) => {
  const [table] = await club(gameAt("moon"));
  await expect(table.alert).toContainText(/attribute venue.*showground, countryside, .* or stadium, not "moon"/);
  await expectVenue(table, "showground");
  await moveTo(table, "seaside");
  await expectVenue(table, "seaside");
  await expect(table.alert).toHaveCount(0);
});

test("a game whose venue cannot be fetched is ridden at the showground", async ({ club, host, excused }) => {
  excused.push(/net::ERR|Failed to load resource/);
  host.meddle = (path, response) => path.includes("/stadium-") && response.destroy();
  const [table] = await club(gameAt("stadium"));
  await table.tap("Roll");
  await expectVenue(table, "showground");
  expect((await table.state()).turns).toEqual([1, 0]);
});
