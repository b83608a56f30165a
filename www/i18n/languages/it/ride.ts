import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, faults, points } from "./nouns.js";

const { count, all, any } = grammar("it");

export default {
  controls: {
    hint: "Consiglio",
    lastGame: "Torna all’ultima partita",
    hoofprint: (count) => `Conta ${count}`,
    over: "Salta",
    railNow: (hurdle, level) => `Ostacolo ${hurdle}, ora ad altezza ${level}`,
  },

  ask: {
    rail: (name) => `${name}, tocca un ostacolo e poi un’altezza.`,
    risk: (name, clears) => `${name}, aspetti o ci provi? Ti serve ${any(clears.map(face))}.`,
    face: (name) => `${name}, tira il tuo dado e tocca quello che esce.`,
    openingFace: (name) =>
      `${name}, tira il tuo dado e tocca quello che esce. Comincia chi trova prima il ferro di cavallo.`,
    firstFace: (name) => `${name}, tira i tuoi dadi e tocca quello che esce sul primo.`,
    secondFace: "Ora l’altro dado.",
  },

  line: {
    trot: "Al trotto!",
    jump: "Oplà!",
    short: (missing) => (missing > 1 ? `Mancano ${missing} impronte!` : "Manca un’impronta!"),
    comfort: "Non fa niente. Bravo pony!",
    magic: "Il ferro di cavallo magico!",
    lost: "Non ci sono più ostacoli.",
    stuck: "Troppo alto per questo tiro!",
    under: "Cosa c’è sotto il dado?",
    rail: "Alza o abbassa una barriera!",
    moved: "La barriera si muove!",
    risk: "Aspetti o ci provi?",
    wait: "Alla prossima!",
    clear: "Che bel salto!",
    knock: "Ops! La barriera è caduta.",
    late: "La sabbia è finita!",
    jumpOff: "Parità! Si riparte.",
    noRoom: "Non c’è posto per atterrare!",
    home: (name) => `${name} è al traguardo!`,
    count: "Tocca l’impronta!",
    swipe: "Ora salta!",
    face: "Tocca quello che è uscito.",
  },

  tell: {
    goes: (name, shown) => `${name} ci prova e ottiene ${face(shown)}.`,
    moves: (space) => `Avanti fino alla casella ${space}.`,
    jumps: (hurdles, space) =>
      `Salta ${hurdles.length > 1 ? "gli ostacoli" : "l’ostacolo"} ${all(hurdles.map(String))} e arriva alla casella ${space}!`,
    blocked: (hurdle, needs, has) =>
      `L’ostacolo ${hurdle} costa ${points(needs)}, e ne ${has > 1 ? `restano solo ${has}` : "resta solo uno"}.`,
    lostTurn: "Non ci sono più ostacoli da saltare: il turno è perso.",
    score: (scored, total) => `La squadra fa ${points(scored)} e arriva a ${total}.`,
    reset: (rails, level) => `${rails > 1 ? "Le barriere vanno" : "La barriera va"} ad altezza ${level}.`,
    freeChoice: "Sotto c’è il ferro di cavallo: una barriera a scelta!",
    setRail: (name, hurdle, level) => `${name} mette l’ostacolo ${hurdle} ad altezza ${level}.`,
    wait: (name) => `${name} aspetta.`,
    cleared: "Che bel salto!",
    knockdown: (given) => `La barriera cade: ${faults(given)}.`,
    late: (given) => `Oltre il tempo massimo: ${faults(given)}.`,
    jumpOff: (names) => `${all(names)} sono alla pari: si va al barrage!`,
    refuse: (obstacle, space) => `Lì c’è ${obstacle}! Il cavallo rifiuta e resta sulla casella ${space}.`,
    home: (name) => `${name} è al traguardo!`,
  },

  firstTime: {
    blocked: "Un salto costa il numero della barriera più uno. Con meno, il pony si ferma.",
    reset: "Dopo un salto, la barriera va al numero che sta sotto il dado.",
    leap: "Con il ferro di cavallo voli sopra il prossimo ostacolo, anche se è altissimo.",
    refuse: "Un cavallo può saltare un ostacolo, ma mai finirci sopra.",
  },

  hints: {
    lower: (level) => `Abbassa questa barriera a ${level}. Per te sarà più facile.`,
    raise: (level) => `Alza questa barriera a ${level}. Per gli altri sarà più difficile.`,
    score: (level) => `Alza questa barriera a ${level}. Un salto più alto vale più punti.`,
    subtle: (level) => `Metti questa barriera a ${level}. Aiuta un po’ nei prossimi tiri.`,
    keep: (level) => `Lascia questa barriera a ${level}. Cambiare non ti aiuterebbe.`,
    go: (faces) => `Provaci! Passi con ${faces} facce su 6, e aspettare fa perdere tempo.`,
    wait: (faces) =>
      `Aspetta. La barriera cadrebbe ${count(6 - faces, "volta", "volte")} su 6, e puoi riprovare al prossimo turno.`,
  },
} satisfies MoreWords["ride"];
