import { grammar } from "../grammar.js";
import type { Language } from "../words.js";
import gifts from "./de/gifts.js";
import { face, faults, points, rosettes, turns } from "./de/nouns.js";
import pairs from "./de/pairs.js";
import relay from "./de/relay.js";
import ride from "./de/ride.js";
import stable from "./de/stable.js";
import tour from "./de/tour.js";

const { count, ordinal, all, percent, chance, number, when } = grammar("de");
const where = (field: string): string => (field ? ` (${field})` : "");
const games = (value: number): string => count(value, "Spiel", "Spiele");

export default {
  code: "de",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place: (value) => ordinal(value, { other: "." }),
  modes: {
    race: "Derby Days",
    team: "Teamritt",
    show: "Springen",
    steeple: "Jagdritt",
    pairs: "Pony-Paare",
  },
  ponies: ["Maroni", "Kiesel", "Lakritz", "Honig"],
  obstacles: ["die Mauer", "der Zaun", "die Hecke", "das Gatter", "der Wassergraben"],
  faceName: (shown) => (shown === "horseshoe" ? "Hufeisen" : `${shown}`),
  hurdle: (index) => `Hindernis ${index}`,
  level: (level) => `Höhe ${level}`,
  person: (seat) => `Reiter ${seat}`,
  untitled: "Mein Parcours",
  littleCourses: { derby: "Kleine Koppel", steeple: "Rund ums Dorf" },
  team: "Unser Team",
  close: "Schließen",
  back: "Zurück",
  next: "Weiter",
  loading: "Wir satteln die Ponys …",
  working: "Wird berechnet …",
  setAside: "Die gespeicherten Daten bleiben erhalten. „Alles exportieren“ nimmt sie mit.",

  menu: {
    games: "Wähle ein Spiel",
    play: "Spielen",
    resume: "Zurück zum Spiel",
    riders: "Reiter",
    howTo: "So geht’s",
    design: "Parcours bauen",
    shelf: "Pokale",
    stable: "Stall",
    tour: "Tour",
    grownUps: "Eltern",
    little: "Für Kleine",
    printed: "Das Originalspiel",
    pat: (name) => `${name} streicheln`,
    readAloud: "Vorlesen",
    readingAloud: "Ich lese dir das Spiel vor. Tippe auf den großen roten Knopf, dann geht es los.",
    sound: "Ton",
    course: (name) => `Parcours: ${name}`,
  },

  page: {
    offline: "Offline bereit",
    updateReady: "Eine neue Version ist da.",
    update: "Aktualisieren",
    later: "Später",
    trouble: {
      altered: (file) =>
        `Das Spiel läuft nicht offline, weil diese Website ${file} beim Ausliefern verändert. Wenn es deine Website ist, schalte das Minifizieren und Umschreiben für den Ordner des Spiels ab oder lade seine Dateien neu hoch.`,
      missing: (file) =>
        `Das Spiel läuft nicht offline, weil ${file} fehlt. Wenn es deine Website ist, lade alle Dateien des Spiels neu hoch.`,
      "no-worker": (file) =>
        `Das Spiel läuft nicht offline, weil ${file} fehlt, umgeleitet oder nicht als JavaScript ausgeliefert wird. Wenn es deine Website ist, liefere die Datei aus dem Ordner des Spiels als text/javascript aus.`,
    },
  },

  game: {
    board: "Das Spielbrett",
    menu: "Menü",
    roll: "Würfeln",
    wait: "Warten",
    go: "Wagen",
    takeBack: "Zug zurück",
    takenBack: "Zug zurückgenommen.",
    carryOn: "Weiter",
    newGame: "Neues Spiel",
    asText: "Das Spielbrett in Worten",
    previousHurdle: "Voriges Hindernis",
    nextHurdle: "Nächstes Hindernis",
    jumpOff: "Stechen",
    time: (used, allowed) => `${used} von ${count(allowed, "Zug", "Zügen")}`,
    goal: (score) => `Der Rekord: ${points(score)}`,
    rolled: (faces) => `Letzter Wurf: ${all(faces.map(face))}`,
    readToMe: "Lies mir vor",
    chance: (share) => `Gewinnchance: ${share}`,
    expected: (score) => `Erwartete Punktzahl: ${score}`,
  },

  ask: {
    opening: (name) => `${name}, du darfst würfeln! Wer zuerst das Hufeisen hat, fängt an.`,
    roll: (name) => `Du bist dran, ${name}.`,
  },

  line: {
    theirTurn: (name) => `Jetzt kommt ${name}.`,
    hunt: "Wer würfelt das Hufeisen?",
    miss: "Noch kein Hufeisen!",
    found: (name) => `Das Hufeisen! ${name} fängt an.`,
  },

  tell: {
    roll: (name, faces) => `${name} würfelt ${all(faces.map(face))}.`,
    start: (name) => `${name} fängt an!`,
    opening: (name, shown) => `${name} würfelt ${face(shown)}. Noch reitet niemand los: Dafür braucht es das Hufeisen.`,
    sharedStart: "Der Ritt kann beginnen!",
    wins: (names) => `${all(names)} ${names.length > 1 ? "gewinnen gemeinsam" : "gewinnt"}!`,
    teamScore: (team, score) => `${team}: ${points(score)}!`,
  },

  errors: {
    "bad-setup": (field) => `Dieses Spiel lässt sich nicht aufbauen: Eine Einstellung stimmt nicht${where(field)}.`,
    "bad-attribute": (field, detail) => `Diese Seite hat einen Fehler im Attribut ${field} (${detail}).`,
    "bad-save": (field) =>
      `Dieser Spielstand lässt sich nicht öffnen: Er ist unvollständig oder beschädigt${where(field)}.`,
    "newer-save": () =>
      "Das stammt aus einer neueren Version des Spiels. Aktualisiere das Spiel und versuche es noch einmal.",
    "too-large": (field) => `Die zulässige Größe ist überschritten${where(field)}.`,
    damaged: (field) => `Hier gespeicherte Daten (${field}) sind unvollständig oder beschädigt.`,
    "not-saved": () =>
      "Der Speicher dieses Geräts ist gesperrt oder voll, darum wird das Spiel nicht gespeichert. Spielen kannst du trotzdem.",
    "no-wasm": () => "Dieses Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist abgeschaltet.",
    "wasm-blocked": () =>
      "Die Sicherheitsrichtlinie dieser Website blockiert das Spiel. Wer sie betreibt, muss 'wasm-unsafe-eval' zu script-src hinzufügen.",
    "load-failed": (field) =>
      `Eine Datei des Spiels wurde nicht geladen: ${field}. Prüfe die Verbindung und lade die Seite neu. Wenn es deine Website ist, lade alle Dateien des Spiels neu hoch.`,
    other: (_field, detail) => `Etwas ist schiefgegangen (${detail}).`,
  },

  more: {
    gifts,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: ["Fuchs, rotes Herz", "Apfelschimmel, blauer Stern", "Rappe, gelber Mond", "Palomino, lila Raute"],
    fairDice: "Sind die Würfel fair?",
    cancel: "Abbrechen",
    putBack: (name) => `${name} zurückholen`,
    facts: (facts) => facts.join(", "),

    start: {
      noScript: "Dieses Spiel braucht JavaScript, aber es ist abgeschaltet.",
      cannotLoad: (file) =>
        `Die Datei ${file} oder eine, die sie importiert, wurde nicht geladen. Lade die Seite neu. Wenn es deine Website ist, prüfe, ob alle Dateien des Spiels auf einem Webserver liegen und .js-Dateien als text/javascript ausgeliefert werden.`,
    },

    inWords: {
      fact: (fact) => `${fact}.`,
      jumpOffTime: (time) => `Stechen: ${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name} ist im Ziel.` : `${name} steht auf Feld ${space} von ${finish}.`,
      hurdle: (index, space, level) =>
        `Hindernis ${index} steht hinter Feld ${space} und hat Höhe ${level}. Es kostet ${points(level + 1)}.`,
      obstacle: (name, first, last) => `Felder ${first} und ${last}: ${name}.`,
    },

    results: {
      again: "Noch mal",
      watch: "Ansehen",
      kindWords: ["Gut geritten!", "So ein mutiges Pony!", "Ein schöner Ritt!"],
      winner: "Hurra!",
      firstRound: "Erster Umlauf",
      best: (score) => `Rekord: ${points(score)}`,
      newBest: (score) => `Neuer Rekord! Der alte lag bei ${score}.`,
      firstScore: "Das ist jetzt der Rekord.",
      alwaysSame:
        "Dieser Ritt bringt immer gleich viele Punkte. Für eine Rekordjagd lass die Stangen wandern und starte auf Höhe 1 oder mit einem Pony mehr.",
    },

    errors: {
      "bad-file": (field) =>
        `${field} lässt sich nicht lesen: Ein Spiel, ein Parcours oder eine Einstellung darin ist beschädigt. Es wurde nichts hinzugefügt.`,
      "cut-file": (field) =>
        `${field} ist leer, unvollständig oder beim Bearbeiten beschädigt worden. Exportiere die Datei neu oder lass sie dir noch einmal schicken.`,
      "other-file": (field) => `${field} ist weder ein Spielstand noch ein Export von Derby Days.`,
      "large-file": (field, detail) => `${field} ist zu groß: mehr als ${detail} MB.`,
      "party-full": () =>
        "Dieses Spiel ist zu lang geworden, um es an andere Geräte zu senden. Beende das gemeinsame Spielen, um es hier zu Ende zu spielen.",
      "no-room": () =>
        "Der Speicher dieses Geräts ist gesperrt oder reicht nicht für alles. Es wurde nichts hinzugefügt oder geändert.",
      interrupted: () =>
        "Ein anderer Tab kam dazwischen. Es wurde nichts hinzugefügt oder geändert. Versuche es noch einmal.",
      "not-exported": (field) =>
        `${field} ließ sich nicht speichern. Versuche es noch einmal oder öffne das Spiel im Browser.`,
      "cut-link": () => "Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken.",
      "bad-link": () => "Dieser Link wurde verändert oder gehört nicht zu Derby Days.",
    },

    riders: {
      pages: { who: "Wer", course: "Strecke", rules: "Regeln", team: "Team" },
      moreCourses: "Mehr Parcours",
      name: (seat) => `Name von Reiter ${seat}`,
      who: (seat) => `Wer ist Reiter ${seat}?`,
      pony: (seat) => `Pony von Reiter ${seat}`,
      countAlong: "Mitzählen",
      countsAlong: (seat) => `Mitzählen, Reiter ${seat}`,
      remove: (seat) => `Reiter ${seat} entfernen`,
      add: "Neuer Reiter",
      kinds: { person: "Mensch", novice: "Computer: Neuling", champion: "Computer: Champion" },
      rails: "Stangenhöhe am Start",
      ownRails: "Wie gebaut",
      reset: "Stangen wandern nach dem Sprung",
      onePony: "Wir teilen uns ein Pony",
      alwaysSame: (score) =>
        `Ein Pony allein holt hier immer ${points(score)}, denn vor ihm ändert sich keine Stange. Für eine Rekordjagd starte auf Höhe 1 oder mit einem Pony mehr.`,
      railsStay: (score) =>
        `Mit festen Stangen bringt dieser Ritt immer ${points(score)}. Für eine Rekordjagd lass sie wandern.`,
      teamName: "Teamname",
      banner: "Fahne",
      banners: { horseshoe: "Hufeisen", star: "Stern" },
      tiebreak: "Bei Gleichstand",
      tiebreaks: { "jump-off": "Stechen", time: "Weniger Züge" },
      dice: "Würfel",
      diceCounts: ["Ein Würfel", "Zwei Würfel, für ein schnelles Spiel"],
      course: "Parcours",
      classic: "Klassisch",
    },

    device: {
      title: "Dieses Gerät",
      keepOnIpad: "Auf diesem Gerät behalten",
      ipadSteps: [
        "Safari löscht die Spiele einer Website, die eine Woche lang nicht besucht wird. Damit sie bleiben, tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.",
        "Öffne das neue Symbol einmal mit Internet, bis im Bereich „Eltern“ der Hinweis „Offline bereit“ steht.",
        "Die installierte App hat ihr eigenes Regal. Tippe im Bereich „Eltern“ auf „Alles exportieren“ und importiere die Datei dann in der App.",
      ],
      install: "Installieren",
      fullScreen: "Vollbild",
    },

    settings: {
      title: "Einstellungen",
      share: "Gewählten Parcours teilen",
      language: "Sprache",
      speed: "Tempo",
      speeds: { normal: "Normal", fast: "Schnell", instant: "Sofort" },
      realDie: "Mit echtem Würfel spielen",
      odds: "Gewinnchancen zeigen",
      about:
        "Eine inoffizielle Fassung zweier Brettspiele, mit eigenen Bildern. Ohne Werbung und ohne Tracker. Deine Spiele bleiben auf diesem Gerät.",
    },

    shelf: {
      rosettes: "Schleifen",
      rosetteCount: rosettes,
      teamBests: "Teamrekorde",
      ponies: (ponies) => count(ponies, "Pony", "Ponys"),
      games: "Spiele",
      saved: "Gespeicherte Spiele",
      empty: "Reite ein Spiel zu Ende, dann hängt hier seine Schleife.",
      limit: (kept) =>
        `Wird der Speicher voll, machen alte Aufzeichnungen Platz, aber nie die letzten ${kept}. Schleifen, Rekorde und angefangene Spiele bleiben immer.`,
      railsAt: (levels) => `Stangen auf ${levels.join("–")}`,
      railsStay: "feste Stangen",
      hurdlesAt: (spaces) => `Hindernisse hinter ${all(spaces.map(String))}`,
      shared: "Mit dir geteilt",
      delete: "Dieses Spiel löschen",
      deleted: "Das Spiel ist gelöscht. Gewonnene Schleifen bleiben.",
      notDeleted: "Das Spiel ließ sich nicht löschen, weil der Speicher dieses Geräts gesperrt ist.",
      recentlyDeleted: "Zuletzt gelöscht",
      undelete: "Zurückholen",
      putBack: "Das Spiel steht wieder im Regal.",
      putBackForNow:
        "Das Spiel ist wieder da, aber nur, bis du diese Seite verlässt: Es lässt sich hier nicht speichern.",
      unfinished: "Nicht beendet",
      more: "Mehr zeigen",
      exportOne: "Exportieren",
      exportAll: "Alles exportieren",
      import: "Datei importieren",
      drop: "Du kannst eine Datei auch hierher ziehen.",
    },

    importing: {
      working: "Import läuft …",
      added: (added, courses) => `${games(added)} und ${number(courses)} Parcours hinzugefügt.`,
      updated: (updated) => `${games(updated)} aktualisiert.`,
      results: (older) => `Ergebnisse für ${count(older, "älteres Spiel", "ältere Spiele")} hinzugefügt.`,
      known: (known, courses) =>
        `Schon vorhanden und darum ausgelassen: ${games(known)} und ${number(courses)} Parcours.`,
      draft: {
        designer: "Der angefangene Entwurf liegt in „Parcours bauen“.",
        courses: "Der angefangene Entwurf liegt in „Parcours bauen“ unter „Parcours“.",
      },
      settingsTaken: "Namen und Einstellungen aus der Datei wurden übernommen.",
      settingsLeft: "Wo du andere Reiter oder Einstellungen gewählt hattest, bleiben deine.",
      takeSettings: "Die aus der Datei nehmen",
      settingsReplaced: "Jetzt gelten die Reiter und Einstellungen aus der Datei.",
      forNow: "Hier wird nichts gespeichert. Alles bleibt nur, bis du die Seite verlässt.",
    },

    tally: {
      thisGame: "Dieses Spiel",
      allGames: "Alle Spiele",
      face: "Seite",
      expected: "Erwartet",
      ordinary: "Der normale Würfel",
      horseshoe: "Der Hufeisenwürfel",
      note: "Jede Seite fällt im Schnitt bei einem von sechs Würfen. In einem Spiel fallen selten alle gleich oft, über viele Spiele nähern sich die Anteile an. Echte Würfel zählen nicht mit.",
    },

    replay: {
      play: "Abspielen",
      pause: "Pause",
      previous: "Schritt zurück",
      next: "Schritt vor",
      slider: "Stelle im Spiel",
      moment: (step, steps) => `Schritt ${step} von ${steps}`,
      story: "So lief das Spiel",
      graph: "Die Gewinnchancen aller Reiter, Schritt für Schritt",
      teamGraph: "Die erwartete Punktzahl des Teams, Schritt für Schritt",
      turningPoint: "Der Wendepunkt",
      swing: (name, from, to) => `${name}: Die Gewinnchance ging von ${from} auf ${to}.`,
      scoreSwing: (name, from, to) => `${name}: Erwartet waren erst ${from}, dann ${to}.`,
      choices: "Die Entscheidungen",
      noChoices: "Niemand hatte eine Wahl: Die Würfel haben alles entschieden.",
      nothingMattered: "Kein Wurf und keine Entscheidung hat in diesem Spiel die Aussichten verändert.",
      allLuck: "Die Würfel gaben den Ausschlag: Die Entscheidungen änderten fast nichts.",
      allChoices: "Die Entscheidungen gaben den Ausschlag: Die Würfel änderten fast nichts.",
      chose: (name, choice) => `${name}: ${choice}`,
      wasBest: "Das hätte auch der Champion gewählt.",
      better: (best) => `Die Wahl des Champions: ${best}. Diese hier war noch besser.`,
      asGood: (best) => `Die Wahl des Champions: ${best}. Diese hier war etwa gleich gut.`,
      cost: (best, cost) => `Die Wahl des Champions: ${best}. Das erhöht die Gewinnchance um ${cost}.`,
      scoreCost: (best, cost) => `Die Wahl des Champions: ${best}. Das bringt im Schnitt ${cost} mehr.`,
      railChoice: (hurdle, level) => `Hindernis ${hurdle} auf Höhe ${level}`,
      luck: (share) => `Das Auf und Ab in diesem Spiel lag zu ${share} an den Würfeln, der Rest an den Entscheidungen.`,
      sampled: (margin) => `Diese Zahlen sind geschätzt, auf etwa ${margin} genau.`,
      show: "Zeig es mir",
    },

    designer: {
      name: "Name des Parcours",
      switchTo: (game) => `Zum Parcours für ${game} machen`,
      undo: "Rückgängig",
      surprise: "Zaubern",
      shelf: "Parcours",
      shorter: "Kürzer",
      longer: "Länger",
      length: "Länge der Strecke",
      spaces: (spaces) => count(spaces, "Feld", "Felder"),
      hurdles: (hurdles) => count(hurdles, "Hindernis", "Hindernisse"),
      add: "Hindernis aufstellen",
      remove: "Dieses Hindernis abbauen",
      earlier: "Zurückschieben",
      later: "Vorschieben",
      keys: "Verschiebe ein Hindernis oder tippe auf die Strecke für ein neues.",
      keyboard: "Die Pfeiltasten verschieben ein Hindernis, 1 bis 4 legen seine Stange auf, und Entf baut es ab.",
      ride: "Losreiten",
      keep: "Behalten",
      kept: "Er steht in deinem Regal.",
      updated: "In deinem Regal steht jetzt die neue Fassung.",
      keptForNow:
        "Hier lässt sich nichts speichern. Er bleibt nur, bis du diese Seite verlässt. Mit „Teilen“ bekommst du einen Link dazu.",
      keepCopy: "Als neuen Parcours behalten",
      notKept: "Noch nicht im Regal",
      removed: "Entfernt oder ersetzt",
      findAgain: "Du findest ihn in „Parcours bauen“ unter „Parcours“ wieder.",
      grownUps: "Für Eltern",
      print: "Drucken",
      summary: (usual, minutes, first) =>
        `Zu zweit dauert es etwa ${turns(usual)} pro Reiter oder ${count(minutes, "Minute", "Minuten")}. Wer anfängt, gewinnt ${first} der Spiele.`,
      ours: "Unsere Parcours",
      yours: "Deine Parcours",
      none: "Hier stehen die Parcours, die du behältst.",
      discard: (name) => `${name} entfernen`,
      presets: {
        doubles: "Doppelt hopp",
        puissance: "Himmelhoch",
        marathon: "Der lange Ritt",
        national: "Großer Galopp",
      },
      paste: "Link einfügen",
      open: "Öffnen",
      replace: "Ein Spiel läuft noch. Soll es ins Regal, damit dieses beginnen kann?",
    },

    share: {
      title: "Teilen",
      link: "Link",
      code: "QR-Code des Links",
      tooLong: "Dieses Spiel ist zu lang für einen QR-Code. Der Link geht trotzdem.",
      send: "Senden",
      copy: "Link kopieren",
      copied: "Kopiert.",
      copyByHand: "Der Link ist markiert: Kopiere ihn aus dem Feld.",
      names: "Namen der Reiter mitschicken",
      onlyHere:
        "Diese Adresse geht nur auf diesem Computer. Zum Teilen stelle das Spiel auf eine Website oder in dein Heimnetz.",
      embed:
        "Für diesen Parcours auf deiner eigenen Website kopiere die Dateien des Spiels dorthin und füge das hier ein:",
      fallback: "Derby Days wird geladen. Es braucht JavaScript und eine Seite, die von einem Webserver kommt.",
    },

    print: {
      die: "Schneidet die Spielfiguren und den Würfel aus. Faltet den Würfel und klebt die Laschen fest.",
      derby:
        "Würfelt reihum: Wer zuerst das Hufeisen hat, fängt an und würfelt noch einmal. Ein Schritt kostet 1 Punkt, ein Sprung die Höhe der Stange plus 1. Reichen die Punkte nicht, hält das Pony vor dem Hindernis, und der Rest verfällt. Das Hufeisen trägt es über das nächste Hindernis; gibt es keins mehr, verfällt der Zug. Tragt nach dem Sprung die Unterseite des Würfels mit Bleistift als neue Höhe ein; liegt dort das Hufeisen, legt eine beliebige Stange um. Das erste Pony im Ziel gewinnt.",
      steeple:
        "Macht aus, wer anfängt, und würfelt reihum. Zieht so viele Felder, wie ihr würfelt. Ein Pferd, das auf einem Hindernis landen würde, bleibt stehen. Wer zuerst das letzte Feld erreicht oder darüber hinauskommt, gewinnt.",
    },

    howTo: {
      rules: "Alle Regeln",
      ruling: "Hausregel",
      rulingNote: "Was als Hausregel markiert ist, klärt eine Frage, die in den gedruckten Regeln offenbleibt.",
      again: "Noch mal zeigen",
      steps: {
        move: "Würfle! Jeder Schritt kostet einen Punkt.",
        jump: "Ein Sprung kostet die Zahl an der Stange plus eins. Dann wandert die Stange zu der Zahl unter dem Würfel.",
        blocked: "Zu wenig Punkte? Dein Pony hält vor dem Hindernis.",
        leap: "Mit dem Hufeisen fliegst du über das nächste Hindernis.",
        home: "Das erste Pony im Ziel gewinnt!",
        score: "Ihr seid alle ein Team. Jeder Sprung bringt so viele Punkte, wie an der Stange steht.",
        teamHome: "Alle Ponys im Ziel? Schaut, ob ihr einen neuen Rekord habt.",
        cost: "Ein Sprung kostet die Zahl an der Stange plus eins.",
        go: "Zu wenig Punkte? Warte, oder wag es und würfle noch mal. Würfelst du mehr, als dir fehlt, bist du drüber.",
        knock: "Würfelst du zu wenig, fällt die Stange: 4 Fehlerpunkte. Auch Trödeln gibt Fehlerpunkte.",
        fewest: "Sind alle im Ziel, gewinnt, wer die wenigsten Fehlerpunkte hat.",
        gallop: "Würfle und galoppiere so viele Felder weit, über alles hinweg.",
        refuse: "Würdest du auf einem Hindernis landen, verweigert dein Pferd und geht zurück.",
      },
      text: {
        ride: [
          "Der Würfel zeigt 1, 2, 3, 4, ein Hufeisen und 6. Es wird reihum gewürfelt. Wer zuerst das Hufeisen hat, fängt an und würfelt noch einmal.",
          "*Hat es niemand, geht es noch einmal reihum.",
          "Die gewürfelte Zahl gibt die Punkte an. Ein Schritt kostet 1, ein Schritt über ein Hindernis die Höhe der Stange plus 1. Ein Wurf kann für mehrere Hindernisse reichen. Reichen die Punkte nicht, hält das Pony vor dem Hindernis, und der Rest verfällt.",
          "*Ein Pony geht immer so weit, wie es kann.",
          "Kommt kein Hindernis mehr, verfällt der Zug mit dem Hufeisen.",
          "*Sonst trägt es das Pony zum nächsten Hindernis und hinüber, egal wie hoch es ist.",
          "Auf einem Feld dürfen mehrere Ponys stehen. Das Ziel muss nicht genau getroffen werden.",
          "*Der klassische Parcours mit 35 Feldern und acht Hindernissen ist unser Nachbau des gedruckten Spielbretts.",
        ],
        rails: [
          "Zu Beginn liegen die Stangen auf Höhe 3 der Ständer. Nach dem Zug wandert jede übersprungene Stange zu der Zahl auf der Unterseite des Würfels: 4 unter der 3, 3 unter der 4, 2 unter dem Hufeisen und 1 unter der 6.",
          "Unter der 2 liegt das Hufeisen. Wer mit einer 2 ein Hindernis überspringt, lässt diese Stange auf Höhe 1 und legt eine beliebige Stange auf eine beliebige Höhe.",
          "*Eine Stange darf auch bleiben, wo sie ist. Beim letzten Zug des Spiels wandern die Stangen noch, aber es gibt keine freie Wahl.",
          "Einfacher wird es, wenn alle Stangen auf Höhe 1 oder 2 beginnen, nie wandern oder beides.",
          "*Wandern die Stangen nie, gibt die 2 keine freie Wahl.",
        ],
        race: ["Das Pony, das zuerst das Ziel erreicht, gewinnt."],
        team: [
          "Alle reiten für ein Team, wie für ein Land bei den Olympischen Spielen. Jeder Sprung, auch der mit dem Hufeisen, bringt so viele Punkte, wie die Stange hoch lag.",
          "Ponys im Ziel setzen aus. Sind alle im Ziel, haben alle gewonnen. Mehrere Personen dürfen sich auf einem Pony abwechseln.",
        ],
        show: [
          "*Dieses Spiel haben wir uns ausgedacht, nach dem echten Sport. Die Stangen wandern nie, und eine gefallene Stange wird sofort wieder aufgelegt.",
          "Hat ein Pony vor einem Hindernis noch Punkte, aber zu wenige, heißt es warten oder den Sprung wagen und noch einmal würfeln. Mit dem Hufeisen oder einer Zahl, die größer ist als die fehlenden Punkte, bleibt die Stange liegen. Alles andere ist ein Abwurf und gibt 4 Fehlerpunkte. In beiden Fällen landet das Pony direkt dahinter, und der Zug ist zu Ende.",
          "Die erlaubte Zeit ist ein Viertel der Summe aus Feldern und Stangenhöhen, aufgerundet, plus eins: 16 Züge im klassischen Parcours. Jeder weitere Zug gibt 1 Fehlerpunkt.",
          "Sind alle im Ziel, gewinnt, wer die wenigsten Fehlerpunkte hat. Bei Gleichstand entscheidet ein Stechen oder, wenn ihr wollt, die Zahl der Züge.",
          "Im Stechen beginnen alle, die gleichauf liegen, wieder bei null, hinter der ersten Hälfte der Hindernisse. Die übrigen Stangen steigen um eins, höchstens auf Höhe 4. Erst zählen die wenigsten Fehlerpunkte, dann die wenigsten Züge. Wer dann noch gleichauf liegt, teilt sich den Sieg.",
        ],
        steeple: [
          "Würfle mit einem Würfel, für ein schnelles Spiel mit zweien, und ziehe so viele Felder. Auf einem Feld dürfen mehrere Pferde stehen.",
          "Jedes der fünf Hindernisse bedeckt zwei Felder. Ein Pferd, das darauf landen würde, verweigert: Es bleibt stehen, und der Zug verfällt.",
          "Das Pferd, das zuerst Feld 100 erreicht oder darüber hinauskommt, gewinnt.",
          "*Die Felder der Hindernisse zählen zu den 100. Sie beginnen bei 25, 35, 55, 75 und 92, wie auf einem französischen Spielbrett um 1860. Hecke, Gatter und Wassergraben haben wir so genannt.",
        ],
      },
    },
  },
} satisfies Language;
