import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { count, face, faults, points } from "./nouns.js";

const { all, any } = grammar("pl");

export default {
  controls: {
    hint: "Podpowiedź",
    lastGame: "Wróć do poprzedniej gry",
    hoofprint: (count) => `Policz: ${count}`,
    over: "Skocz",
    railNow: (hurdle, level) => `Przeszkoda ${hurdle}, teraz na poziomie ${level}`,
  },

  ask: {
    rail: (name) => `${name}, wybierz przeszkodę, a potem poziom.`,
    risk: (name, clears) => `${name}, czekasz czy skaczesz? Musisz wyrzucić ${any(clears.map(face))}.`,
    face: (name) => `${name}, rzuć swoją kostką i pokaż, co wypadło.`,
    openingFace: (name) => `${name}, rzuć swoją kostką i pokaż, co wypadło. Zaczyna ten, kto pierwszy wyrzuci podkowę.`,
    firstFace: (name) => `${name}, rzuć kostkami i pokaż, co wypadło na pierwszej.`,
    secondFace: "A teraz druga kostka.",
  },

  line: {
    trot: "Wio, koniku!",
    jump: "I hop!",
    short: (missing) => (missing > 1 ? `Brakuje ${missing} kopytek!` : "Brakuje jednego kopytka!"),
    comfort: "Nic nie szkodzi. Dobry kucyk!",
    magic: "Czarodziejska podkowa!",
    lost: "Nie ma już przeszkód.",
    stuck: "Za wysoko na ten rzut!",
    under: "Co jest pod kostką?",
    rail: "Podnieś albo obniż drąg!",
    moved: "Drąg się przesuwa!",
    risk: "Czekasz czy skaczesz?",
    wait: "Następnym razem!",
    clear: "Czysto!",
    knock: "Ojej! Drąg spadł.",
    late: "Piasek się przesypał!",
    jumpOff: "Remis! Jedziemy jeszcze raz.",
    noRoom: "Nie ma gdzie wylądować!",
    home: (name) => `${name} jest na mecie!`,
    count: "Dotknij kopytka!",
    swipe: "Teraz skacz!",
    face: "Pokaż, co wypadło.",
  },

  tell: {
    goes: (name, shown) => `${name} skacze i wyrzuca ${face(shown)}.`,
    moves: (space) => `Jedzie na pole ${space}.`,
    jumps: (hurdles, space) =>
      `Hop przez ${hurdles.length > 1 ? "przeszkody" : "przeszkodę"} ${all(hurdles.map(String))}, na pole ${space}!`,
    blocked: (hurdle, needs, has) => `Przeszkoda ${hurdle} kosztuje ${points(needs)}, a kucyk ma tylko ${has}.`,
    lostTurn: "Nie ma już przeszkód, więc kolejka przepada.",
    score: (scored, total) => `Drużyna zdobywa ${points(scored)} i ma już ${total}.`,
    reset: (rails, level) => `${rails > 1 ? "Drągi przesuwają się" : "Drąg przesuwa się"} na poziom ${level}.`,
    freeChoice: "Pod spodem jest podkowa: można wybrać drąg!",
    setRail: (name, hurdle, level) => `${name} ustawia przeszkodę ${hurdle} na poziom ${level}.`,
    wait: (name) => `${name} czeka.`,
    cleared: "Czysto!",
    knockdown: (given) => `Zrzutka: ${faults(given)}.`,
    late: (given) => `Norma czasu przekroczona: ${faults(given)}.`,
    jumpOff: (names) => `${all(names)} remisują. Czas na rozgrywkę!`,
    refuse: (obstacle, space) => `Tam jest ${obstacle}! Koń odmawia skoku i zostaje na polu ${space}.`,
    home: (name) => `${name} jest na mecie!`,
  },

  firstTime: {
    blocked: "Skok kosztuje tyle, ile pokazuje drąg, i jeszcze jeden. Gdy masz mniej, kucyk staje.",
    reset: "Po skoku drąg przesuwa się na liczbę spod kostki.",
    leap: "Z podkową przelatujesz nad następną przeszkodą, nawet najwyższą.",
    refuse: "Koń może przeskoczyć przeszkodę, ale nie może na niej wylądować.",
  },

  hints: {
    lower: (level) => `Obniż ten drąg na poziom ${level}. Będzie ci łatwiej.`,
    raise: (level) => `Podnieś ten drąg na poziom ${level}. Innym będzie trudniej.`,
    score: (level) => `Podnieś ten drąg na poziom ${level}. Wyższy skok daje więcej punktów.`,
    subtle: (level) => `Ustaw ten drąg na poziom ${level}. To trochę pomoże w następnych rzutach.`,
    keep: (level) => `Zostaw ten drąg na poziomie ${level}. Żadna zmiana ci nie pomoże.`,
    go: (faces) => `Skacz! Uda się ${faces} razy na 6, a czekanie zabiera czas.`,
    wait: (faces) =>
      `Poczekaj. Drąg spadłby ${count(6 - faces, "raz", "razy", "razy")} na 6. Spróbujesz w następnej kolejce.`,
  },
} satisfies MoreWords["ride"];
