import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, points, spaces } from "./nouns.js";

const { all } = grammar("pl");

export default {
  pony: (name, pony) => `Kucyk ${pony} (${name})`,
  choice: (pony) => `kucyk ${pony}`,
  ask: (name, shown) => `${name}, masz ${face(shown)}. Który kucyk rusza?`,
  line: "Który kucyk? Dotknij go!",

  option: {
    moves: (pony, from, to) => `Kucyk ${pony}, z pola ${from} na pole ${to}.`,
    home: (pony, from) => `Kucyk ${pony}, z pola ${from} na metę.`,
    jumps: (hurdles) => `Przeskakuje ${hurdles.length > 1 ? "przeszkody" : "przeszkodę"} ${all(hurdles.map(String))}.`,
    rail: (hurdle, was, level) => `Drąg ${hurdle} przesuwa się z poziomu ${was} na poziom ${level}.`,
    free: "Potem ustawiasz dowolny drąg.",
    loses: (lost) => `Traci ${points(lost)} przed następną przeszkodą.`,
  },

  tell: {
    rides: (name, pony) => `${name} jedzie na kucyku numer ${pony}.`,
    stuck: "Żaden kucyk nie może ruszyć, więc kolejka przepada.",
    home: (name, pony) => `${name} dojeżdża do mety na kucyku numer ${pony}!`,
  },

  hints: {
    free: (pony) => `Kucyk ${pony} skoczy, więc ustawisz dowolny drąg.`,
    lowers: (pony) => `Kucyk ${pony} obniży drąg twojemu drugiemu kucykowi.`,
    raises: (pony) => `Kucyk ${pony} podniesie drąg przed drugą parą.`,
    sparesOwn: (pony) => `Kucyk ${pony}: ten drugi podniósłby drąg na twojej drodze.`,
    deniesRival: (pony) => `Kucyk ${pony}: ten drugi obniżyłby drąg rywalom.`,
    higher: (pony) => `Kucyk ${pony} przeskoczy wyższy drąg.`,
    jumps: (pony) => `Kucyk ${pony} przeskoczy przeszkodę, a ten drugi nie.`,
    thrifty: (pony) => `Kucyk ${pony} lepiej wykorzysta ten rzut.`,
    farther: (pony, gain) => `Kucyk ${pony} pobiegnie dalej: ${spaces(gain)}.`,
    ready: (pony) => `Kucyk ${pony} stanie tuż przed przeszkodą, gotowy do skoku.`,
    subtle: (pony) => `Kucyk ${pony} da ci lepsze miejsce przed następnymi rzutami.`,
  },

  story: {
    costliest: "Najkosztowniejsze wybory",
    tryAgain: "Spróbuj jeszcze raz",
    practice: "To trening: nie ma za niego kotylionu.",
  },

  steps: {
    twoPonies: "Masz dwa kucyki, a po każdym rzucie rusza jeden. Ty wybierasz, który.",
    helpPartner: "Każdy skok ustawia drąg twojemu drugiemu kucykowi. Po szóstce drąg jest nisko.",
    hinderRival: "Ustawia go też drugiej parze. Po trójce drąg jest wysoko.",
    bothHome: "Wygrywa ten, kto pierwszy ma oba kucyki na mecie!",
  },

  rules: [
    "*Cała ta gra to nasz pomysł na planszę i cztery kucyki z pudełka. Grają dwie osoby, każda ma dwa kucyki. Wygrywa ta, która pierwsza doprowadzi oba do mety.",
    "Jeden rzut przesuwa jednego kucyka. Jeśli oba mogą ruszyć i stoją na różnych polach, wybierasz. Nie wolno pasować.",
    "Jeśli może ruszyć tylko jeden albo stoją na tym samym polu, kucyk rusza od razu. Jeśli żaden nie może, kolejka przepada.",
    "Skok dwójką daje wybór drąga także wtedy, gdy twój pierwszy kucyk dociera nim do mety.",
    "Pomyśl, zanim skoczysz: drąg, który zostawiasz, czeka na twojego drugiego kucyka i na drugą parę.",
  ],
} satisfies MoreWords["pairs"];
