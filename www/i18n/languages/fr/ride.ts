import { grammar } from "../../grammar.js";
import type { MoreWords } from "../../words.js";
import { face, faults, points } from "./nouns.js";

const { count, all, any } = grammar("fr-FR");

export default {
  controls: {
    hint: "Conseil",
    lastGame: "Reprendre la partie précédente",
    hoofprint: (count) => `Compter ${count}`,
    over: "Sauter",
    railNow: (hurdle, level) => `Obstacle ${hurdle}, actuellement au niveau ${level}`,
  },

  ask: {
    rail: (name) => `${name}, touche un obstacle, puis un niveau.`,
    risk: (name, clears) => `${name}, tu attends ou tu tentes le saut ? Il te faut ${any(clears.map(face))}.`,
    face: (name) => `${name}, lance ton dé et touche la face obtenue.`,
    openingFace: (name) =>
      `${name}, lance ton dé et touche la face obtenue. Le premier fer à cheval désigne qui commence.`,
    firstFace: (name) => `${name}, lance tes dés et touche la face du premier.`,
    secondFace: "Touche maintenant la face de l’autre dé.",
  },

  line: {
    trot: "En avant !",
    jump: "Et hop !",
    short: (missing) => `Il manque ${count(missing, "empreinte", "empreintes")} !`,
    comfort: "Ce n’est rien. Brave poney !",
    magic: "Le fer à cheval magique !",
    lost: "Plus d’obstacle à survoler.",
    stuck: "Trop haut pour ce lancer !",
    under: "Qu’y a-t-il sous le dé ?",
    rail: "Monte ou baisse une barre !",
    moved: "La barre bouge !",
    risk: "Tu attends, ou tu sautes ?",
    wait: "La prochaine fois !",
    clear: "C’est franchi !",
    knock: "Oups ! La barre est tombée.",
    late: "Le sablier est vide !",
    jumpOff: "Égalité ! On repart.",
    noRoom: "Pas de place pour se poser !",
    home: (name) => `${name} passe l’arrivée !`,
    count: "Touche l’empreinte !",
    swipe: "Maintenant, saute !",
    face: "Touche la face obtenue.",
  },

  tell: {
    goes: (name, shown) => `${name} tente le saut et obtient ${face(shown)}.`,
    moves: (space) => `En avant jusqu’à la case ${space}.`,
    jumps: (hurdles, space) =>
      `Son poney franchit ${hurdles.length > 1 ? "les obstacles" : "l’obstacle"} ${all(hurdles.map(String))} et arrive case ${space} !`,
    blocked: (hurdle, needs, has) =>
      `Il faut ${points(needs)} pour l’obstacle ${hurdle}, et il n’en reste ${has > 1 ? `que ${has}` : "qu’un"}.`,
    lostTurn: "Plus aucun obstacle à franchir : le tour est perdu.",
    score: (scored, total) => `L’équipe marque ${points(scored)}, soit ${total} en tout.`,
    reset: (rails, level) => `${rails > 1 ? "Les barres passent" : "La barre passe"} au niveau ${level}.`,
    freeChoice: "Le fer à cheval est sous le dé : une barre au choix !",
    setRail: (name, hurdle, level) => `${name} place la barre de l’obstacle ${hurdle} au niveau ${level}.`,
    wait: (name) => `${name} attend.`,
    cleared: "C’est franchi !",
    knockdown: (given) => `Barre renversée : ${faults(given)}.`,
    late: (given) => `Temps accordé dépassé : ${faults(given)}.`,
    jumpOff: (names) => `${all(names)} sont à égalité : place au barrage !`,
    refuse: (obstacle, space) => `Le cheval tomberait sur ${obstacle} : il reste case ${space}.`,
    home: (name) => `${name} passe l’arrivée !`,
  },

  firstTime: {
    blocked: "Un saut coûte le niveau de la barre plus un. Sinon, le poney s’arrête.",
    reset: "Après un saut, la barre passe au niveau caché sous le dé.",
    leap: "Le fer à cheval fait franchir l’obstacle suivant, quelle que soit sa hauteur.",
    refuse: "Un cheval peut sauter un obstacle, mais jamais s’y arrêter.",
  },

  hints: {
    lower: (level) => `Baisse cette barre au niveau ${level} : ton parcours sera plus facile.`,
    raise: (level) => `Monte cette barre au niveau ${level} : ce sera plus dur pour les autres.`,
    score: (level) => `Monte cette barre au niveau ${level} : un saut plus haut rapporte plus.`,
    subtle: (level) => `Mets cette barre au niveau ${level} : cela aidera un peu pour la suite.`,
    keep: (level) => `Laisse cette barre au niveau ${level} : aucun changement ne t’aiderait.`,
    go: (faces) => `Tente le saut ! Tu passes avec ${faces} faces sur 6, et attendre fait perdre du temps.`,
    wait: (faces) => `Attends. La barre tomberait ${6 - faces} fois sur 6, et tu pourras réessayer au prochain tour.`,
  },
} satisfies MoreWords["ride"];
