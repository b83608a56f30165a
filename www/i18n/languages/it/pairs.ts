import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, points } from "./nouns.js";

const { count, all } = grammar("it");

export default {
  pony: (name, pony) => `Il pony ${pony} di ${name}`,
  choice: (pony) => `pony ${pony}`,
  ask: (name, shown) => `${name}, hai ${face(shown)}. Quale pony muovi?`,
  line: "Quale pony? Toccane uno!",

  option: {
    moves: (pony, from, to) => `Pony ${pony}, dalla casella ${from} alla casella ${to}.`,
    home: (pony, from) => `Pony ${pony}, dalla casella ${from} al traguardo.`,
    jumps: (hurdles) => `Salta ${hurdles.length > 1 ? "gli ostacoli" : "l’ostacolo"} ${all(hurdles.map(String))}.`,
    rail: (hurdle, was, level) => `La barriera ${hurdle} passa da ${was} a ${level}.`,
    free: "Poi sposti una barriera a scelta.",
    loses: (lost) => `Perde ${points(lost)} davanti al prossimo ostacolo.`,
  },

  tell: {
    rides: (name, pony) => `${name} monta il pony ${pony}.`,
    stuck: "Nessuno dei due pony può avanzare: il turno è perso.",
    home: (name, pony) => `Il pony ${pony} di ${name} è al traguardo!`,
  },

  hints: {
    free: (pony) => `Il pony ${pony} salta, così puoi spostare una barriera.`,
    lowers: (pony) => `Il pony ${pony} abbassa una barriera per l’altro tuo pony.`,
    raises: (pony) => `Il pony ${pony} alza una barriera davanti ai pony rivali.`,
    sparesOwn: (pony) => `Il pony ${pony}: l’altro alzerebbe una barriera sulla tua strada.`,
    deniesRival: (pony) => `Il pony ${pony}: l’altro abbasserebbe una barriera per i pony rivali.`,
    higher: (pony) => `Il pony ${pony} supera la barriera più alta.`,
    jumps: (pony) => `Il pony ${pony} supera un ostacolo, l’altro no.`,
    thrifty: (pony) => `Il pony ${pony} spreca meno punti di questo tiro.`,
    farther: (pony, gain) => `Il pony ${pony} va più lontano: ${count(gain, "casella", "caselle")}.`,
    ready: (pony) => `Il pony ${pony} arriva proprio davanti a un ostacolo, pronto a saltare.`,
    subtle: (pony) => `Il pony ${pony} ti prepara meglio ai prossimi tiri.`,
  },

  story: {
    costliest: "Le scelte costate di più",
    tryAgain: "Riprova",
    practice: "Partita di allenamento: non dà coccarde.",
  },

  steps: {
    twoPonies: "Hai due pony, e ogni tiro ne muove uno. Scegli tu quale.",
    helpPartner: "Ogni salto sposta la barriera per l’altro tuo pony. Dopo un 6 è bassa.",
    hinderRival: "La sposta anche per i pony rivali. Dopo un 3 è alta.",
    bothHome: "Vince chi porta prima i suoi due pony al traguardo!",
  },

  rules: [
    "*Questo gioco è tutto nostro, per il tabellone e i quattro pony della scatola. Si gioca in due, con due pony a testa. Vince chi li porta prima entrambi al traguardo.",
    "Un tiro muove un solo pony. Se possono avanzare entrambi e sono su caselle diverse, scegli tu. Non si può passare.",
    "Se può avanzare uno solo, o sono sulla stessa casella, un pony parte subito. Se non può nessuno dei due, il turno è perso.",
    "Un salto con il 2 dà la scelta di una barriera anche quando porta al traguardo il tuo primo pony.",
    "Guarda prima di saltare: la barriera che lasci è quella che troveranno l’altro tuo pony e i pony rivali.",
  ],
} satisfies MoreWords["pairs"];
