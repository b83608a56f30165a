import { grammar } from "../grammar.js";
import type { Language } from "../words.js";
import gifts from "./fr/gifts.js";
import { face, faults, points, turns } from "./fr/nouns.js";
import pairs from "./fr/pairs.js";
import relay from "./fr/relay.js";
import ride from "./fr/ride.js";
import stable from "./fr/stable.js";
import tour from "./fr/tour.js";

const { count, ordinal, all, percent, chance, number, when } = grammar("fr-FR");
const where = (field: string): string => (field ? ` (${field})` : "");

export default {
  code: "fr",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place: (value) => ordinal(value, { one: "er", other: "e" }),
  modes: {
    race: "Derby Days",
    team: "En équipe",
    show: "Saut d’obstacles",
    steeple: "Steeple-chase",
    pairs: "Les paires",
  },
  ponies: ["Noisette", "Galet", "Minuit", "Miel"],
  obstacles: ["le mur de pierre", "la clôture", "la haie", "la barrière", "la rivière"],
  faceName: (shown) => (shown === "horseshoe" ? "Fer à cheval" : `${shown}`),
  hurdle: (index) => `Obstacle ${index}`,
  level: (level) => `Niveau ${level}`,
  person: (seat) => `Cavalier ${seat}`,
  untitled: "Mon parcours",
  littleCourses: { derby: "Le petit paddock", steeple: "Le tour du village" },
  team: "Notre équipe",
  close: "Fermer",
  back: "Retour",
  next: "Suivant",
  loading: "On selle les poneys…",
  working: "Calcul en cours…",
  setAside: "Les données enregistrées sont conservées, et incluses dans Tout exporter.",

  menu: {
    games: "Choisis un jeu",
    play: "Jouer",
    resume: "Reprendre la partie",
    riders: "Cavaliers",
    howTo: "Règle du jeu",
    design: "Créer un parcours",
    shelf: "Trophées",
    stable: "Écurie",
    tour: "Tournée",
    grownUps: "Adultes",
    little: "Tout-petits",
    printed: "Le jeu d’origine",
    pat: (name) => `Caresser ${name}`,
    readAloud: "Lire à voix haute",
    readingAloud: "Je vais te lire le jeu. Touche le gros bouton rouge pour commencer.",
    sound: "Son",
    course: (name) => `Parcours : ${name}`,
  },

  page: {
    offline: "Prêt hors ligne",
    updateReady: "Une nouvelle version est prête.",
    update: "Mettre à jour",
    later: "Plus tard",
    trouble: {
      altered: (file) =>
        `Le jeu ne peut pas fonctionner hors ligne, car ce site modifie ${file} en le servant. Si le site est le vôtre, désactivez la minification et la réécriture pour le dossier du jeu, ou remettez ses fichiers en ligne.`,
      missing: (file) =>
        `Le jeu ne peut pas fonctionner hors ligne, car ${file} est introuvable. Si le site est le vôtre, remettez en ligne tous les fichiers du jeu.`,
      "no-worker": (file) =>
        `Le jeu ne peut pas fonctionner hors ligne, car ${file} est introuvable, redirigé ou n’est pas servi en JavaScript. Si le site est le vôtre, servez-le depuis le dossier du jeu, en text/javascript.`,
    },
  },

  game: {
    board: "Le plateau",
    menu: "Menu",
    roll: "Lancer",
    wait: "Attendre",
    go: "Tenter le saut",
    takeBack: "Revenir en arrière",
    takenBack: "Le coup est annulé.",
    carryOn: "Continuer",
    newGame: "Nouvelle partie",
    asText: "Le plateau en texte",
    previousHurdle: "Obstacle précédent",
    nextHurdle: "Obstacle suivant",
    jumpOff: "Barrage",
    time: (used, allowed) => `${turns(used)} sur ${allowed}`,
    goal: (score) => `Le record : ${points(score)}`,
    rolled: (faces) => `Dernier lancer : ${all(faces.map(face))}`,
    readToMe: "Lis pour moi",
    chance: (share) => `Chances de gagner : ${share}`,
    expected: (score) => `Score attendu : ${score}`,
  },

  ask: {
    opening: (name) => `${name}, lance le dé ! Le premier qui obtient le fer à cheval commence.`,
    roll: (name) => `À toi, ${name}.`,
  },

  line: {
    theirTurn: (name) => `Voici ${name}.`,
    hunt: "Qui aura le fer à cheval ?",
    miss: "Pas encore de fer à cheval !",
    found: (name) => `Le fer à cheval ! ${name} commence.`,
  },

  tell: {
    roll: (name, faces) => `${name} obtient ${all(faces.map(face))}.`,
    start: (name) => `${name} commence !`,
    opening: (name, shown) =>
      `${name} obtient ${face(shown)}. Personne n’avance encore : il faut le fer à cheval pour commencer.`,
    sharedStart: "Le parcours peut commencer !",
    wins: (names) => `${all(names)} ${names.length > 1 ? "se partagent la victoire" : "gagne"} !`,
    teamScore: (team, score) => `${team} : ${points(score)} !`,
  },

  errors: {
    "bad-setup": (field) => `Impossible de préparer cette partie : un réglage est incorrect${where(field)}.`,
    "bad-attribute": (field, detail) => `Cette page contient une erreur dans l’attribut ${field} (${detail}).`,
    "bad-save": (field) => `Impossible d’ouvrir cette sauvegarde : elle est incomplète ou abîmée${where(field)}.`,
    "newer-save": () => "Ceci vient d’une version plus récente du jeu. Mettez le jeu à jour, puis réessayez.",
    "too-large": (field) => `La taille maximale est dépassée${where(field)}.`,
    damaged: (field) => `Des données enregistrées ici (${field}) sont incomplètes ou abîmées.`,
    "not-saved": () =>
      "Le stockage de cet appareil est bloqué ou plein : la partie n’est pas enregistrée. Vous pouvez jouer quand même.",
    "no-wasm": () => "Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.",
    "wasm-blocked": () =>
      "La politique de sécurité de ce site bloque le jeu. Son responsable doit ajouter 'wasm-unsafe-eval' à script-src.",
    "load-failed": (field) =>
      `Un fichier du jeu n’a pas pu être chargé : ${field}. Vérifiez la connexion et rechargez la page. Si ce site est le vôtre, remettez en ligne tous les fichiers du jeu.`,
    other: (_field, detail) => `Une erreur s’est produite (${detail}).`,
  },

  more: {
    gifts,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: ["Alezan, cœur rouge", "Gris pommelé, étoile bleue", "Noir, lune jaune", "Palomino, losange violet"],
    fairDice: "Les dés sont-ils pipés ?",
    cancel: "Annuler",
    putBack: (name) => `Remettre ${name}`,
    facts: (facts) => facts.join(", "),

    start: {
      noScript: "Ce jeu a besoin de JavaScript, qui est désactivé.",
      cannotLoad: (file) =>
        `Le fichier ${file}, ou l’un de ceux qu’il importe, n’a pas pu être chargé. Rechargez la page. Si ce site est le vôtre, vérifiez que tous les fichiers du jeu sont sur un serveur web, et que les fichiers .js sont servis en text/javascript.`,
    },

    inWords: {
      fact: (fact) => `${fact}.`,
      jumpOffTime: (time) => `Barrage : ${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name} a passé l’arrivée.` : `${name} est à la case ${space} sur ${finish}.`,
      hurdle: (index, space, level) =>
        `L’obstacle ${index} suit la case ${space}, au niveau ${level}. Il coûte ${points(level + 1)}.`,
      obstacle: (name, first, last) => `Cases ${first} et ${last} : ${name}.`,
    },

    results: {
      again: "Rejouer",
      watch: "Revoir la partie",
      kindWords: ["Bien monté !", "Quel brave poney !", "Joli parcours !"],
      winner: "Bravo !",
      firstRound: "Première manche",
      best: (score) => `Record : ${points(score)}`,
      newBest: (score) => `Nouveau record ! L’ancien était de ${score}.`,
      firstScore: "Voilà le score à battre.",
      alwaysSame:
        "Ce parcours donne toujours le même score. Pour en avoir un à battre, laissez bouger les barres, et placez-les au niveau 1 ou ajoutez un poney.",
    },

    errors: {
      "bad-file": (field) =>
        `Impossible de lire ${field} : une partie, un parcours ou un réglage y est abîmé. Rien n’a été ajouté.`,
      "cut-file": (field) =>
        `${field} est vide ou incomplet, ou une modification l’a abîmé. Exportez-le de nouveau, ou demandez qu’on vous le renvoie.`,
      "other-file": (field) => `${field} n’est ni une partie ni une sauvegarde de Derby Days.`,
      "large-file": (field, detail) => `${field} est trop gros : il dépasse ${detail} Mo.`,
      "party-full": () =>
        "Cette partie est devenue trop longue pour être envoyée aux autres appareils. Arrêtez de jouer ensemble pour la finir ici.",
      "no-room": () =>
        "Le stockage de cet appareil est bloqué, ou n’a pas la place de tout garder. Rien n’a été ajouté ni modifié.",
      interrupted: () => "Un autre onglet a gêné l’import : rien n’a été ajouté ni modifié. Réessayez.",
      "not-exported": (field) => `${field} n’a pas pu être enregistré. Réessayez, ou ouvrez le jeu dans le navigateur.`,
      "cut-link": () => "Ce lien est incomplet. Demandez qu’on vous le renvoie.",
      "bad-link": () => "Ce lien a été modifié, ou n’est pas un lien de Derby Days.",
    },

    riders: {
      pages: { who: "Qui", course: "Piste", rules: "Règles", team: "Équipe" },
      moreCourses: "Autres parcours",
      name: (seat) => `Nom du cavalier ${seat}`,
      who: (seat) => `Qui est le cavalier ${seat} ?`,
      pony: (seat) => `Poney du cavalier ${seat}`,
      countAlong: "Je compte",
      countsAlong: (seat) => `Je compte, cavalier ${seat}`,
      remove: (seat) => `Retirer le cavalier ${seat}`,
      add: "Ajouter un cavalier",
      kinds: { person: "Joueur", novice: "Ordinateur débutant", champion: "Ordinateur champion" },
      rails: "Niveau des barres au départ",
      ownRails: "Celui du parcours",
      reset: "Les barres bougent après un saut",
      onePony: "Un seul poney, chacun son tour",
      alwaysSame: (score) =>
        `Ici, un poney seul marque toujours ${points(score)}, car aucune barre devant lui ne peut changer. Pour avoir un score à battre, placez les barres au niveau 1 ou ajoutez un poney.`,
      railsStay: (score) =>
        `Avec des barres fixes, ce parcours rapporte toujours ${points(score)}. Laissez-les bouger pour avoir un score à battre.`,
      teamName: "Nom de l’équipe",
      banner: "Bannière",
      banners: { horseshoe: "Fer à cheval", star: "Étoile" },
      tiebreak: "En cas d’égalité",
      tiebreaks: { "jump-off": "Barrage", time: "Le moins de tours" },
      dice: "Dés",
      diceCounts: ["Un dé", "Deux dés, pour une partie rapide"],
      course: "Parcours",
      classic: "Classique",
    },

    device: {
      title: "Cet appareil",
      keepOnIpad: "Garder sur cet appareil",
      ipadSteps: [
        "Safari efface les parties d’un site resté une semaine sans visite. Pour les garder, touchez Partager, puis Sur l’écran d’accueil.",
        "Ouvrez une fois la nouvelle icône avec une connexion, jusqu’à lire Prêt hors ligne dans Adultes.",
        "L’application installée a sa propre étagère. Choisissez Tout exporter, dans Adultes, puis importez-y ce fichier.",
      ],
      install: "Installer",
      fullScreen: "Plein écran",
    },

    settings: {
      title: "Réglages",
      share: "Partager le parcours choisi",
      language: "Langue",
      speed: "Allure",
      speeds: { normal: "Normale", fast: "Rapide", instant: "Instantanée" },
      realDie: "Nous lançons un vrai dé",
      odds: "Afficher les chances de gagner",
      about:
        "Version non officielle de deux jeux de société, avec ses propres dessins. Ni publicité ni traceur : vos parties restent sur cet appareil.",
    },

    shelf: {
      rosettes: "Flots",
      rosetteCount: (won) => count(won, "flot", "flots"),
      teamBests: "Records par équipe",
      ponies: (ponies) => count(ponies, "poney", "poneys"),
      games: "Parties",
      saved: "Parties enregistrées",
      empty: "Termine une partie, et son flot sera accroché ici.",
      limit: (games) =>
        `Si le stockage est plein, les plus anciennes parties à revoir font de la place, mais jamais les ${games} dernières. Les flots, les records et les parties en cours restent toujours.`,
      railsAt: (levels) => `barres à ${levels.join("–")}`,
      railsStay: "barres fixes",
      hurdlesAt: (spaces) => `obstacles après ${all(spaces.map(String))}`,
      shared: "Parties reçues",
      delete: "Supprimer cette partie",
      deleted: "La partie est supprimée. Son flot, s’il y en a un, est conservé.",
      notDeleted: "La partie n’a pas pu être supprimée, car le stockage de cet appareil est bloqué.",
      recentlyDeleted: "Supprimées récemment",
      undelete: "Remettre",
      putBack: "La partie est de retour sur l’étagère.",
      putBackForNow:
        "La partie est de retour, mais seulement tant que cette page reste ouverte : elle ne peut pas être enregistrée ici.",
      unfinished: "Partie en cours",
      more: "Voir la suite",
      exportOne: "Exporter",
      exportAll: "Tout exporter",
      import: "Importer un fichier",
      drop: "Vous pouvez aussi déposer un fichier ici.",
    },

    importing: {
      working: "Import en cours…",
      added: (games, courses) =>
        `Import terminé : ${count(games, "partie", "parties")} et ${count(courses, "parcours", "parcours")} en plus.`,
      updated: (games) => `${count(games, "partie a été mise", "parties ont été mises")} à jour.`,
      results: (games) => `Les résultats de ${count(games, "ancienne partie", "anciennes parties")} ont été ajoutés.`,
      known: (games, courses) =>
        `Déjà ici, donc laissés de côté : ${count(games, "partie", "parties")} et ${count(courses, "parcours", "parcours")}.`,
      draft: {
        designer: "Le parcours en chantier est dans Créer un parcours.",
        courses: "Le parcours en chantier est sous Parcours, dans Créer un parcours.",
      },
      settingsTaken: "Les noms et les réglages du fichier ont été ajoutés.",
      settingsLeft: "Là où vous aviez choisi d’autres cavaliers ou réglages, les vôtres sont conservés.",
      takeSettings: "Prendre ceux du fichier",
      settingsReplaced: "Les cavaliers et les réglages du fichier sont maintenant utilisés.",
      forNow: "Rien n’est enregistré ici : tout cela ne dure que tant que cette page reste ouverte.",
    },

    tally: {
      thisGame: "Cette partie",
      allGames: "Toutes les parties",
      face: "Face",
      expected: "En moyenne",
      ordinary: "Le dé ordinaire",
      horseshoe: "Le dé au fer à cheval",
      note: "Chaque face a une chance sur six. Le compte est rarement égal sur une partie, mais les proportions se rapprochent à la longue. Les vrais dés ne sont pas comptés.",
    },

    replay: {
      play: "Lecture",
      pause: "Pause",
      previous: "Coup précédent",
      next: "Coup suivant",
      slider: "Moment de la partie",
      moment: (step, steps) => `Coup ${step} sur ${steps}`,
      story: "Le récit de la partie",
      graph: "Les chances de chaque cavalier, coup par coup",
      teamGraph: "Le score attendu de l’équipe, coup par coup",
      turningPoint: "Le tournant",
      swing: (name, from, to) => `${name} : ses chances passent de ${from} à ${to}.`,
      scoreSwing: (name, from, to) => `${name} : le score attendu passe de ${from} à ${to}.`,
      choices: "Les choix",
      noChoices: "Personne n’a eu de choix à faire : les dés ont tout décidé.",
      nothingMattered: "Aucun lancer et aucun choix n’a changé les perspectives de cette partie.",
      allLuck: "Les dés ont décidé de cette partie : les choix n’y ont presque rien changé.",
      allChoices: "Les choix ont décidé de cette partie : les dés n’y ont presque rien changé.",
      chose: (name, choice) => `${name} : ${choice}`,
      wasBest: "C’était aussi le choix du champion.",
      better: (best) => `Choix du champion : ${best}. Celui-ci était encore meilleur.`,
      asGood: (best) => `Choix du champion : ${best}. Celui-ci le valait à peu près.`,
      cost: (best, cost) => `Choix du champion : ${best}, qui ajoute ${cost} aux chances de gagner.`,
      scoreCost: (best, cost) => `Choix du champion : ${best}, qui ajoute ${cost} au score attendu.`,
      railChoice: (hurdle, level) => `obstacle ${hurdle} au niveau ${level}`,
      luck: (share) => `Les dés expliquent ${share} des hauts et des bas de cette partie, et les choix le reste.`,
      sampled: (margin) => `Ces chiffres sont des estimations, à ${margin} près.`,
      show: "Voir",
    },

    designer: {
      name: "Nom du parcours",
      switchTo: (game) => `En faire un parcours de ${game}`,
      undo: "Annuler",
      surprise: "Surprise",
      shelf: "Parcours",
      shorter: "Plus court",
      longer: "Plus long",
      length: "Longueur de la piste",
      spaces: (spaces) => count(spaces, "case", "cases"),
      hurdles: (hurdles) => count(hurdles, "obstacle", "obstacles"),
      add: "Ajouter un obstacle",
      remove: "Retirer cet obstacle",
      earlier: "Le reculer",
      later: "L’avancer",
      keys: "Fais glisser un obstacle, ou touche la piste pour en ajouter un.",
      keyboard: "Sur un obstacle, les flèches le déplacent, les touches 1 à 4 règlent sa barre et Suppr le retire.",
      ride: "En selle",
      keep: "Garder",
      kept: "Il est sur ton étagère.",
      updated: "Il est mis à jour sur ton étagère.",
      keptForNow:
        "Rien ne peut être enregistré ici : il ne dure que tant que cette page reste ouverte. Partager en donne un lien.",
      keepCopy: "Garder ce tracé comme nouveau parcours",
      notKept: "Pas encore gardés",
      removed: "Retirés ou remplacés",
      findAgain: "Tu le retrouveras dans Créer un parcours, sous Parcours.",
      grownUps: "Pour adultes",
      print: "Imprimer",
      summary: (usual, minutes, first) =>
        `À deux, comptez ${turns(usual)} chacun, soit ${count(minutes, "minute", "minutes")}. Le premier à jouer gagne ${first} des parties.`,
      ours: "Nos parcours",
      yours: "Tes parcours",
      none: "Les parcours que tu gardes seront rangés ici.",
      discard: (name) => `Retirer ${name}`,
      presets: {
        doubles: "Les doubles",
        puissance: "La puissance",
        marathon: "La grande randonnée",
        national: "Le grand galop",
      },
      paste: "Coller un lien",
      open: "Ouvrir",
      replace: "Une partie est en cours. La ranger sur l’étagère et commencer celle-ci ?",
    },

    share: {
      title: "Partager",
      link: "Lien",
      code: "Code QR du lien",
      tooLong: "Cette partie est trop longue pour un code QR. Le lien fonctionne quand même.",
      send: "Envoyer",
      copy: "Copier le lien",
      copied: "Copié.",
      copyByHand: "Le lien est sélectionné : copiez-le depuis le champ.",
      names: "Inclure le nom des cavaliers",
      onlyHere:
        "Cette adresse ne fonctionne que sur cet ordinateur. Pour partager, mettez le jeu sur un site ou sur votre réseau.",
      embed: "Pour mettre ce parcours sur votre site, copiez-y les fichiers du jeu et collez ceci :",
      fallback: "Derby Days se charge. Il lui faut JavaScript, et une page servie par un serveur web.",
    },

    print: {
      die: "Découpez les pions et le dé. Pliez le dé et collez ses languettes.",
      derby:
        "Lancez à tour de rôle : le premier qui obtient le fer à cheval commence, et relance. Une case coûte 1 point, et un saut le niveau de la barre plus 1. Un poney s’arrête devant un obstacle trop cher, et les points restants sont perdus. Le fer à cheval fait franchir l’obstacle suivant ; s’il n’y en a plus, le tour est perdu. Après un saut, notez au crayon le dessous du dé : c’est le nouveau niveau de la barre. Si c’est le fer à cheval, réglez une barre au choix. Le premier poney arrivé gagne.",
      steeple:
        "Choisissez qui commence, et jouez à tour de rôle. Avancez du nombre de cases indiqué par le dé. Un cheval qui tomberait sur un obstacle reste à sa place. Le premier à atteindre ou dépasser la dernière case gagne.",
    },

    howTo: {
      rules: "La règle complète",
      ruling: "Notre arbitrage",
      rulingNote: "Les passages signalés comme notre arbitrage tranchent un point que la règle imprimée laisse ouvert.",
      again: "Revoir",
      steps: {
        move: "Lance le dé. Chaque case coûte un point.",
        jump: "Un saut coûte le niveau de la barre plus un. Ensuite, la barre passe au niveau caché sous le dé.",
        blocked: "Pas assez de points ? Ton poney s’arrête devant l’obstacle.",
        leap: "Le fer à cheval te fait franchir l’obstacle suivant.",
        home: "Le premier arrivé a gagné !",
        score: "Vous formez une seule équipe. Chaque saut rapporte le niveau de sa barre.",
        teamHome: "Quand tous les poneys sont arrivés, voyez si le record est battu.",
        cost: "Un saut coûte le niveau de la barre plus un.",
        go: "Pas assez de points ? Attends, ou tente le saut en relançant le dé. Fais plus que ce qui te manque, et tu passes.",
        knock: "Sinon, la barre tombe : 4 points de pénalité. Un parcours trop lent est pénalisé aussi.",
        fewest: "Quand tous sont arrivés, le moins pénalisé gagne.",
        gallop: "Lance le dé et galope d’autant de cases, par-dessus les obstacles.",
        refuse: "S’il devait tomber sur un obstacle, ton cheval refuse et revient à sa place.",
      },
      text: {
        ride: [
          "Le dé porte les faces 1, 2, 3, 4, fer à cheval et 6. Les cavaliers le lancent à tour de rôle. Le premier qui obtient le fer à cheval commence, et relance le dé.",
          "*Si personne ne l’obtient, on refait un tour de table.",
          "Le dé indique un nombre de points. Avancer d’une case coûte 1 point ; franchir un obstacle coûte le niveau de sa barre plus 1. Un même lancer peut faire franchir plusieurs obstacles. Faute de points, le poney s’arrête devant l’obstacle, et les points restants sont perdus.",
          "*Un poney avance toujours aussi loin que possible.",
          "S’il ne reste aucun obstacle, le fer à cheval fait passer son tour.",
          "*Sinon, il mène le poney à l’obstacle suivant et le lui fait franchir, quel que soit son niveau.",
          "Plusieurs poneys peuvent occuper la même case. Il n’est pas nécessaire de tomber juste sur l’arrivée.",
          "*Le parcours classique, de 35 cases et huit obstacles, est notre reconstitution du plateau imprimé.",
        ],
        rails: [
          "Au départ, les barres sont au niveau 3 des chandeliers. Après un déplacement, chaque barre franchie passe au niveau indiqué sous le dé : 4 sous le 3, 3 sous le 4, 2 sous le fer à cheval et 1 sous le 6.",
          "Sous le 2 se trouve le fer à cheval. Quand un 2 fait franchir un obstacle, sa barre reste au niveau 1, et le cavalier place une barre de son choix au niveau de son choix.",
          "*Il est permis de laisser une barre à son niveau. Le coup qui termine la partie déplace les barres, mais ne donne pas de choix.",
          "Pour simplifier le jeu, placez toutes les barres au niveau 1 ou 2, ou ne les déplacez jamais, ou les deux.",
          "*Si les barres ne bougent jamais, le 2 ne donne pas de choix.",
        ],
        race: ["Le premier poney qui atteint l’arrivée gagne la partie."],
        team: [
          "Tous les cavaliers forment une équipe, comme un pays aux Jeux olympiques. Chaque saut, même avec le fer à cheval, rapporte autant de points que le niveau de la barre.",
          "Un poney arrivé ne joue plus. Quand tous sont arrivés, tout le monde a gagné. Plusieurs joueurs peuvent se relayer sur un même poney.",
        ],
        show: [
          "*Ce jeu est entièrement de notre invention, d’après le vrai sport. Les barres ne changent pas de niveau, et une barre renversée est aussitôt remise.",
          "Quand il reste des points à un poney devant un obstacle, mais pas assez, son cavalier attend ou tente le saut en relançant le dé. Avec le fer à cheval, ou un nombre supérieur aux points manquants, l’obstacle est franchi. Sinon, la barre est renversée : 4 points de pénalité. Dans les deux cas, le poney se place juste après l’obstacle, et le tour prend fin.",
          "Le temps accordé est le quart de la somme des cases et des niveaux, arrondi au-dessus, plus un : 16 tours sur le parcours classique. Chaque tour de plus coûte 1 point de pénalité.",
          "Quand tous sont arrivés, le moins pénalisé gagne ; l’idéal est le sans-faute. En cas d’égalité, on dispute un barrage ou, au choix, on compte les tours.",
          "Au barrage, les ex æquo repartent de zéro après la première moitié des obstacles, et les barres restantes montent d’un niveau, sans dépasser 4. Le moins pénalisé gagne, puis le plus rapide. Si l’égalité demeure, la victoire est partagée.",
        ],
        steeple: [
          "Lancez un dé, ou deux pour une partie rapide, et avancez d’autant de cases. Plusieurs chevaux peuvent occuper la même case.",
          "Chacun des cinq obstacles couvre deux cases. Un cheval qui tomberait sur un obstacle reste à sa place et perd son tour.",
          "Le premier cheval qui atteint ou dépasse la case 100 gagne la partie.",
          "*Les cases des obstacles comptent parmi les 100. Ils commencent aux cases 25, 35, 55, 75 et 92, comme sur un plateau français de 1860 environ. Les noms de la haie, de la barrière et de la rivière sont de nous.",
        ],
      },
    },
  },
} satisfies Language;
