import { grammar } from "../grammar.js";
import type { Language } from "../words.js";
import gifts from "./it/gifts.js";
import { face, faults, points, rosettes, turns } from "./it/nouns.js";
import pairs from "./it/pairs.js";
import relay from "./it/relay.js";
import ride from "./it/ride.js";
import stable from "./it/stable.js";
import tour from "./it/tour.js";

const { count, ordinal, all, percent, chance, number, when } = grammar("it");
const where = (field: string): string => (field ? ` (${field})` : "");
const gamesAndCourses = (games: number, courses: number): string =>
  all([count(games, "partita", "partite"), count(courses, "percorso", "percorsi")]);

export default {
  code: "it",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place: (value) => ordinal(value, { other: "º" }),
  modes: {
    race: "Derby Days",
    team: "In squadra",
    show: "Salto ostacoli",
    steeple: "Corsa a siepi",
    pairs: "Coppie",
  },
  ponies: ["Castagna", "Nuvola", "Mirtillo", "Miele"],
  obstacles: ["il muro", "la staccionata", "la siepe", "il cancello", "la riviera"],
  faceName: (shown) => (shown === "horseshoe" ? "Ferro di cavallo" : `${shown}`),
  hurdle: (index) => `Ostacolo ${index}`,
  level: (level) => `Altezza ${level}`,
  person: (seat) => `Cavaliere ${seat}`,
  untitled: "Il mio percorso",
  littleCourses: { derby: "Il praticello", steeple: "Giro del paese" },
  team: "La nostra squadra",
  close: "Chiudi",
  back: "Indietro",
  next: "Avanti",
  loading: "Selliamo i pony…",
  working: "Calcolo in corso…",
  setAside: "I dati salvati sono stati conservati e sono inclusi in «Esporta tutto».",

  menu: {
    games: "Scegli un gioco",
    play: "Gioca",
    resume: "Torna alla partita",
    riders: "Cavalieri",
    howTo: "Come si gioca",
    design: "Crea un percorso",
    shelf: "Trofei",
    stable: "Scuderia",
    tour: "Tour",
    grownUps: "Adulti",
    little: "Piccoli",
    printed: "Il gioco originale",
    pat: (name) => `Accarezza ${name}`,
    readAloud: "Leggi ad alta voce",
    readingAloud: "Ti leggo io il gioco. Tocca il grande pulsante rosso per cominciare.",
    sound: "Suoni",
    course: (name) => `Percorso: ${name}`,
  },

  page: {
    offline: "Pronto offline",
    updateReady: "C’è una nuova versione.",
    update: "Aggiorna",
    later: "Più tardi",
    trouble: {
      altered: (file) =>
        `Il gioco non funziona offline perché questo sito modifica ${file} quando lo serve. Se il sito è tuo, disattiva minificazione e riscrittura per la cartella del gioco, oppure carica di nuovo i suoi file.`,
      missing: (file) =>
        `Il gioco non funziona offline perché manca ${file}. Se il sito è tuo, carica di nuovo tutti i file del gioco.`,
      "no-worker": (file) =>
        `Il gioco non funziona offline perché ${file} manca, è reindirizzato o non è servito come JavaScript. Se il sito è tuo, servilo dalla cartella del gioco come text/javascript.`,
    },
  },

  game: {
    board: "Il tabellone",
    menu: "Menu",
    roll: "Tira",
    wait: "Aspetta",
    go: "Provaci",
    takeBack: "Annulla mossa",
    takenBack: "Mossa annullata.",
    carryOn: "Continua",
    newGame: "Nuova partita",
    asText: "Il tabellone a parole",
    previousHurdle: "Ostacolo precedente",
    nextHurdle: "Ostacolo successivo",
    jumpOff: "Barrage",
    time: (used, allowed) => `${turns(used)} su ${allowed}`,
    goal: (score) => `Il record: ${points(score)}`,
    rolled: (faces) => `Ultimo tiro: ${all(faces.map(face))}`,
    readToMe: "Leggi per me",
    chance: (share) => `Probabilità di vincere: ${share}`,
    expected: (score) => `Punteggio atteso: ${score}`,
  },

  ask: {
    opening: (name) => `${name}, tira! Comincia chi trova prima il ferro di cavallo.`,
    roll: (name) => `Tocca a te, ${name}.`,
  },

  line: {
    theirTurn: (name) => `Ecco ${name}.`,
    hunt: "Chi troverà il ferro di cavallo?",
    miss: "Ancora niente ferro di cavallo!",
    found: (name) => `Il ferro di cavallo! Comincia ${name}.`,
  },

  tell: {
    roll: (name, faces) => `${name} ottiene ${all(faces.map(face))}.`,
    start: (name) => `Comincia ${name}!`,
    opening: (name, shown) =>
      `${name} ottiene ${face(shown)}. Nessuno si muove ancora: per partire serve il ferro di cavallo.`,
    sharedStart: "Si parte!",
    wins: (names) => `${names.length > 1 ? "Vincono insieme" : "Vince"} ${all(names)}!`,
    teamScore: (team, score) => `${team}: ${points(score)}!`,
  },

  errors: {
    "bad-setup": (field) => `Impossibile preparare questa partita: un’impostazione non è corretta${where(field)}.`,
    "bad-attribute": (field, detail) => `Questa pagina ha un errore nell’attributo ${field} (${detail}).`,
    "bad-save": (field) => `Impossibile aprire questa partita salvata: è incompleta o danneggiata${where(field)}.`,
    "newer-save": () => "Questi dati vengono da una versione più recente del gioco. Aggiornalo e riprova.",
    "too-large": (field) => `La dimensione massima è stata superata${where(field)}.`,
    damaged: (field) => `Alcuni dati salvati qui (${field}) sono incompleti o danneggiati.`,
    "not-saved": () =>
      "La memoria di questo dispositivo è bloccata o piena, quindi la partita non viene salvata. Puoi giocare lo stesso.",
    "no-wasm": () => "Questo gioco ha bisogno di WebAssembly, che in questo browser manca o è disattivato.",
    "wasm-blocked": () =>
      "I criteri di sicurezza di questo sito bloccano il gioco. Chi lo gestisce deve aggiungere 'wasm-unsafe-eval' a script-src.",
    "load-failed": (field) =>
      `Un file del gioco non è stato caricato: ${field}. Controlla la connessione e ricarica la pagina. Se il sito è tuo, carica di nuovo tutti i file del gioco.`,
    other: (_field, detail) => `Qualcosa è andato storto (${detail}).`,
  },

  more: {
    gifts,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: ["Sauro, cuore rosso", "Grigio pomellato, stella blu", "Morello, luna gialla", "Palomino, rombo viola"],
    fairDice: "I dadi sono onesti?",
    cancel: "Annulla",
    putBack: (name) => `Recupera ${name}`,
    facts: (facts) => facts.join(", "),

    start: {
      noScript: "Questo gioco ha bisogno di JavaScript, che è disattivato.",
      cannotLoad: (file) =>
        `Il file ${file}, o uno di quelli che importa, non è stato caricato. Ricarica la pagina. Se il sito è tuo, controlla che tutti i file del gioco siano su un server web e che i file .js siano serviti come text/javascript.`,
    },

    inWords: {
      fact: (fact) => `${fact}.`,
      jumpOffTime: (time) => `Barrage: ${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name} è al traguardo.` : `${name} è sulla casella ${space} di ${finish}.`,
      hurdle: (index, space, level) =>
        `L’ostacolo ${index} è dopo la casella ${space}, ad altezza ${level}. Costa ${points(level + 1)}.`,
      obstacle: (name, first, last) => `Caselle ${first} e ${last}: ${name}.`,
    },

    results: {
      again: "Rigioca",
      watch: "Rivedi",
      kindWords: ["Ben fatto!", "Che pony coraggioso!", "Che bel percorso!"],
      winner: "Evviva!",
      firstRound: "Percorso base",
      best: (score) => `Record: ${points(score)}`,
      newBest: (score) => `Nuovo record! Prima era ${score}.`,
      firstScore: "Ecco il record da battere.",
      alwaysSame:
        "Questo percorso dà sempre gli stessi punti. Per avere un record da battere, lascia muovere le barriere, e falle partire da 1 o aggiungi un pony.",
    },

    errors: {
      "bad-file": (field) =>
        `Impossibile leggere ${field}: contiene una partita, un percorso o un’impostazione danneggiati. Non è stato aggiunto nulla.`,
      "cut-file": (field) =>
        `${field} è vuoto o incompleto, oppure una modifica lo ha danneggiato. Esportalo di nuovo o fattelo rimandare.`,
      "other-file": (field) => `${field} non è né una partita salvata né un’esportazione di Derby Days.`,
      "large-file": (field, detail) => `${field} è troppo grande: supera ${detail} MB.`,
      "party-full": () =>
        "Questa partita è diventata troppo lunga per inviarla ad altri dispositivi. Smetti di giocare insieme per finirla qui.",
      "no-room": () =>
        "La memoria di questo dispositivo è bloccata o non ha spazio per tutto. Non è stato aggiunto né cambiato nulla.",
      interrupted: () => "Un’altra scheda ha interferito, quindi non è stato aggiunto né cambiato nulla. Riprova.",
      "not-exported": (field) => `Impossibile salvare ${field}. Riprova, oppure apri il gioco nel browser.`,
      "cut-link": () => "Questo link è incompleto. Fattelo rimandare.",
      "bad-link": () => "Questo link è stato modificato, oppure non è di Derby Days.",
    },

    riders: {
      pages: { who: "Chi", course: "Pista", rules: "Regole", team: "Squadra" },
      moreCourses: "Altri percorsi",
      name: (seat) => `Nome del cavaliere ${seat}`,
      who: (seat) => `Chi è il cavaliere ${seat}?`,
      pony: (seat) => `Pony del cavaliere ${seat}`,
      countAlong: "Conto io",
      countsAlong: (seat) => `Conto io, cavaliere ${seat}`,
      remove: (seat) => `Togli il cavaliere ${seat}`,
      add: "Aggiungi cavaliere",
      kinds: { person: "Persona", novice: "Computer principiante", champion: "Computer campione" },
      rails: "Altezza iniziale delle barriere",
      ownRails: "Come da progetto",
      reset: "Le barriere si muovono dopo il salto",
      onePony: "A turno su un solo pony",
      alwaysSame: (score) =>
        `Qui un pony da solo fa sempre ${points(score)}, perché le barriere davanti a lui non cambiano. Per avere un record da battere, falle partire da 1 o aggiungi un pony.`,
      railsStay: (score) =>
        `Con le barriere fisse, questo percorso dà sempre ${points(score)}. Lasciale muovere per avere un record da battere.`,
      teamName: "Nome della squadra",
      banner: "Bandiera",
      banners: { horseshoe: "Ferro di cavallo", star: "Stella" },
      tiebreak: "In caso di parità",
      tiebreaks: { "jump-off": "Barrage", time: "Meno turni" },
      dice: "Dadi",
      diceCounts: ["Un dado", "Due dadi, per una partita veloce"],
      course: "Percorso",
      classic: "Classico",
    },

    device: {
      title: "Questo dispositivo",
      keepOnIpad: "Tienilo su questo dispositivo",
      ipadSteps: [
        "Safari cancella le partite di un sito che non viene visitato per una settimana. Per conservarle, tocca «Condividi» e poi «Aggiungi alla schermata Home».",
        "Apri la nuova icona una volta mentre sei online, finché in «Adulti» non compare «Pronto offline».",
        "L’app installata ha uno scaffale tutto suo. Usa «Esporta tutto», in «Adulti», e importa quel file nell’app.",
      ],
      install: "Installa",
      fullScreen: "Schermo intero",
    },

    settings: {
      title: "Impostazioni",
      share: "Condividi il percorso scelto",
      language: "Lingua",
      speed: "Andatura",
      speeds: { normal: "Normale", fast: "Veloce", instant: "Istantanea" },
      realDie: "Tiriamo un dado vero",
      odds: "Mostra le probabilità di vincere",
      about:
        "Una versione non ufficiale di due giochi da tavolo, con disegni propri. Niente pubblicità né tracciamento, e le tue partite restano su questo dispositivo.",
    },

    shelf: {
      rosettes: "Coccarde",
      rosetteCount: rosettes,
      teamBests: "Record di squadra",
      ponies: (ponies) => `${number(ponies)} pony`,
      games: "Partite",
      saved: "Partite salvate",
      empty: "Finisci una partita e qui troverai la sua coccarda.",
      limit: (games) =>
        `Se la memoria si riempie, i vecchi replay lasciano il posto, ma mai gli ultimi ${games}. Coccarde, record e partite in corso restano sempre.`,
      railsAt: (levels) => `barriere a ${levels.join("–")}`,
      railsStay: "barriere fisse",
      hurdlesAt: (spaces) => `ostacoli dopo ${all(spaces.map(String))}`,
      shared: "Condivise con te",
      delete: "Elimina questa partita",
      deleted: "La partita è stata eliminata. Le sue coccarde restano.",
      notDeleted: "Impossibile eliminare la partita: la memoria di questo dispositivo è bloccata.",
      recentlyDeleted: "Eliminate di recente",
      undelete: "Recupera",
      putBack: "La partita è di nuovo sullo scaffale.",
      putBackForNow: "La partita è tornata, ma solo finché resti su questa pagina: qui non si può salvare.",
      unfinished: "Da finire",
      more: "Mostra altre",
      exportOne: "Esporta",
      exportAll: "Esporta tutto",
      import: "Importa un file",
      drop: "Puoi anche trascinare qui un file.",
    },

    importing: {
      working: "Importazione…",
      added: (games, courses) => `Sono stati aggiunti ${gamesAndCourses(games, courses)}.`,
      updated: (games) => `${count(games, "partita aggiornata", "partite aggiornate")}.`,
      results: (games) => `Sono stati aggiunti i risultati di ${count(games, "vecchia partita", "vecchie partite")}.`,
      known: (games, courses) => `Già presenti, quindi tralasciati: ${gamesAndCourses(games, courses)}.`,
      draft: {
        designer: "Il progetto in corso è in «Crea un percorso».",
        courses: "Il progetto in corso è in «Crea un percorso», sotto «Percorsi».",
      },
      settingsTaken: "Sono stati aggiunti i nomi e le impostazioni del file.",
      settingsLeft: "Dove avevi scelto altri cavalieri o altre impostazioni, restano i tuoi.",
      takeSettings: "Usa quelli del file",
      settingsReplaced: "Ora valgono i cavalieri e le impostazioni del file.",
      forNow: "Qui non viene salvato nulla: tutto dura solo finché resti su questa pagina.",
    },

    tally: {
      thisGame: "Questa partita",
      allGames: "Tutte le partite",
      face: "Faccia",
      expected: "In media",
      ordinary: "Il dado normale",
      horseshoe: "Il dado con il ferro di cavallo",
      note: "Ogni faccia ha una probabilità su sei. In una partita escono di rado tutte alla pari, ma alla lunga le proporzioni si avvicinano. I dadi veri non sono contati.",
    },

    replay: {
      play: "Riproduci",
      pause: "Pausa",
      previous: "Mossa precedente",
      next: "Mossa successiva",
      slider: "Momento della partita",
      moment: (step, steps) => `Mossa ${step} di ${steps}`,
      story: "La storia della partita",
      graph: "Le probabilità di vincere di ogni cavaliere, mossa per mossa",
      teamGraph: "Il punteggio atteso della squadra, mossa per mossa",
      turningPoint: "La svolta",
      swing: (name, from, to) => `${name}: la probabilità di vincere è passata da ${from} a ${to}.`,
      scoreSwing: (name, from, to) => `${name}: il punteggio atteso è passato da ${from} a ${to}.`,
      choices: "Le scelte",
      noChoices: "Nessuno ha dovuto scegliere: hanno deciso tutto i dadi.",
      nothingMattered: "Nessun tiro e nessuna scelta ha cambiato le sorti di questa partita.",
      allLuck: "Questa partita l’hanno decisa i dadi: le scelte hanno contato pochissimo.",
      allChoices: "Questa partita l’hanno decisa le scelte: i dadi hanno contato pochissimo.",
      chose: (name, choice) => `${name}: ${choice}`,
      wasBest: "Anche il campione avrebbe scelto così.",
      better: (best) => `La scelta del campione: ${best}. Questa era ancora migliore.`,
      asGood: (best) => `La scelta del campione: ${best}. Questa valeva più o meno lo stesso.`,
      cost: (best, cost) => `La scelta del campione: ${best}, che aggiunge ${cost} alla probabilità di vincere.`,
      scoreCost: (best, cost) => `La scelta del campione: ${best}, che aggiunge ${cost} al punteggio atteso.`,
      railChoice: (hurdle, level) => `ostacolo ${hurdle} ad altezza ${level}`,
      luck: (share) =>
        `Il peso dei dadi negli alti e bassi di questa partita: ${share}. Il resto è dipeso dalle scelte.`,
      sampled: (margin) => `Queste cifre sono stime, con un margine di circa ${margin}.`,
      show: "Fammi vedere",
    },

    designer: {
      name: "Nome del percorso",
      switchTo: (game) => `Trasformalo in un percorso per ${game}`,
      undo: "Annulla",
      surprise: "Sorpresa",
      shelf: "Percorsi",
      shorter: "Più corto",
      longer: "Più lungo",
      length: "Lunghezza della pista",
      spaces: (spaces) => count(spaces, "casella", "caselle"),
      hurdles: (hurdles) => count(hurdles, "ostacolo", "ostacoli"),
      add: "Aggiungi un ostacolo",
      remove: "Togli questo ostacolo",
      earlier: "Spostalo indietro",
      later: "Spostalo avanti",
      keys: "Trascina un ostacolo, o tocca la pista per crearne uno.",
      keyboard: "Su un ostacolo, le frecce lo spostano, i tasti da 1 a 4 regolano la barriera e Canc lo toglie.",
      ride: "In sella",
      keep: "Tieni",
      kept: "È sul tuo scaffale.",
      updated: "È stato aggiornato sul tuo scaffale.",
      keptForNow:
        "Qui non si può salvare nulla, quindi dura solo finché resti su questa pagina. «Condividi» ti dà un link.",
      keepCopy: "Tieni come nuovo percorso",
      notKept: "Non ancora sullo scaffale",
      removed: "Tolti o sostituiti",
      findAgain: "Lo ritrovi in «Crea un percorso», sotto «Percorsi».",
      grownUps: "Per adulti",
      print: "Stampa",
      summary: (usual, minutes, first) =>
        `In due si giocano circa ${turns(usual)} a testa, cioè ${count(minutes, "minuto", "minuti")}. Partite vinte da chi comincia: ${first}.`,
      ours: "I nostri percorsi",
      yours: "I tuoi percorsi",
      none: "Qui troverai i percorsi che tieni.",
      discard: (name) => `Togli ${name}`,
      presets: {
        doubles: "A due a due",
        puissance: "Fino al cielo",
        marathon: "La lunga cavalcata",
        national: "Gran galoppo",
      },
      paste: "Incolla un link",
      open: "Apri",
      replace: "C’è una partita in corso. La mettiamo sullo scaffale e cominciamo questa?",
    },

    share: {
      title: "Condividi",
      link: "Link",
      code: "Codice QR del link",
      tooLong: "Questa partita è troppo lunga per un codice QR. Il link funziona lo stesso.",
      send: "Invia",
      copy: "Copia il link",
      copied: "Copiato.",
      copyByHand: "Il link è selezionato: copialo dal riquadro.",
      names: "Includi i nomi dei cavalieri",
      onlyHere:
        "Questo indirizzo funziona solo su questo computer. Per condividerlo, metti il gioco su un sito o sulla rete di casa.",
      embed: "Per mettere questo percorso sul tuo sito, copia lì i file del gioco e incolla questo:",
      fallback: "Derby Days si sta caricando. Servono JavaScript e una pagina che arrivi da un server web.",
    },

    print: {
      die: "Ritagliate le pedine e il dado. Piegate il dado e incollate le linguette.",
      derby:
        "Tirate a turno: chi trova prima il ferro di cavallo comincia e tira di nuovo. Un passo costa 1 punto, un salto l’altezza della barriera più 1. Se i punti non bastano, il pony si ferma davanti all’ostacolo e perde quelli avanzati. Il ferro di cavallo fa superare l’ostacolo successivo; se non ce ne sono più, il turno è perso. Dopo un salto, segnate a matita la faccia sotto il dado come nuova altezza della barriera; se è il ferro di cavallo, regolate una barriera a scelta. Vince il primo pony al traguardo.",
      steeple:
        "Decidete chi comincia e giocate a turno. Avanzate di tante caselle quante ne indica il dado. Un cavallo che finirebbe su un ostacolo resta dov’era. Vince chi raggiunge o supera prima l’ultima casella.",
    },

    howTo: {
      rules: "Tutte le regole",
      ruling: "Regola nostra",
      rulingNote: "Le righe segnate come regola nostra chiariscono ciò che le regole stampate lasciano aperto.",
      again: "Rivedi",
      steps: {
        move: "Tira il dado. Ogni passo costa un punto.",
        jump: "Un salto costa il numero della barriera più uno. Poi la barriera va al numero che sta sotto il dado.",
        blocked: "Pochi punti? Il tuo pony si ferma davanti all’ostacolo.",
        leap: "Con il ferro di cavallo voli sopra il prossimo ostacolo.",
        home: "Vince il primo pony al traguardo!",
        score: "Siete tutti una squadra. Ogni salto vale il numero della sua barriera.",
        teamHome: "Quando tutti i pony sono al traguardo, guardate se avete battuto il record.",
        cost: "Un salto costa il numero della barriera più uno.",
        go: "Pochi punti? Aspetta, oppure provaci e tira ancora. Se fai più di quello che ti manca, passi.",
        knock: "Se fai troppo poco, la barriera cade: 4 penalità. Anche andare piano costa penalità.",
        fewest: "Quando tutti sono al traguardo, vince chi ha meno penalità.",
        gallop: "Tira e galoppa per tante caselle quante dice il dado, sopra ogni ostacolo.",
        refuse: "Se stai per finire su un ostacolo, il tuo cavallo rifiuta e torna indietro.",
      },
      text: {
        ride: [
          "Il dado ha 1, 2, 3, 4, un ferro di cavallo e 6. Si tira a turno finché non esce il ferro di cavallo. Chi lo trova comincia e tira di nuovo.",
          "*Se non esce a nessuno, si fa un altro giro.",
          "Il numero indica i punti. Un passo costa 1, e superare un ostacolo costa l’altezza della barriera più 1. Con un tiro si possono saltare più ostacoli. Se i punti non bastano, il pony si ferma davanti all’ostacolo e perde quelli avanzati.",
          "*Un pony avanza sempre più che può.",
          "Se non restano ostacoli, con il ferro di cavallo si perde il turno.",
          "*Altrimenti porta il pony all’ostacolo successivo e glielo fa saltare, a qualsiasi altezza.",
          "Più pony possono stare sulla stessa casella, e per il traguardo non serve un tiro esatto.",
          "*Il percorso classico, con 35 caselle e otto ostacoli, è la nostra ricostruzione del tabellone stampato.",
        ],
        rails: [
          "Le barriere partono dall’altezza 3 dei pilieri. Dopo una mossa, ogni barriera saltata va al numero sulla faccia inferiore del dado: 4 sotto il 3, 3 sotto il 4, 2 sotto il ferro di cavallo e 1 sotto il 6.",
          "Sotto il 2 c’è il ferro di cavallo. Chi salta un ostacolo con un 2 lascia quella barriera a 1 e mette una barriera a scelta all’altezza che vuole.",
          "*Si può lasciare una barriera com’è. La mossa che chiude la partita sposta le sue barriere, ma non dà la scelta.",
          "Per un gioco più semplice, fate partire tutte le barriere da 1 o da 2, oppure non spostatele mai, o entrambe le cose.",
          "*Se le barriere non si muovono, il 2 non dà la scelta.",
        ],
        race: ["Vince il primo pony che raggiunge il traguardo."],
        team: [
          "Tutti montano per la stessa squadra, come una nazione alle Olimpiadi. Ogni salto, anche con il ferro di cavallo, vale l’altezza che aveva la barriera.",
          "I pony al traguardo non tirano più. Quando sono arrivati tutti, vincono tutti. Più persone possono alternarsi su un solo pony.",
        ],
        show: [
          "*Questo gioco è tutto nostro, ispirato allo sport vero. Le barriere non si muovono, e quella che cade viene subito rimessa a posto.",
          "Se un pony arriva a un ostacolo con qualche punto, ma non abbastanza, chi lo monta aspetta, oppure ci prova e tira di nuovo. Con il ferro di cavallo, o con un numero maggiore dei punti mancanti, il salto riesce; altrimenti la barriera cade e costa 4 penalità. In ogni caso il pony atterra subito dopo l’ostacolo e il turno finisce.",
          "Il tempo massimo è un quarto della somma di caselle e altezze, arrotondato per eccesso, più uno: 16 turni sul percorso classico. Ogni turno in più costa 1 penalità.",
          "Quando tutti sono al traguardo, vince chi ha meno penalità. In caso di parità si va al barrage o, se preferite, vince chi ha usato meno turni.",
          "Nel barrage chi è alla pari riparte da zero dopo la prima metà degli ostacoli, e le altre barriere salgono di uno, fino a 4 al massimo. Vince chi ha meno penalità, poi chi ha usato meno turni. Se la parità resta, la vittoria è condivisa.",
        ],
        steeple: [
          "Tira un dado, o due per una partita veloce, e avanza di altrettante caselle. Più cavalli possono stare sulla stessa casella.",
          "Ognuno dei cinque ostacoli copre due caselle. Finirci sopra è un rifiuto: il cavallo resta dov’era e perde quel turno.",
          "Vince il primo cavallo che raggiunge o supera la casella 100.",
          "*Le caselle degli ostacoli contano tra le 100. Cominciano alla 25, 35, 55, 75 e 92, come su un tabellone francese del 1860 circa. Siepe, cancello e riviera sono nomi nostri.",
        ],
      },
    },
  },
} satisfies Language;
