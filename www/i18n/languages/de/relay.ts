import type { MoreWords } from "../../words.js";

export default {
  title: "Zusammen spielen",
  who: "Wer reitet an einem anderen Gerät?",
  pickOne: "Wähle mindestens einen Reiter.",
  names: "Namen der Reiter mitschicken",
  invite: "Einladen",
  scan: "Scanne das mit dem anderen Gerät oder schicke ihm den Link. Wer den Link hat, kann mitmachen.",
  onlyHere:
    "Dieser Link geht nur auf diesem Computer. Für ein anderes Gerät starte den Server des Spiels mit --host oder stelle das Spiel auf eine Website.",
  seats: {
    here: "An diesem Gerät",
    connected: "Verbunden",
    away: "Nicht da",
    offered: "Freier Platz",
    computer: "Der Computer",
  },
  seatIs: (name, state) => `${name}: ${state}`,
  change: "Tippe auf einen Reiter, um den Platz weiterzugeben.",
  whoRides: (name) => `Wer reitet als ${name}?`,
  thisDevice: "Dieses Gerät",
  anotherDevice: "Anderes Gerät",
  close: "Nicht mehr zusammen spielen",
  closeAsk: "Für alle beenden? Der Link geht dann nicht mehr, und jedes Gerät behält den Spielstand.",
  keepOpen: "Weiterspielen",

  invitation: "Komm, reite mit!",
  join: "Mitmachen",
  watch: "Zuschauen",
  you: "Du",
  yourPony: "Wessen Pony läuft mit?",
  kept: "Dein laufendes Spiel bleibt erhalten.",
  full: "Alle Plätze sind besetzt, aber du kannst zuschauen.",
  isClosed: "Diese Einladung gilt nicht mehr. Bitte um einen neuen Link.",
  notThere: "Das Spiel ist noch nicht da. Es erscheint, sobald die Person, die dich eingeladen hat, es öffnet.",

  status: {
    "no-relay": "Diese Seite hat keinen Relay-Server und erreicht darum keine anderen Geräte.",
    connecting: "Verbinden …",
    unreachable: "Der Relay-Server ist nicht erreichbar. Neuer Versuch …",
    refused: "Der Relay-Server lehnt dieses Spiel ab. Neuer Versuch …",
    newer: "Ein anderes Gerät hat eine neuere Version des Spiels. Aktualisiere dieses hier.",
  },
  isAway: (name) => `${name} ist gerade nicht da. Das Spiel wartet.`,
  isFree: (name) => `Wir warten, bis jemand als ${name} reitet.`,
  news: {
    "taken-first": "Bei diesem Platz war jemand schneller.",
    "handed-over": "Dein Platz wurde weitergegeben. Du kannst weiter zuschauen.",
    closed: "Ihr spielt nicht mehr zusammen. Das Spiel bleibt auf diesem Gerät.",
  },

  cheer: "Anfeuern",
  cheers: { heart: "Hab dich lieb", star: "Gut gemacht", laugh: "Haha", wow: "Wow" },

  about:
    "Mit einem Link können andere am eigenen Tablet oder von woanders mitreiten. Nur wer ihn hat, kann das Spiel lesen.",
  needsRelay:
    "Zum Spielen an einem anderen Gerät braucht diese Website einen Relay-Server. Der Server des Spiels bringt einen mit. Wer eine Website betreibt, kann im Attribut „relay“ einen angeben.",
  goBack: (game, date) => `Zurück zum gemeinsamen Spiel: ${game}, ${date}`,
} satisfies MoreWords["relay"];
