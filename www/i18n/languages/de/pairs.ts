import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, points } from "./nouns.js";

const { count, all } = grammar("de");

export default {
  pony: (name, pony) => `Pony ${pony} von ${name}`,
  choice: (pony) => `Pony ${pony}`,
  ask: (name, shown) => `${name}, du hast ${face(shown)}. Welches Pony soll laufen?`,
  line: "Welches Pony? Tipp es an!",

  option: {
    moves: (pony, from, to) => `Pony ${pony}, von Feld ${from} auf Feld ${to}.`,
    home: (pony, from) => `Pony ${pony}, von Feld ${from} ins Ziel.`,
    jumps: (hurdles) =>
      `Es springt über ${hurdles.length > 1 ? "die Hindernisse" : "Hindernis"} ${all(hurdles.map(String))}.`,
    rail: (hurdle, was, level) => `Stange ${hurdle} wandert von Höhe ${was} auf Höhe ${level}.`,
    free: "Danach legst du eine beliebige Stange um.",
    loses: (lost) => `Am nächsten Hindernis verliert es ${points(lost)}.`,
  },

  tell: {
    rides: (name, pony) => `${name} reitet Pony ${pony}.`,
    stuck: "Damit kommt kein Pony weiter. Der Zug verfällt.",
    home: (name, pony) => `Pony ${pony} von ${name} ist im Ziel!`,
  },

  hints: {
    free: (pony) => `Pony ${pony} springt, dann darfst du eine Stange umlegen.`,
    lowers: (pony) => `Pony ${pony} macht eine Stange für dein anderes Pony niedriger.`,
    raises: (pony) => `Pony ${pony} macht eine Stange für das andere Paar höher.`,
    sparesOwn: (pony) => `Pony ${pony}: Das andere würde eine Stange auf deinem Weg höher machen.`,
    deniesRival: (pony) => `Pony ${pony}: Sonst wird eine Stange für das andere Paar niedriger.`,
    higher: (pony) => `Pony ${pony} schafft die höhere Stange.`,
    jumps: (pony) => `Pony ${pony} schafft ein Hindernis, das andere nicht.`,
    thrifty: (pony) => `Pony ${pony} verschenkt weniger von diesem Wurf.`,
    farther: (pony, gain) => `Pony ${pony} kommt weiter: ${count(gain, "Feld", "Felder")}.`,
    ready: (pony) => `Pony ${pony} kommt direkt vor ein Hindernis und ist bereit zum Sprung.`,
    subtle: (pony) => `Mit Pony ${pony} stehst du für die nächsten Würfe besser.`,
  },

  story: {
    costliest: "Die teuersten Entscheidungen",
    tryAgain: "Noch mal versuchen",
    practice: "Ein Übungsspiel: Dafür gibt es keine Schleife.",
  },

  steps: {
    twoPonies: "Du hast zwei Ponys. Bei jedem Wurf läuft eins. Du suchst es aus.",
    helpPartner: "Jeder Sprung legt die Stange für dein anderes Pony um. Nach einer 6 liegt sie tief.",
    hinderRival: "Das gilt auch für das andere Paar. Nach einer 3 liegt sie hoch.",
    bothHome: "Wer zuerst beide Ponys im Ziel hat, gewinnt!",
  },

  rules: [
    "*Dieses Spiel haben wir uns ausgedacht, für das Spielbrett und die vier Ponys aus der Schachtel. Ihr spielt zu zweit, mit je zwei Ponys. Wer zuerst beide im Ziel hat, gewinnt.",
    "Ein Wurf bewegt ein Pony. Könnten deine beiden laufen und stehen sie auf verschiedenen Feldern, wählst du. Passen ist nicht erlaubt.",
    "Kann nur eins laufen oder stehen beide auf demselben Feld, läuft sofort ein Pony los. Kann keins laufen, verfällt der Zug.",
    "Ein Sprung mit einer 2 gibt auch dann die freie Wahl einer Stange, wenn er dein erstes Pony ins Ziel bringt.",
    "Erst schauen, dann springen: Die Stange, die du hinterlässt, wartet auf dein zweites Pony und auf das andere Paar.",
  ],
} satisfies MoreWords["pairs"];
