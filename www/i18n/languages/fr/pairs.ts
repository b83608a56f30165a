import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";

const { count, all } = grammar("fr-FR");

export default {
  pony: (name, pony) => `Le poney ${pony} de l’écurie ${name}`,
  choice: (pony) => `poney ${pony}`,
  ask: (name, shown) => `${name}, quel poney joue ${shown === "horseshoe" ? "le fer à cheval" : `le ${shown}`} ?`,
  line: "Quel poney ? Touche-le !",

  option: {
    moves: (pony, from, to) => `Poney ${pony}, de la case ${from} à la case ${to}.`,
    home: (pony, from) => `Poney ${pony}, de la case ${from} à l’arrivée.`,
    jumps: (hurdles) =>
      `Il franchit ${hurdles.length > 1 ? "les obstacles" : "l’obstacle"} ${all(hurdles.map(String))}.`,
    rail: (hurdle, was, level) => `La barre ${hurdle} passe du niveau ${was} au niveau ${level}.`,
    free: "Tu places ensuite une barre au choix.",
    loses: (lost) => `Il perd ${count(lost, "point", "points")} devant l’obstacle suivant.`,
  },

  tell: {
    rides: (name, pony) => `${name} monte le poney ${pony}.`,
    stuck: "Aucun des deux poneys ne peut avancer : le tour est perdu.",
    home: (name, pony) => `${name} mène son poney ${pony} à l’arrivée !`,
  },

  hints: {
    free: (pony) => `Le poney ${pony} saute : tu pourras placer une barre.`,
    lowers: (pony) => `Le poney ${pony} baisse une barre pour ton autre poney.`,
    raises: (pony) => `Le poney ${pony} relève une barre devant ton adversaire.`,
    sparesOwn: (pony) => `Le poney ${pony} : l’autre relèverait une barre sur ton chemin.`,
    deniesRival: (pony) => `Le poney ${pony} : l’autre baisserait une barre pour ton adversaire.`,
    higher: (pony) => `Le poney ${pony} franchit la barre la plus haute.`,
    jumps: (pony) => `Le poney ${pony} franchit un obstacle, et l’autre non.`,
    thrifty: (pony) => `Le poney ${pony} perd moins de points de ce lancer.`,
    farther: (pony, gain) => `Le poney ${pony} va plus loin : ${count(gain, "case", "cases")}.`,
    ready: (pony) => `Le poney ${pony} arrive juste devant un obstacle, prêt à sauter.`,
    subtle: (pony) => `Le poney ${pony} te place mieux pour la suite.`,
  },

  story: {
    costliest: "Les choix qui ont coûté le plus",
    tryAgain: "Réessayer",
    practice: "Partie d’entraînement : elle ne rapporte pas de flot.",
  },

  steps: {
    twoPonies: "Tu as deux poneys, et chaque lancer en fait avancer un. À toi de choisir lequel.",
    helpPartner: "Chaque saut règle la barre pour ton autre poney. Après un 6, elle est basse.",
    hinderRival: "Il la règle aussi pour les poneys de ton adversaire. Après un 3, elle est haute.",
    bothHome: "Le premier dont les deux poneys sont arrivés a gagné !",
  },

  rules: [
    "*Ce jeu est entièrement de notre invention, avec le plateau et les quatre poneys de la boîte. Deux cavaliers ont chacun deux poneys. Le premier dont les deux poneys sont arrivés gagne la partie.",
    "Un lancer fait avancer un seul poney. Si les deux peuvent avancer et qu’ils sont sur des cases différentes, leur cavalier choisit. Il est interdit de passer.",
    "Si un seul peut avancer, ou s’ils sont sur la même case, un poney avance aussitôt. Si aucun ne le peut, le tour est perdu.",
    "Un 2 qui fait franchir un obstacle donne le choix d’une barre, même quand il mène le premier poney à l’arrivée.",
    "Réfléchissez avant de sauter : la barre que vous laissez est celle que trouveront votre autre poney et ceux de l’adversaire.",
  ],
} satisfies MoreWords["pairs"];
