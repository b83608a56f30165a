import type { MoreWords } from "../../words.js";

export default {
  title: "Jugar juntos",
  who: "¿Quién monta desde otro dispositivo?",
  pickOne: "Elige al menos un jinete.",
  names: "Enviar también los nombres",
  invite: "Invitar",
  scan: "Escanea esto con el otro dispositivo o envíale el enlace. Cualquiera que tenga el enlace puede unirse.",
  onlyHere:
    "Este enlace solo funciona en este ordenador. Para otro dispositivo, inicia el servidor del juego con --host o pon el juego en un sitio web.",
  seats: {
    here: "En este dispositivo",
    connected: "En línea",
    away: "Ausente",
    offered: "Plaza libre",
    computer: "El ordenador",
  },
  seatIs: (name, state) => `${name}: ${state}`,
  change: "Toca un jinete para ceder su plaza.",
  whoRides: (name) => `¿Quién monta como ${name}?`,
  thisDevice: "Este dispositivo",
  anotherDevice: "Otro dispositivo",
  close: "Dejar de jugar juntos",
  closeAsk: "¿Terminar para todos? El enlace dejará de funcionar y cada dispositivo guardará la partida tal como está.",
  keepOpen: "Seguir jugando",

  invitation: "¡Ven a montar!",
  join: "Unirme",
  watch: "Mirar",
  you: "Tú",
  yourPony: "¿Qué poni participa?",
  kept: "Tu partida en marcha se conserva.",
  full: "No quedan plazas, pero puedes mirar.",
  isClosed: "Esta invitación ha terminado. Pide un enlace nuevo.",
  notThere: "La partida aún no está aquí. Pide a quien te invitó que la abra, y aparecerá.",

  status: {
    "no-relay": "Esta página no tiene repetidor, así que no puede llegar a otros dispositivos.",
    connecting: "Conectando…",
    unreachable: "No hay conexión con el repetidor. Reintentando…",
    refused: "El repetidor rechaza esta partida. Reintentando…",
    newer: "Otro dispositivo tiene una versión más reciente del juego. Actualiza este.",
  },
  isAway: (name) => `${name} no está. La partida esperará.`,
  isFree: (name) => `Esperando a que alguien monte como ${name}.`,
  news: {
    "taken-first": "Otra persona ocupó antes esa plaza.",
    "handed-over": "Tu plaza ha pasado a otra persona. Puedes seguir mirando.",
    closed: "El juego compartido ha terminado. La partida se queda en este dispositivo.",
  },

  cheer: "Animar",
  cheers: { heart: "Te quiero", star: "Muy bien", laugh: "Ja, ja", wow: "Guau" },

  about:
    "Con un enlace, otras personas pueden montar desde su tableta o desde otra casa. Solo quien lo tenga puede leer la partida.",
  needsRelay:
    "Para jugar desde otro dispositivo, este sitio necesita un repetidor. El servidor del juego incluye uno, y quien administre un sitio puede indicar otro con el atributo «relay».",
  goBack: (game, date) => `Volver a la partida compartida: ${game}, ${date}`,
} satisfies MoreWords["relay"];
