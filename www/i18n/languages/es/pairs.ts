import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, points } from "./nouns.js";

const { count, all } = grammar("es");

export default {
  pony: (name, pony) => `El poni ${pony} de ${name}`,
  choice: (pony) => `poni ${pony}`,
  ask: (name, shown) => `${name}, tienes ${face(shown)}. ¿Qué poni avanza?`,
  line: "¿Qué poni? ¡Toca uno!",

  option: {
    moves: (pony, from, to) => `Poni ${pony}, de la casilla ${from} a la ${to}.`,
    home: (pony, from) => `Poni ${pony}, de la casilla ${from} a la meta.`,
    jumps: (hurdles) => `Salta ${hurdles.length > 1 ? "los obstáculos" : "el obstáculo"} ${all(hurdles.map(String))}.`,
    rail: (hurdle, was, level) => `La barra ${hurdle} pasa de altura ${was} a altura ${level}.`,
    free: "Luego colocas la barra que quieras.",
    loses: (lost) => `Pierde ${points(lost)} ante el siguiente obstáculo.`,
  },

  tell: {
    rides: (name, pony) => `${name} monta el poni ${pony}.`,
    stuck: "Ningún poni puede avanzar, así que se pierde el turno.",
    home: (name, pony) => `¡El poni ${pony} de ${name} llega a la meta!`,
  },

  hints: {
    free: (pony) => `El poni ${pony} salta, y podrás colocar la barra que quieras.`,
    lowers: (pony) => `El poni ${pony} baja una barra para tu otro poni.`,
    raises: (pony) => `El poni ${pony} sube una barra delante de tu rival.`,
    sparesOwn: (pony) => `El poni ${pony}: el otro subiría una barra en tu camino.`,
    deniesRival: (pony) => `El poni ${pony}: el otro le bajaría una barra a tu rival.`,
    higher: (pony) => `El poni ${pony} salta la barra más alta.`,
    jumps: (pony) => `El poni ${pony} salta un obstáculo, y el otro no.`,
    thrifty: (pony) => `El poni ${pony} aprovecha mejor esta tirada.`,
    farther: (pony, gain) => `El poni ${pony} llega más lejos: ${count(gain, "casilla", "casillas")}.`,
    ready: (pony) => `El poni ${pony} llega justo ante un obstáculo, listo para saltar.`,
    subtle: (pony) => `El poni ${pony} te deja en mejor sitio para las próximas tiradas.`,
  },

  story: {
    costliest: "Las decisiones que más costaron",
    tryAgain: "Probar otra vez",
    practice: "Partida de práctica: no da escarapela.",
  },

  steps: {
    twoPonies: "Tienes dos ponis, y cada tirada mueve uno. Tú eliges cuál.",
    helpPartner: "Cada salto coloca esa barra para tu otro poni. Tras un 6, queda baja.",
    hinderRival: "También la coloca para los ponis de tu rival. Tras un 3, queda alta.",
    bothHome: "¡Gana quien lleva antes sus dos ponis a la meta!",
  },

  rules: [
    "*Este juego es invención nuestra, para el tablero y los cuatro ponis de la caja. Juegan dos jinetes con dos ponis cada uno. Gana quien lleva antes los dos a la meta.",
    "Cada tirada mueve un poni. Si los dos pueden avanzar y están en casillas distintas, tú eliges. No se puede pasar.",
    "Si solo puede avanzar uno, o están en la misma casilla, un poni avanza enseguida. Si no puede ninguno, se pierde el turno.",
    "Saltar con un 2 da a elegir una barra, aunque lleve a tu primer poni a la meta.",
    "Mira antes de saltar: la barra que dejas atrás es la que encontrarán tu otro poni y los de tu rival.",
  ],
} satisfies MoreWords["pairs"];
