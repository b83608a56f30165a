import type { MoreWords } from "../../words.js";

export default {
  title: "Jouer ensemble",
  who: "Qui joue depuis un autre appareil ?",
  pickOne: "Choisissez au moins un cavalier.",
  names: "Envoyer aussi les noms des cavaliers",
  invite: "Inviter",
  scan: "Scannez ce code avec l’autre appareil, ou envoyez-lui le lien. Toute personne qui a le lien peut participer.",
  onlyHere:
    "Ce lien ne marche que sur cet ordinateur. Pour un autre appareil, lancez le serveur du jeu avec --host, ou mettez le jeu sur un site.",
  seats: {
    here: "Sur cet appareil",
    connected: "En ligne",
    away: "Hors ligne",
    offered: "Place libre",
    computer: "L’ordinateur",
  },
  seatIs: (name, state) => `${name} : ${state}`,
  change: "Touchez un cavalier pour céder sa place.",
  whoRides: (name) => `Qui joue pour ${name} ?`,
  thisDevice: "Cet appareil",
  anotherDevice: "Un autre appareil",
  close: "Arrêter de jouer ensemble",
  closeAsk:
    "Arrêter pour tout le monde ? Le lien ne marchera plus, et chaque appareil gardera la partie telle qu’elle est.",
  keepOpen: "Continuer ensemble",

  invitation: "Viens jouer !",
  join: "Rejoindre",
  watch: "Regarder",
  you: "Toi",
  yourPony: "Quel poney participe ?",
  kept: "Ta partie en cours est conservée.",
  full: "Toutes les places sont prises, mais tu peux regarder.",
  isClosed: "Cette invitation a pris fin. Demande un nouveau lien.",
  notThere: "La partie n’est pas encore là. Demande à la personne qui t’invite de l’ouvrir, et elle apparaîtra.",

  status: {
    "no-relay": "Cette page n’a pas de relais, et ne peut donc pas joindre d’autres appareils.",
    connecting: "Connexion…",
    unreachable: "Le relais est injoignable. Nouvel essai…",
    refused: "Le relais refuse cette partie. Nouvel essai…",
    newer: "Un autre appareil a une version plus récente du jeu. Mettez celui-ci à jour.",
  },
  isAway: (name) => `${name} n’est pas là. La partie attendra.`,
  isFree: (name) => `On attend que quelqu’un joue pour ${name}.`,
  news: {
    "taken-first": "Quelqu’un d’autre a pris cette place avant toi.",
    "handed-over": "Ta place a été cédée. Tu peux encore regarder.",
    closed: "Le jeu à plusieurs appareils a pris fin. La partie reste sur cet appareil.",
  },

  cheer: "Encourager",
  cheers: { heart: "Bisou", star: "Bravo", laugh: "Ha ha", wow: "Waouh" },

  about:
    "D’autres peuvent jouer depuis leur tablette ou une autre maison, grâce à un lien. Seuls ceux qui l’ont peuvent lire la partie.",
  needsRelay:
    "Pour jouer depuis un autre appareil, ce site a besoin d’un relais. Le serveur du jeu en a un, et le propriétaire d’un site peut en indiquer un avec l’attribut « relay ».",
  goBack: (game, date) => `Revenir à la partie partagée : ${game}, ${date}`,
} satisfies MoreWords["relay"];
