import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, faults, points } from "./nouns.js";

const { count, all, any } = grammar("de");

export default {
  controls: {
    hint: "Tipp",
    lastGame: "Zurück zum letzten Spiel",
    hoofprint: (count) => `Zähle ${count}`,
    over: "Springen",
    railNow: (hurdle, level) => `Hindernis ${hurdle}, jetzt auf Höhe ${level}`,
  },

  ask: {
    rail: (name) => `${name}, tippe auf ein Hindernis und dann auf eine Höhe.`,
    risk: (name, clears) => `${name}, warten oder wagen? Du brauchst ${any(clears.map(face))}.`,
    face: (name) => `${name}, wirf deinen Würfel und tippe an, was er zeigt.`,
    openingFace: (name) =>
      `${name}, wirf deinen Würfel und tippe an, was er zeigt. Wer zuerst das Hufeisen hat, fängt an.`,
    firstFace: (name) => `${name}, wirf deine Würfel und tippe an, was der erste zeigt.`,
    secondFace: "Und jetzt der andere Würfel.",
  },

  line: {
    trot: "Los geht’s!",
    jump: "Und hopp!",
    short: (missing) => `${count(missing, "Hufspur fehlt", "Hufspuren fehlen")}!`,
    comfort: "Macht nichts. Braves Pony!",
    magic: "Das Zauberhufeisen!",
    lost: "Kein Hindernis mehr da.",
    stuck: "Zu hoch für diesen Wurf!",
    under: "Was ist unter dem Würfel?",
    rail: "Leg eine Stange höher oder tiefer!",
    moved: "Die Stange wandert!",
    risk: "Warten oder wagen?",
    wait: "Nächstes Mal!",
    clear: "Geschafft!",
    knock: "Hoppla! Die Stange fällt.",
    late: "Die Sanduhr ist leer!",
    jumpOff: "Gleichstand! Auf ins Stechen.",
    noRoom: "Kein Platz zum Landen!",
    home: (name) => `${name} ist im Ziel!`,
    count: "Tipp auf die Hufspur!",
    swipe: "Jetzt spring!",
    face: "Tipp an, was du gewürfelt hast.",
  },

  tell: {
    goes: (name, shown) => `${name} wagt es und würfelt ${face(shown)}.`,
    moves: (space) => `Weiter auf Feld ${space}.`,
    jumps: (hurdles, space) =>
      `Über ${hurdles.length > 1 ? "die Hindernisse" : "Hindernis"} ${all(hurdles.map(String))} auf Feld ${space}!`,
    blocked: (hurdle, needs, has) =>
      `Hindernis ${hurdle} kostet ${points(needs)}, aber es ${has > 1 ? `sind nur ${has}` : "ist nur einer"} übrig.`,
    lostTurn: "Es kommt kein Hindernis mehr. Der Zug verfällt.",
    score: (scored, total) => `Das Team holt ${points(scored)} und hat jetzt ${total}.`,
    reset: (rails, level) => `${rails > 1 ? "Die Stangen wandern" : "Die Stange wandert"} auf Höhe ${level}.`,
    freeChoice: "Unten liegt das Hufeisen: freie Wahl!",
    setRail: (name, hurdle, level) => `${name} legt die Stange von Hindernis ${hurdle} auf Höhe ${level}.`,
    wait: (name) => `${name} wartet.`,
    cleared: "Geschafft!",
    knockdown: (given) => `Die Stange fällt: ${faults(given)}.`,
    late: (given) => `Die erlaubte Zeit ist um: ${faults(given)}.`,
    jumpOff: (names) => `${all(names)} liegen gleichauf und reiten ein Stechen!`,
    refuse: (obstacle, space) => `Da ist ${obstacle}! Das Pferd verweigert und bleibt auf Feld ${space}.`,
    home: (name) => `${name} ist im Ziel!`,
  },

  firstTime: {
    blocked: "Ein Sprung kostet die Zahl an der Stange plus eins. Sonst muss das Pony anhalten.",
    reset: "Nach dem Sprung wandert die Stange zu der Zahl unter dem Würfel.",
    leap: "Mit dem Hufeisen fliegst du über das nächste Hindernis, egal wie hoch es ist.",
    refuse: "Ein Pferd darf über ein Hindernis springen, aber nie darauf landen.",
  },

  hints: {
    lower: (level) => `Leg diese Stange runter auf ${level}. Dann hast du es leichter.`,
    raise: (level) => `Leg diese Stange hoch auf ${level}. Dann haben es die anderen schwerer.`,
    score: (level) => `Leg diese Stange hoch auf ${level}. Ein höherer Sprung bringt mehr Punkte.`,
    subtle: (level) => `Leg diese Stange auf ${level}. Das hilft ein bisschen bei den nächsten Würfen.`,
    keep: (level) => `Lass diese Stange auf ${level}. Umlegen hilft dir nicht.`,
    go: (faces) => `Wag es! Mit ${faces} von 6 Würfelseiten kommst du drüber, und Warten kostet Zeit.`,
    wait: (faces) => `Warte lieber. Bei ${6 - faces} von 6 Würfelseiten fällt die Stange. Versuch es im nächsten Zug.`,
  },
} satisfies MoreWords["ride"];
