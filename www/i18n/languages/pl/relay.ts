import type { MoreWords } from "../../words.js";

export default {
  title: "Gramy razem",
  who: "Kto gra na innym urządzeniu?",
  pickOne: "Wybierz co najmniej jednego jeźdźca.",
  names: "Wyślij też imiona jeźdźców",
  invite: "Zaproś",
  scan: "Zeskanuj kod drugim urządzeniem albo wyślij na nie link. Każdy, kto ma link, może dołączyć.",
  onlyHere:
    "Ten link działa tylko na tym komputerze. Dla innego urządzenia uruchom serwer gry z opcją --host albo umieść grę w witrynie.",
  seats: {
    here: "Na tym urządzeniu",
    connected: "Połączono",
    away: "Brak połączenia",
    offered: "Wolne miejsce",
    computer: "Komputer",
  },
  seatIs: (name, state) => `${name}: ${state}`,
  change: "Dotknij jeźdźca, żeby przekazać jego miejsce.",
  whoRides: (name) => `Kto jedzie jako ${name}?`,
  thisDevice: "To urządzenie",
  anotherDevice: "Inne urządzenie",
  close: "Zakończ wspólną grę",
  closeAsk: "Zakończyć dla wszystkich? Link przestanie działać, a każde urządzenie zachowa obecny stan gry.",
  keepOpen: "Graj dalej",

  invitation: "Chodź pojeździć!",
  join: "Dołącz",
  watch: "Oglądaj",
  you: "Ty",
  yourPony: "Czyj kucyk startuje?",
  kept: "Twoja rozpoczęta gra zostanie zachowana.",
  full: "Wszystkie miejsca są zajęte, ale możesz oglądać.",
  isClosed: "To zaproszenie wygasło. Poproś o nowy link.",
  notThere: "Gry jeszcze tu nie ma. Pojawi się, gdy otworzy ją osoba, która cię zaprasza.",

  status: {
    "no-relay": "Ta strona nie ma przekaźnika, więc nie połączy się z innymi urządzeniami.",
    connecting: "Łączenie…",
    unreachable: "Przekaźnik nie odpowiada. Próbujemy ponownie…",
    refused: "Przekaźnik odrzuca tę grę. Próbujemy ponownie…",
    newer: "Inne urządzenie ma nowszą wersję gry. Zaktualizuj ją tutaj.",
  },
  isAway: (name) => `${name} nie ma połączenia. Gra poczeka.`,
  isFree: (name) => `Czekamy, aż ktoś pojedzie jako ${name}.`,
  news: {
    "taken-first": "Ktoś inny zajął to miejsce wcześniej.",
    "handed-over": "Twoje miejsce zostało przekazane. Nadal możesz oglądać.",
    closed: "Wspólna gra się skończyła. Jej zapis zostaje na tym urządzeniu.",
  },

  cheer: "Kibicuj",
  cheers: { heart: "Serduszko", star: "Brawo", laugh: "Ha, ha", wow: "Wow" },

  about: "Dzięki linkowi inni mogą grać na własnym tablecie albo z innego domu. Grę odczyta tylko ten, kto ma link.",
  needsRelay:
    "Do gry na innym urządzeniu ta witryna potrzebuje przekaźnika. Serwer gry ma własny, a właściciel witryny może wskazać inny atrybutem „relay”.",
  goBack: (game, date) => `Wróć do wspólnej gry: ${game}, ${date}`,
} satisfies MoreWords["relay"];
