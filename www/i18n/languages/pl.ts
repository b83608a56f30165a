import { grammar } from "../grammar.js";
import type { Language } from "../words.js";
import gifts from "./pl/gifts.js";
import { count, face, faults, points, rosettes, spaces, turns } from "./pl/nouns.js";
import pairs from "./pl/pairs.js";
import relay from "./pl/relay.js";
import ride from "./pl/ride.js";
import stable from "./pl/stable.js";
import tour from "./pl/tour.js";

const { ordinal, all, percent, chance, number, when } = grammar("pl");
const where = (field: string): string => (field ? ` (${field})` : "");
/** In the accusative. */
const games = (value: number): string => count(value, "grę", "gry", "gier");
const courses = (value: number): string => count(value, "parkur", "parkury", "parkurów");

export default {
  code: "pl",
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
    team: "Drużyna",
    show: "Skoki",
    steeple: "Gonitwa",
    pairs: "Pary",
  },
  ponies: ["Kasztanek", "Kamyk", "Węgielek", "Miodek"],
  obstacles: ["mur", "płot", "żywopłot", "bramka", "rów z wodą"],
  faceName: (shown) => (shown === "horseshoe" ? "Podkowa" : `${shown}`),
  hurdle: (index) => `Przeszkoda ${index}`,
  level: (level) => `Poziom ${level}`,
  person: (seat) => `Jeździec ${seat}`,
  untitled: "Mój parkur",
  littleCourses: { derby: "Mały padok", steeple: "Dookoła wsi" },
  team: "Nasza drużyna",
  close: "Zamknij",
  back: "Wstecz",
  next: "Dalej",
  loading: "Siodłamy kucyki…",
  working: "Liczymy…",
  setAside: "Zapisane dane zostały zachowane. Obejmuje je „Eksportuj wszystko”.",

  menu: {
    games: "Wybierz grę",
    play: "Graj",
    resume: "Wróć do gry",
    riders: "Jeźdźcy",
    howTo: "Jak grać",
    design: "Zbuduj parkur",
    shelf: "Puchary",
    stable: "Stajnia",
    tour: "Wyprawa",
    grownUps: "Dorośli",
    little: "Maluchy",
    printed: "Oryginalna gra",
    pat: (name) => `Pogłaszcz kucyka: ${name}`,
    readAloud: "Czytaj na głos",
    readingAloud: "Będę ci czytać, co dzieje się w grze. Dotknij dużego czerwonego przycisku, żeby zacząć.",
    sound: "Dźwięk",
    course: (name) => `Parkur: ${name}`,
  },

  page: {
    offline: "Działa offline",
    updateReady: "Jest nowa wersja.",
    update: "Aktualizuj",
    later: "Później",
    trouble: {
      altered: (file) =>
        `Gra nie może działać offline, bo ta witryna zmienia plik ${file} przy wysyłaniu. Jeśli to twoja witryna, wyłącz minifikację i przepisywanie w folderze gry albo wgraj jej pliki ponownie.`,
      missing: (file) =>
        `Gra nie może działać offline, bo brakuje pliku ${file}. Jeśli to twoja witryna, wgraj ponownie wszystkie pliki gry.`,
      "no-worker": (file) =>
        `Gra nie może działać offline, bo plik ${file} nie istnieje, jest przekierowany albo nie jest wysyłany jako JavaScript. Jeśli to twoja witryna, udostępnij go z folderu gry jako text/javascript.`,
    },
  },

  game: {
    board: "Plansza",
    menu: "Menu",
    roll: "Rzuć",
    wait: "Czekam",
    go: "Skaczę",
    takeBack: "Cofnij ruch",
    takenBack: "Ruch cofnięty.",
    carryOn: "Graj dalej",
    newGame: "Nowa gra",
    asText: "Opis planszy",
    previousHurdle: "Poprzednia przeszkoda",
    nextHurdle: "Następna przeszkoda",
    jumpOff: "Rozgrywka",
    time: (used, allowed) => `${turns(used)} z ${allowed}`,
    goal: (score) => `Rekord: ${points(score)}`,
    rolled: (faces) => `Ostatnio wyrzucono ${all(faces.map(face))}`,
    readToMe: "Czytaj mi",
    chance: (share) => `Szansa na wygraną: ${share}`,
    expected: (score) => `Oczekiwany wynik: ${score}`,
  },

  ask: {
    opening: (name) => `${name}, rzucaj! Zaczyna ten, kto pierwszy wyrzuci podkowę.`,
    roll: (name) => `${name}, twoja kolej.`,
  },

  line: {
    theirTurn: (name) => `Teraz jedzie ${name}.`,
    hunt: "Kto wyrzuci podkowę?",
    miss: "Jeszcze nie ma podkowy!",
    found: (name) => `Podkowa! Zaczyna ${name}.`,
  },

  tell: {
    roll: (name, faces) => `${name} wyrzuca ${all(faces.map(face))}.`,
    start: (name) => `Zaczyna ${name}!`,
    opening: (name, shown) =>
      `${name} wyrzuca ${face(shown)}. Nikt jeszcze nie rusza: na start potrzebna jest podkowa.`,
    sharedStart: "Możemy ruszać!",
    wins: (names) => `${names.length > 1 ? "Razem wygrywają" : "Wygrywa"} ${all(names)}!`,
    teamScore: (team, score) => `${team}: ${points(score)}!`,
  },

  errors: {
    "bad-setup": (field) => `Nie można przygotować tej gry: jedno z ustawień jest błędne${where(field)}.`,
    "bad-attribute": (field, detail) => `Ta strona ma błąd w atrybucie ${field} (${detail}).`,
    "bad-save": (field) => `Nie można otworzyć zapisanej gry: jest niepełna lub uszkodzona${where(field)}.`,
    "newer-save": () => "Te dane pochodzą z nowszej wersji gry. Zaktualizuj grę i spróbuj ponownie.",
    "too-large": (field) => `Przekroczono dopuszczalny rozmiar${where(field)}.`,
    damaged: (field) => `Zapisane tu dane (${field}) są niepełne lub uszkodzone.`,
    "not-saved": () =>
      "Pamięć tego urządzenia jest zablokowana lub pełna, więc gra się nie zapisuje. Nadal możesz grać.",
    "no-wasm": () => "Ta gra wymaga WebAssembly, a ta przeglądarka go nie ma albo je wyłączyła.",
    "wasm-blocked": () =>
      "Zasady bezpieczeństwa tej witryny blokują grę. Jej właściciel powinien dodać 'wasm-unsafe-eval' do script-src.",
    "load-failed": (field) =>
      `Nie udało się wczytać pliku gry: ${field}. Sprawdź połączenie i odśwież stronę. Jeśli to twoja witryna, wgraj ponownie wszystkie pliki gry.`,
    other: (_field, detail) => `Coś poszło nie tak (${detail}).`,
  },

  more: {
    gifts,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: [
      "Kasztanowaty, czerwone serce",
      "Siwy jabłkowity, niebieska gwiazda",
      "Kary, żółty księżyc",
      "Izabelowaty, fioletowy romb",
    ],
    fairDice: "Czy kostki są uczciwe?",
    cancel: "Anuluj",
    putBack: (name) => `Przywróć: ${name}`,
    facts: (facts) => facts.join(", "),

    start: {
      noScript: "Ta gra wymaga JavaScriptu, który jest wyłączony.",
      cannotLoad: (file) =>
        `Nie udało się wczytać pliku ${file} albo jednego z tych, które importuje. Odśwież stronę. Jeśli to twoja witryna, sprawdź, czy wszystkie pliki gry są na serwerze WWW i czy pliki .js są wysyłane jako text/javascript.`,
    },

    inWords: {
      fact: (fact) => `${fact}.`,
      jumpOffTime: (time) => `Rozgrywka: ${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name} jest na mecie.` : `${name} stoi na polu ${space} z ${finish}.`,
      hurdle: (index, space, level) =>
        `Przeszkoda ${index} stoi za polem ${space} i ma poziom ${level}. Kosztuje ${points(level + 1)}.`,
      obstacle: (name, first, last) => `Pola ${first} i ${last}: ${name}.`,
    },

    results: {
      again: "Jeszcze raz",
      watch: "Powtórka",
      kindWords: ["Świetna jazda!", "Jaki dzielny kucyk!", "Piękny przejazd!"],
      winner: "Hura!",
      firstRound: "Pierwszy przejazd",
      best: (score) => `Rekord: ${points(score)}`,
      newBest: (score) => `Nowy rekord! Poprzedni to ${score}.`,
      firstScore: "Oto wynik do pobicia.",
      alwaysSame:
        "Ten przejazd zawsze daje tyle samo punktów. Żeby bić rekordy, pozwól drągom się przesuwać i zacznij od poziomu 1 albo dodaj kucyka.",
    },

    errors: {
      "bad-file": (field) =>
        `Nie można odczytać pliku ${field}: gra, parkur lub ustawienie są w nim uszkodzone. Niczego nie dodano.`,
      "cut-file": (field) =>
        `Plik ${field} jest pusty, niepełny albo uszkodzony podczas edycji. Wyeksportuj go jeszcze raz lub poproś o ponowne wysłanie.`,
      "other-file": (field) => `Plik ${field} nie jest ani zapisaną grą, ani eksportem z Derby Days.`,
      "large-file": (field, detail) => `Plik ${field} jest za duży: ma ponad ${detail} MB.`,
      "party-full": () =>
        "Ta gra jest już za długa, by wysłać ją na inne urządzenia. Zakończ wspólną grę, aby dokończyć ją tutaj.",
      "no-room": () =>
        "Pamięć tego urządzenia jest zablokowana albo nie mieści wszystkiego. Niczego nie dodano ani nie zmieniono.",
      interrupted: () => "Przeszkodziła inna karta, więc niczego nie dodano ani nie zmieniono. Spróbuj ponownie.",
      "not-exported": (field) =>
        `Nie udało się zapisać pliku ${field}. Spróbuj ponownie albo otwórz grę w przeglądarce.`,
      "cut-link": () => "Ten link jest niepełny. Poproś o ponowne wysłanie.",
      "bad-link": () => "Ten link został zmieniony albo nie pochodzi z Derby Days.",
    },

    riders: {
      pages: { who: "Kto", course: "Parkur", rules: "Zasady", team: "Drużyna" },
      moreCourses: "Więcej parkurów",
      name: (seat) => `Imię jeźdźca ${seat}`,
      who: (seat) => `Kim jest jeździec ${seat}?`,
      pony: (seat) => `Kucyk jeźdźca ${seat}`,
      countAlong: "Liczę kroki",
      countsAlong: (seat) => `Liczę kroki, jeździec ${seat}`,
      remove: (seat) => `Usuń jeźdźca ${seat}`,
      add: "Dodaj jeźdźca",
      kinds: { person: "Osoba", novice: "Komputer: nowicjusz", champion: "Komputer: mistrz" },
      rails: "Poziom drągów na start",
      ownRails: "Jak w projekcie",
      reset: "Drągi przesuwają się po skoku",
      onePony: "Jeździmy na zmianę na jednym kucyku",
      alwaysSame: (score) =>
        `Jeden kucyk zawsze zdobywa tu ${points(score)}, bo drągi przed nim się nie zmieniają. Żeby bić rekordy, zacznij od poziomu 1 albo dodaj kucyka.`,
      railsStay: (score) =>
        `Przy stałych drągach ten przejazd zawsze daje ${points(score)}. Żeby bić rekordy, pozwól im się przesuwać.`,
      teamName: "Nazwa drużyny",
      banner: "Flaga",
      banners: { horseshoe: "Podkowa", star: "Gwiazda" },
      tiebreak: "Przy remisie",
      tiebreaks: { "jump-off": "Rozgrywka", time: "Mniej kolejek" },
      dice: "Kostki",
      diceCounts: ["Jedna kostka", "Dwie kostki, szybka gra"],
      course: "Parkur",
      classic: "Klasyczny",
    },

    device: {
      title: "To urządzenie",
      keepOnIpad: "Zachowaj na tym urządzeniu",
      ipadSteps: [
        "Safari usuwa gry z witryny, której nikt nie odwiedza przez tydzień. Żeby je zachować, stuknij „Udostępnij”, a potem „Do ekranu początkowego”.",
        "Otwórz nową ikonę raz z dostępem do internetu i poczekaj, aż w części „Dorośli” pojawi się „Działa offline”.",
        "Zainstalowana aplikacja ma własną półkę. W części „Dorośli” wybierz „Eksportuj wszystko” i zaimportuj ten plik w aplikacji.",
      ],
      install: "Zainstaluj",
      fullScreen: "Pełny ekran",
    },

    settings: {
      title: "Ustawienia",
      share: "Udostępnij wybrany parkur",
      language: "Język",
      speed: "Tempo",
      speeds: { normal: "Zwykłe", fast: "Szybkie", instant: "Od razu" },
      realDie: "Rzucamy prawdziwą kostką",
      odds: "Pokazuj szanse na wygraną",
      about:
        "Nieoficjalna wersja dwóch gier planszowych, z własnymi rysunkami. Bez reklam i śledzenia, a twoje gry zostają na tym urządzeniu.",
    },

    shelf: {
      rosettes: "Kotyliony",
      rosetteCount: rosettes,
      teamBests: "Rekordy drużyn",
      ponies: (ponies) => count(ponies, "kucyk", "kucyki", "kucyków"),
      games: "Gry",
      saved: "Zapisane gry",
      empty: "Ukończ grę, a zawiśnie tu kotylion.",
      limit: (kept) =>
        `Gdy pamięć się zapełni, znikają stare powtórki, ale najnowsze (${kept}) zostają. Kotyliony, rekordy i niedokończone gry zostają zawsze.`,
      railsAt: (levels) => `drągi na ${levels.join("–")}`,
      railsStay: "stałe drągi",
      hurdlesAt: (after) => `przeszkody za ${after.length > 1 ? "polami" : "polem"} ${all(after.map(String))}`,
      shared: "Udostępnione tobie",
      delete: "Usuń tę grę",
      deleted: "Gra została usunięta. Zdobyte kotyliony zostają.",
      notDeleted: "Nie udało się usunąć gry, bo pamięć tego urządzenia jest zablokowana.",
      recentlyDeleted: "Ostatnio usunięte",
      undelete: "Przywróć",
      putBack: "Gra wróciła na półkę.",
      putBackForNow: "Gra wróciła, ale tylko do zamknięcia tej strony: nie można jej tu zapisać.",
      unfinished: "Niedokończona",
      more: "Pokaż więcej",
      exportOne: "Eksportuj",
      exportAll: "Eksportuj wszystko",
      import: "Importuj plik",
      drop: "Możesz też przeciągnąć tu plik.",
    },

    importing: {
      working: "Importowanie…",
      added: (newGames, newCourses) => `Dodano ${games(newGames)} i ${courses(newCourses)}.`,
      updated: (updated) => `Zaktualizowano ${games(updated)}.`,
      results: (older) => `Dodano wyniki ${count(older, "starszej gry", "starszych gier", "starszych gier")}.`,
      known: (knownGames, knownCourses) => `Pominięto ${games(knownGames)} i ${courses(knownCourses)}, bo już tu są.`,
      draft: {
        designer: "Rozpoczęty projekt jest w „Zbuduj parkur”.",
        courses: "Rozpoczęty projekt jest w „Zbuduj parkur”, w części „Parkury”.",
      },
      settingsTaken: "Dodano imiona i ustawienia z pliku.",
      settingsLeft: "Tam, gdzie wybrano już innych jeźdźców lub ustawienia, zostają twoje.",
      takeSettings: "Użyj tych z pliku",
      settingsReplaced: "Teraz obowiązują jeźdźcy i ustawienia z pliku.",
      forNow: "Tutaj nic się nie zapisuje, więc wszystko zniknie po zamknięciu strony.",
    },

    tally: {
      thisGame: "Ta gra",
      allGames: "Wszystkie gry",
      face: "Ścianka",
      expected: "Średnio",
      ordinary: "Zwykła kostka",
      horseshoe: "Kostka z podkową",
      note: "Każda ścianka ma jedną szansę na sześć. W jednej grze rzadko wypadają po równo, ale po wielu grach proporcje się wyrównują. Prawdziwe kostki nie są liczone.",
    },

    replay: {
      play: "Odtwórz",
      pause: "Pauza",
      previous: "Poprzedni ruch",
      next: "Następny ruch",
      slider: "Moment gry",
      moment: (step, steps) => `Ruch ${step} z ${steps}`,
      story: "Historia gry",
      graph: "Szanse każdego jeźdźca, ruch po ruchu",
      teamGraph: "Oczekiwany wynik drużyny, ruch po ruchu",
      turningPoint: "Punkt zwrotny",
      swing: (name, from, to) => `${name}: szansa na wygraną zmienia się z ${from} na ${to}.`,
      scoreSwing: (name, from, to) => `${name}: oczekiwany wynik to najpierw ${from}, a potem ${to}.`,
      choices: "Wybory",
      noChoices: "Nikt nie miał wyboru: o wszystkim zdecydowały kostki.",
      nothingMattered: "Żaden rzut ani wybór nie zmienił losów tej gry.",
      allLuck: "O tej grze zdecydowały kostki: wybory prawie nic nie zmieniły.",
      allChoices: "O tej grze zdecydowały wybory: kostki prawie nic nie zmieniły.",
      chose: (name, choice) => `${name}: ${choice}`,
      wasBest: "Mistrz wybrałby tak samo.",
      better: (best) => `Wybór mistrza: ${best}. Ten był jeszcze lepszy.`,
      asGood: (best) => `Wybór mistrza: ${best}. Ten był mniej więcej tak samo dobry.`,
      cost: (best, cost) => `Wybór mistrza: ${best}. To zwiększa szansę na wygraną o ${cost}.`,
      scoreCost: (best, cost) => `Wybór mistrza: ${best}. To zwiększa oczekiwany wynik o ${cost}.`,
      railChoice: (hurdle, level) => `przeszkoda ${hurdle} na poziom ${level}`,
      luck: (share) => `Kostki odpowiadają za ${share} wzlotów i upadków w tej grze, a wybory za resztę.`,
      sampled: (margin) => `To szacunki, które mogą się mylić mniej więcej o ${margin}.`,
      show: "Pokaż",
    },

    designer: {
      name: "Nazwa parkuru",
      switchTo: (game) => `Zmień na parkur do gry ${game}`,
      undo: "Cofnij",
      surprise: "Czary-mary",
      shelf: "Parkury",
      shorter: "Krócej",
      longer: "Dłużej",
      length: "Długość trasy",
      spaces,
      hurdles: (hurdles) => count(hurdles, "przeszkoda", "przeszkody", "przeszkód"),
      add: "Dodaj przeszkodę",
      remove: "Usuń tę przeszkodę",
      earlier: "Przesuń do tyłu",
      later: "Przesuń do przodu",
      keys: "Przeciągnij przeszkodę albo dotknij trasy, żeby dodać nową.",
      keyboard: "Strzałki przesuwają przeszkodę, klawisze od 1 do 4 ustawiają drąg, a Delete ją usuwa.",
      ride: "Jedziemy",
      keep: "Zachowaj",
      kept: "Parkur jest na twojej półce.",
      updated: "Na twojej półce jest już nowa wersja.",
      keptForNow:
        "Tutaj nic nie da się zapisać, więc parkur zniknie po zamknięciu strony. „Udostępnij” daje link do niego.",
      keepCopy: "Zachowaj jako nowy parkur",
      notKept: "Jeszcze niezachowane",
      removed: "Usunięte lub zastąpione",
      findAgain: "Znajdziesz go w „Zbuduj parkur”, w części „Parkury”.",
      grownUps: "Dla dorosłych",
      print: "Drukuj",
      summary: (usual, minutes, first) =>
        `Gra dwóch osób to mniej więcej ${turns(usual)} na osobę, czyli ${count(minutes, "minuta", "minuty", "minut")}. Kto zaczyna, wygrywa ${first} gier.`,
      ours: "Nasze parkury",
      yours: "Twoje parkury",
      none: "Tu będą parkury, które zachowasz.",
      discard: (name) => `Usuń: ${name}`,
      presets: { doubles: "Hop, hop!", puissance: "Pod chmury", marathon: "Długi rajd", national: "Wielki galop" },
      paste: "Wklej link",
      open: "Otwórz",
      replace: "Trwa inna gra. Odłożyć ją na półkę i zacząć tę?",
    },

    share: {
      title: "Udostępnij",
      link: "Link",
      code: "Kod QR linku",
      tooLong: "Ta gra jest za długa na kod QR. Link nadal działa.",
      send: "Wyślij",
      copy: "Kopiuj link",
      copied: "Skopiowano.",
      copyByHand: "Link jest zaznaczony: skopiuj go z ramki.",
      names: "Dołącz imiona jeźdźców",
      onlyHere:
        "Ten adres działa tylko na tym komputerze. Żeby się nim podzielić, umieść grę w witrynie albo w sieci domowej.",
      embed: "Żeby umieścić ten parkur w swojej witrynie, skopiuj tam pliki gry i wklej to:",
      fallback: "Derby Days się wczytuje. Potrzebuje JavaScriptu i strony wysyłanej z serwera WWW.",
    },

    print: {
      die: "Wytnijcie pionki i kostkę. Złóżcie kostkę i sklejcie zakładki.",
      derby:
        "Rzucajcie po kolei: kto pierwszy wyrzuci podkowę, zaczyna i rzuca jeszcze raz. Krok kosztuje 1 punkt, a skok tyle, ile wynosi poziom drąga, plus 1. Gdy punktów brakuje, kucyk staje przed przeszkodą, a reszta przepada. Podkowa przenosi przez następną przeszkodę; jeśli żadnej już nie ma, kolejka przepada. Po skoku wpiszcie ołówkiem liczbę ze spodu kostki jako nowy poziom drąga; jeśli to podkowa, ustawcie dowolny drąg. Wygrywa pierwszy kucyk na mecie.",
      steeple:
        "Ustalcie, kto zaczyna, i rzucajcie po kolei. Przesuwajcie się o tyle pól, ile wypadnie. Koń, który wylądowałby na przeszkodzie, zostaje na miejscu. Wygrywa ten, kto pierwszy dotrze do ostatniego pola lub je minie.",
    },

    howTo: {
      rules: "Pełne zasady",
      ruling: "Nasza zasada",
      rulingNote: "To, co oznaczono jako naszą zasadę, rozstrzyga sprawy pominięte w drukowanej instrukcji.",
      again: "Pokaż jeszcze raz",
      steps: {
        move: "Rzuć kostką. Każdy krok kosztuje jeden punkt.",
        jump: "Skok kosztuje tyle, ile pokazuje drąg, i jeszcze jeden. Potem drąg przesuwa się na liczbę spod kostki.",
        blocked: "Za mało punktów? Twój kucyk staje przed przeszkodą.",
        leap: "Z podkową przelatujesz nad następną przeszkodą.",
        home: "Wygrywa pierwszy kucyk na mecie!",
        score: "Jesteście jedną drużyną. Każdy skok daje tyle punktów, ile pokazuje drąg.",
        teamHome: "Gdy wszystkie kucyki są na mecie, sprawdźcie, czy macie nowy rekord.",
        cost: "Skok kosztuje tyle, ile pokazuje drąg, i jeszcze jeden.",
        go: "Za mało punktów? Poczekaj albo skacz i rzuć jeszcze raz. Wyrzuć więcej, niż ci brakuje, a skok się uda.",
        knock: "Gdy wyrzucisz za mało, drąg spada: 4 punkty karne. Za wolną jazdę też są punkty karne.",
        fewest: "Gdy wszyscy są na mecie, wygrywa ten, kto ma najmniej punktów karnych.",
        gallop: "Rzuć i galopuj o tyle pól, ile wypadnie, ponad wszystkim po drodze.",
        refuse: "Jeśli koń ma wylądować na przeszkodzie, odmawia skoku i wraca.",
      },
      text: {
        ride: [
          "Na kostce są 1, 2, 3, 4, podkowa i 6. Wszyscy rzucają po kolei, aż wypadnie podkowa. Kto ją wyrzuci, zaczyna i rzuca jeszcze raz.",
          "*Jeśli nikt jej nie wyrzuci, rzucacie od nowa.",
          "Wyrzucona liczba to punkty. Krok kosztuje 1, a krok przez przeszkodę tyle, ile wynosi poziom drąga, plus 1. Jeden rzut może wystarczyć na kilka przeszkód. Gdy punktów brakuje, kucyk staje przed przeszkodą, a reszta przepada.",
          "*Kucyk zawsze idzie tak daleko, jak może.",
          "Jeśli nie ma już przeszkód, podkowa oznacza stratę kolejki.",
          "*W przeciwnym razie prowadzi kucyka do następnej przeszkody i przenosi przez nią, bez względu na poziom.",
          "Na jednym polu może stać kilka kucyków, a na metę nie trzeba trafić dokładnie.",
          "*Klasyczny parkur, z 35 polami i ośmioma przeszkodami, to nasza rekonstrukcja drukowanej planszy.",
        ],
        rails: [
          "Na początku drągi leżą na stojakach na poziomie 3. Po ruchu każdy przeskoczony drąg przesuwa się na liczbę ze spodu kostki: 4 pod trójką, 3 pod czwórką, 2 pod podkową i 1 pod szóstką.",
          "Pod dwójką jest podkowa. Kto przeskoczy przeszkodę dwójką, zostawia ten drąg na poziomie 1 i ustawia dowolny drąg na dowolnym poziomie.",
          "*Drąg można zostawić tak, jak leży. Ruch kończący grę przesuwa drągi, ale nie daje wyboru.",
          "Żeby było łatwiej, zacznijcie ze wszystkimi drągami na poziomie 1 lub 2, nie przesuwajcie ich wcale albo zróbcie jedno i drugie.",
          "*Jeśli drągi się nie przesuwają, dwójka nie daje wyboru.",
        ],
        race: ["Wygrywa kucyk, który pierwszy dotrze do mety."],
        team: [
          "Wszyscy jadą w jednej drużynie, jak reprezentacja na igrzyskach olimpijskich. Każdy skok, także z podkową, daje tyle punktów, ile wynosił poziom drąga.",
          "Kucyki na mecie już nie rzucają. Gdy dojadą wszystkie, wygrywają wszyscy. Kilka osób może jechać na zmianę na jednym kucyku.",
        ],
        show: [
          "*Cała ta gra to nasz pomysł, wzorowany na prawdziwym sporcie. Drągi się nie przesuwają, a zrzucony drąg od razu wraca na miejsce.",
          "Gdy kucyk ma przed przeszkodą jeszcze punkty, ale za mało, jeździec czeka albo skacze i rzuca jeszcze raz. Podkowa lub liczba większa od brakujących punktów to czysty skok; każdy inny wynik to zrzutka i 4 punkty karne. W obu przypadkach kucyk ląduje tuż za przeszkodą i kolejka się kończy.",
          "Norma czasu to jedna czwarta sumy pól i poziomów drągów, zaokrąglona w górę, plus jeden: 16 kolejek na klasycznym parkurze. Każda następna kolejka to 1 punkt karny.",
          "Gdy wszyscy są na mecie, wygrywa ten, kto ma najmniej punktów karnych. Remis rozstrzyga rozgrywka albo, jeśli wolicie, mniejsza liczba kolejek.",
          "W rozgrywce remisujący zaczynają od zera, za pierwszą połową przeszkód, a pozostałe drągi idą o poziom w górę, najwyżej do 4. Decydują punkty karne, a potem liczba kolejek. Jeśli nadal jest remis, zwycięstwo jest wspólne.",
        ],
        steeple: [
          "Rzuć jedną kostką, a w szybkiej grze dwiema, i przesuń się o tyle pól, ile wypadnie. Na jednym polu może stać kilka koni.",
          "Każda z pięciu przeszkód zajmuje dwa pola. Trafienie na nią to odmowa skoku: koń zostaje na miejscu i traci tę kolejkę.",
          "Wygrywa koń, który pierwszy dotrze do pola 100 lub je minie.",
          "*Pola przeszkód wliczają się do stu. Przeszkody zaczynają się na polach 25, 35, 55, 75 i 92, jak na francuskiej planszy z około 1860 roku. Żywopłot, bramka i rów z wodą to nasze nazwy.",
        ],
      },
    },
  },
} satisfies Language;
