import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, faults, points } from "./nouns.js";

const { all, any } = grammar("es");

export default {
  controls: {
    hint: "Consejo",
    lastGame: "Volver a la partida anterior",
    hoofprint: (count) => `Cuenta ${count}`,
    over: "Saltar",
    railNow: (hurdle, level) => `Obstáculo ${hurdle}, ahora a altura ${level}`,
  },

  ask: {
    rail: (name) => `${name}, toca un obstáculo y luego una altura.`,
    risk: (name, clears) => `${name}, ¿esperas o lo intentas? Necesitas ${any(clears.map(face))}.`,
    face: (name) => `${name}, tira tu dado y toca lo que salga.`,
    openingFace: (name) => `${name}, tira tu dado y toca lo que salga. Empieza quien saque antes la herradura.`,
    firstFace: (name) => `${name}, tira tus dados y toca lo que salga en el primero.`,
    secondFace: "Ahora, el otro dado.",
  },

  line: {
    trot: "¡Allá vamos!",
    jump: "¡Alehop!",
    short: (missing) => (missing > 1 ? `¡Faltan ${missing} huellas!` : "¡Falta una huella!"),
    comfort: "No pasa nada. ¡Buen poni!",
    magic: "¡La herradura mágica!",
    lost: "Ya no quedan obstáculos.",
    stuck: "¡Muy alto para esta tirada!",
    under: "¿Qué hay debajo del dado?",
    rail: "¡Sube o baja una barra!",
    moved: "¡La barra se mueve!",
    risk: "¿Esperas o lo intentas?",
    wait: "¡A la próxima!",
    clear: "¡Salto limpio!",
    knock: "¡Uy! Se cayó la barra.",
    late: "¡Se acabó la arena!",
    jumpOff: "¡Empate! A montar otra vez.",
    noRoom: "¡No hay sitio para caer!",
    home: (name) => `¡${name} llega a la meta!`,
    count: "¡Toca la huella!",
    swipe: "¡Ahora salta!",
    face: "Toca lo que has sacado.",
  },

  tell: {
    goes: (name, shown) => `${name} lo intenta y saca ${face(shown)}.`,
    moves: (space) => `Avanza a la casilla ${space}.`,
    jumps: (hurdles, space) =>
      `¡Salta ${hurdles.length > 1 ? "los obstáculos" : "el obstáculo"} ${all(hurdles.map(String))} y llega a la casilla ${space}!`,
    blocked: (hurdle, needs, has) =>
      `El obstáculo ${hurdle} cuesta ${points(needs)}, y solo ${has > 1 ? `quedan ${has}` : "queda uno"}.`,
    lostTurn: "No queda ningún obstáculo, así que se pierde el turno.",
    score: (scored, total) => `El equipo suma ${points(scored)} y ya tiene ${total}.`,
    reset: (rails, level) => `${rails > 1 ? "Las barras pasan" : "La barra pasa"} a altura ${level}.`,
    freeChoice: "Debajo está la herradura: ¡a elegir una barra!",
    setRail: (name, hurdle, level) => `${name} pone el obstáculo ${hurdle} a altura ${level}.`,
    wait: (name) => `${name} espera.`,
    cleared: "¡Salto limpio!",
    knockdown: (given) => `Se cae la barra: ${faults(given)}.`,
    late: (given) => `Fuera del tiempo concedido: ${faults(given)}.`,
    jumpOff: (names) => `${all(names)} empatan. ¡Al desempate!`,
    refuse: (obstacle, space) => `¡Ahí está ${obstacle}! El caballo rehúsa y se queda en la casilla ${space}.`,
    home: (name) => `¡${name} llega a la meta!`,
  },

  firstTime: {
    blocked: "Un salto cuesta el número de la barra más uno. Con menos, el poni se para.",
    reset: "Tras un salto, la barra va al número que hay debajo del dado.",
    leap: "Con la herradura vuelas sobre el siguiente obstáculo, por alto que sea.",
    refuse: "Un caballo puede saltar un obstáculo, pero nunca caer en él.",
  },

  hints: {
    lower: (level) => `Baja esta barra al ${level}. Así lo tendrás más fácil.`,
    raise: (level) => `Sube esta barra al ${level}. Así los demás lo tendrán más difícil.`,
    score: (level) => `Sube esta barra al ${level}. Un salto más alto da más puntos.`,
    subtle: (level) => `Pon esta barra en el ${level}. Ayuda un poco en las próximas tiradas.`,
    keep: (level) => `Deja esta barra en el ${level}. Ningún cambio te ayudaría.`,
    go: (faces) => `¡Inténtalo! Pasas con ${faces} de las 6 caras, y esperar gasta tiempo.`,
    wait: (faces) => `Espera. Con ${6 - faces} de las 6 caras se cae la barra, y puedes probar en el próximo turno.`,
  },
} satisfies MoreWords["ride"];
