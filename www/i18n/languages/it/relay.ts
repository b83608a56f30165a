import type { MoreWords } from "../../words.js";

export default {
  title: "Giochiamo insieme",
  who: "Chi gioca da un altro dispositivo?",
  pickOne: "Scegli almeno un cavaliere.",
  names: "Invia anche i nomi dei cavalieri",
  invite: "Invita",
  scan: "Inquadra il codice con l’altro dispositivo, o inviagli il link. Chiunque abbia il link può partecipare.",
  onlyHere:
    "Questo link funziona solo su questo computer. Per un altro dispositivo, avvia il server del gioco con --host o metti il gioco su un sito.",
  seats: {
    here: "Su questo dispositivo",
    connected: "In linea",
    away: "Assente",
    offered: "Posto libero",
    computer: "Il computer",
  },
  seatIs: (name, state) => `${name}: ${state}`,
  change: "Tocca un cavaliere per cedere il suo posto.",
  whoRides: (name) => `Chi gioca come ${name}?`,
  thisDevice: "Questo dispositivo",
  anotherDevice: "Un altro dispositivo",
  close: "Smetti di giocare insieme",
  closeAsk: "Smettere per tutti? Il link non funzionerà più e ogni dispositivo terrà la partita così com’è.",
  keepOpen: "Continua a giocare",

  invitation: "Vieni a cavalcare!",
  join: "Partecipa",
  watch: "Guarda",
  you: "Tu",
  yourPony: "Quale pony partecipa?",
  kept: "La tua partita in corso viene conservata.",
  full: "I posti sono tutti presi, ma puoi guardare.",
  isClosed: "Questo invito non vale più. Chiedi un nuovo link.",
  notThere: "La partita non c’è ancora. Chiedi a chi ti ha mandato l’invito di aprirla, e comparirà.",

  status: {
    "no-relay": "Questa pagina non ha un relay, quindi non può raggiungere altri dispositivi.",
    connecting: "Connessione…",
    unreachable: "Il relay non risponde. Nuovo tentativo…",
    refused: "Il relay rifiuta questa partita. Nuovo tentativo…",
    newer: "Un altro dispositivo ha una versione più recente del gioco. Aggiorna questo.",
  },
  isAway: (name) => `${name} non c’è. La partita aspetta.`,
  isFree: (name) => `Aspettiamo che qualcuno giochi come ${name}.`,
  news: {
    "taken-first": "Qualcuno ha preso quel posto prima di te.",
    "handed-over": "Il tuo posto è stato ceduto. Puoi ancora guardare.",
    closed: "Non state più giocando insieme. La partita resta su questo dispositivo.",
  },

  cheer: "Fai il tifo",
  cheers: { heart: "Ti voglio bene", star: "Ben fatto", laugh: "Ah ah", wow: "Wow" },

  about:
    "Con un link, altri possono giocare dal proprio tablet o da un’altra casa. Solo chi lo ha può leggere la partita.",
  needsRelay:
    "Per giocare da un altro dispositivo, questo sito ha bisogno di un relay. Il server del gioco ne ha uno, e chi gestisce un sito può indicarne uno con l’attributo «relay».",
  goBack: (game, date) => `Torna alla partita condivisa: ${game}, ${date}`,
} satisfies MoreWords["relay"];
