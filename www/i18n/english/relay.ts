export default {
  title: "Play together",
  who: "Who rides from another device?",
  pickOne: "Pick at least one rider.",
  names: "Send the riders’ names too",
  invite: "Invite",
  scan: "Scan this with the other device, or send it the link. Anyone who has the link can join.",
  onlyHere:
    "This link works only on this computer. For another device, start the game’s server with --host, or put the game on a site.",
  seats: {
    here: "On this device",
    connected: "Connected",
    away: "Away",
    offered: "Free seat",
    computer: "The computer",
  },
  seatIs: (name: string, state: string): string => `${name}: ${state}`,
  change: "Tap a rider to hand their seat over.",
  whoRides: (name: string): string => `Who rides as ${name}?`,
  thisDevice: "This device",
  anotherDevice: "Another device",
  close: "Stop playing together",
  closeAsk: "Stop for everyone? The link stops working, and each device keeps the game as it stands.",
  keepOpen: "Keep playing",

  invitation: "Come and ride!",
  join: "Join",
  watch: "Watch",
  you: "You",
  yourPony: "Whose pony rides?",
  kept: "The game that you have in play is kept.",
  full: "Every seat is taken, but you can watch.",
  isClosed: "This invitation has ended. Ask for a new link.",
  notThere: "The game is not here yet. Ask whoever invited you to open it, and it will appear.",

  status: {
    "no-relay": "This page has no relay, so it cannot reach other devices.",
    connecting: "Connecting…",
    unreachable: "The relay cannot be reached. Trying again…",
    refused: "The relay refuses this game. Trying again…",
    newer: "Another device has a newer version of the game. Update this one.",
  },
  isAway: (name: string): string => `${name} is away. The game will wait.`,
  isFree: (name: string): string => `Waiting for someone to ride as ${name}.`,
  news: {
    "taken-first": "Someone else took that seat first.",
    "handed-over": "Your seat has been handed over. You can still watch.",
    closed: "Playing together has ended. The game stays on this device.",
  },

  cheer: "Cheer",
  cheers: { heart: "Love", star: "Well done", laugh: "Ha ha", wow: "Wow" },

  about:
    "Others can ride from their own tablet or from another house, by a link. Only those who have it can read the game.",
  needsRelay:
    "To play from another device, this site needs a relay. The game’s own server has one, and a site’s owner can name one with the attribute “relay”.",
  goBack: (game: string, date: string): string => `Back to the shared game: ${game}, ${date}`,
};
