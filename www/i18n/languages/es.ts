import { grammar } from "../grammar.js";
import type { Language } from "../words.js";
import gifts from "./es/gifts.js";
import { face, faults, points, rosettes, turns } from "./es/nouns.js";
import pairs from "./es/pairs.js";
import relay from "./es/relay.js";
import ride from "./es/ride.js";
import stable from "./es/stable.js";
import tour from "./es/tour.js";

const { count, ordinal, all, percent, chance, number, when } = grammar("es");
const where = (field: string): string => (field ? ` (${field})` : "");
const gamesAndCourses = (games: number, courses: number): string =>
  all([count(games, "partida", "partidas"), count(courses, "recorrido", "recorridos")]);

export default {
  code: "es",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place: (value) => ordinal(value, { other: ".º" }),
  modes: {
    race: "Derby Days",
    team: "En equipo",
    show: "Saltos",
    steeple: "Carrera de vallas",
    pairs: "Parejas",
  },
  ponies: ["Canela", "Nube", "Regaliz", "Miel"],
  obstacles: ["el muro", "la valla", "el seto", "la portilla", "la ría"],
  faceName: (shown) => (shown === "horseshoe" ? "Herradura" : `${shown}`),
  hurdle: (index) => `Obstáculo ${index}`,
  level: (level) => `Altura ${level}`,
  person: (seat) => `Jinete ${seat}`,
  untitled: "Mi recorrido",
  littleCourses: { derby: "El pradito", steeple: "Vuelta al pueblo" },
  team: "Nuestro equipo",
  close: "Cerrar",
  back: "Atrás",
  next: "Siguiente",
  loading: "Ensillando los ponis…",
  working: "Calculando…",
  setAside: "Los datos guardados se conservan y se incluyen en «Exportar todo».",

  menu: {
    games: "Elige un juego",
    play: "Jugar",
    resume: "Volver a la partida",
    riders: "Jinetes",
    howTo: "Cómo jugar",
    design: "Crear recorrido",
    shelf: "Trofeos",
    stable: "Establo",
    tour: "Gira",
    grownUps: "Adultos",
    little: "Peques",
    printed: "El juego original",
    pat: (name) => `Acariciar a ${name}`,
    readAloud: "Leer en voz alta",
    readingAloud: "Yo te leo el juego. Toca el botón rojo grande para empezar.",
    sound: "Sonido",
    course: (name) => `Recorrido: ${name}`,
  },

  page: {
    offline: "Listo sin conexión",
    updateReady: "Hay una versión nueva.",
    update: "Actualizar",
    later: "Más tarde",
    trouble: {
      altered: (file) =>
        `El juego no funciona sin conexión porque este sitio modifica ${file} al servirlo. Si el sitio es tuyo, desactiva la minificación y la reescritura en la carpeta del juego, o vuelve a subir sus archivos.`,
      missing: (file) =>
        `El juego no funciona sin conexión porque falta ${file}. Si el sitio es tuyo, vuelve a subir todos los archivos del juego.`,
      "no-worker": (file) =>
        `El juego no funciona sin conexión porque ${file} falta, está redirigido o no se sirve como JavaScript. Si el sitio es tuyo, sírvelo desde la carpeta del juego como text/javascript.`,
    },
  },

  game: {
    board: "El tablero",
    menu: "Menú",
    roll: "Tirar",
    wait: "Esperar",
    go: "Intentarlo",
    takeBack: "Deshacer",
    takenBack: "Jugada deshecha.",
    carryOn: "Seguir",
    newGame: "Nueva partida",
    asText: "El tablero en palabras",
    previousHurdle: "Obstáculo anterior",
    nextHurdle: "Obstáculo siguiente",
    jumpOff: "Desempate",
    time: (used, allowed) => `${used} de ${turns(allowed)}`,
    goal: (score) => `El récord: ${points(score)}`,
    rolled: (faces) => `Última tirada: ${all(faces.map(face))}`,
    readToMe: "Léemelo",
    chance: (share) => `Probabilidad de ganar: ${share}`,
    expected: (score) => `Puntuación esperada: ${score}`,
  },

  ask: {
    opening: (name) => `¡Tira, ${name}! Empieza quien saque antes la herradura.`,
    roll: (name) => `Te toca, ${name}.`,
  },

  line: {
    theirTurn: (name) => `Ahí viene ${name}.`,
    hunt: "¿Quién sacará la herradura?",
    miss: "¡Aún no sale la herradura!",
    found: (name) => `¡La herradura! Empieza ${name}.`,
  },

  tell: {
    roll: (name, faces) => `${name} saca ${all(faces.map(face))}.`,
    start: (name) => `¡Empieza ${name}!`,
    opening: (name, shown) =>
      `${name} saca ${face(shown)}. Nadie avanza todavía: para empezar hace falta la herradura.`,
    sharedStart: "¡Ya podemos salir!",
    wins: (names) => `¡${names.length > 1 ? "Ganan" : "Gana"} ${all(names)}!`,
    teamScore: (team, score) => `${team}: ¡${points(score)}!`,
  },

  errors: {
    "bad-setup": (field) => `No se puede preparar esta partida: hay un ajuste incorrecto${where(field)}.`,
    "bad-attribute": (field, detail) => `Esta página tiene un error en el atributo ${field} (${detail}).`,
    "bad-save": (field) => `No se puede abrir esta partida guardada: está incompleta o dañada${where(field)}.`,
    "newer-save": () => "Esto viene de una versión más reciente del juego. Actualízalo y vuelve a intentarlo.",
    "too-large": (field) => `Se ha superado el tamaño máximo${where(field)}.`,
    damaged: (field) => `Hay datos guardados aquí (${field}) que están incompletos o dañados.`,
    "not-saved": () =>
      "El almacenamiento de este dispositivo está bloqueado o lleno, así que la partida no se guarda. Puedes jugar igualmente.",
    "no-wasm": () => "Este juego necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.",
    "wasm-blocked": () =>
      "La política de seguridad de este sitio bloquea el juego. Su responsable debe añadir 'wasm-unsafe-eval' a script-src.",
    "load-failed": (field) =>
      `No se ha cargado un archivo del juego: ${field}. Comprueba la conexión y recarga la página. Si el sitio es tuyo, vuelve a subir todos los archivos del juego.`,
    other: (_field, detail) => `Algo ha salido mal (${detail}).`,
  },

  more: {
    gifts,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: ["Alazán, corazón rojo", "Tordo, estrella azul", "Negro, luna amarilla", "Palomino, rombo morado"],
    fairDice: "¿Son justos los dados?",
    cancel: "Cancelar",
    putBack: (name) => `Recuperar: ${name}`,
    facts: (facts) => facts.join(", "),

    start: {
      noScript: "Este juego necesita JavaScript, que está desactivado.",
      cannotLoad: (file) =>
        `No se ha cargado el archivo ${file} o uno de los que importa. Recarga la página. Si el sitio es tuyo, comprueba que todos los archivos del juego están en un servidor web y que los archivos .js se sirven como text/javascript.`,
    },

    inWords: {
      fact: (fact) => `${fact}.`,
      jumpOffTime: (time) => `Desempate: ${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name} está en la meta.` : `${name} está en la casilla ${space} de ${finish}.`,
      hurdle: (index, space, level) =>
        `El obstáculo ${index} está tras la casilla ${space}, a altura ${level}. Cuesta ${points(level + 1)}.`,
      obstacle: (name, first, last) => `Casillas ${first} y ${last}: ${name}.`,
    },

    results: {
      again: "Otra vez",
      watch: "Repetición",
      kindWords: ["¡Qué bien montas!", "¡Qué poni tan valiente!", "¡Bonito recorrido!"],
      winner: "¡Hurra!",
      firstRound: "Primera manga",
      best: (score) => `Récord: ${points(score)}`,
      newBest: (score) => `¡Nuevo récord! El anterior era ${score}.`,
      firstScore: "Este es el récord que hay que batir.",
      alwaysSame:
        "Este recorrido da siempre los mismos puntos. Para tener un récord que batir, deja que las barras se muevan, y ponlas a altura 1 o añade un poni.",
    },

    errors: {
      "bad-file": (field) =>
        `No se puede leer ${field}: contiene una partida, un recorrido o un ajuste dañados. No se ha añadido nada.`,
      "cut-file": (field) =>
        `${field} está vacío o incompleto, o se ha dañado al editarlo. Vuelve a exportarlo o pide que te lo reenvíen.`,
      "other-file": (field) => `${field} no es una partida guardada ni una exportación de Derby Days.`,
      "large-file": (field, detail) => `${field} es demasiado grande: ocupa más de ${detail} MB.`,
      "party-full": () =>
        "Esta partida ya es demasiado larga para enviarla a otros dispositivos. Deja de jugar juntos para terminarla aquí.",
      "no-room": () =>
        "El almacenamiento de este dispositivo está bloqueado o no tiene sitio para todo. No se ha añadido ni cambiado nada.",
      interrupted: () => "Otra pestaña ha interferido, así que no se ha añadido ni cambiado nada. Vuelve a intentarlo.",
      "not-exported": (field) =>
        `No se ha podido guardar ${field}. Vuelve a intentarlo o abre el juego en el navegador.`,
      "cut-link": () => "Este enlace está incompleto. Pide que te lo reenvíen.",
      "bad-link": () => "Este enlace se ha modificado o no es de Derby Days.",
    },

    riders: {
      pages: { who: "Quién", course: "Pista", rules: "Reglas", team: "Equipo" },
      moreCourses: "Más recorridos",
      name: (seat) => `Nombre del jinete ${seat}`,
      who: (seat) => `¿Quién es el jinete ${seat}?`,
      pony: (seat) => `Poni del jinete ${seat}`,
      countAlong: "Yo cuento",
      countsAlong: (seat) => `Yo cuento, jinete ${seat}`,
      remove: (seat) => `Quitar al jinete ${seat}`,
      add: "Añadir jinete",
      kinds: { person: "Persona", novice: "Ordenador novato", champion: "Ordenador campeón" },
      rails: "Altura inicial de las barras",
      ownRails: "La del diseño",
      reset: "Las barras se mueven tras el salto",
      onePony: "Nos turnamos con un solo poni",
      alwaysSame: (score) =>
        `Aquí un poni solo siempre suma ${points(score)}, porque las barras que tiene delante no cambian. Para tener un récord que batir, ponlas a altura 1 o añade un poni.`,
      railsStay: (score) =>
        `Con barras fijas, este recorrido siempre da ${points(score)}. Deja que se muevan para tener un récord que batir.`,
      teamName: "Nombre del equipo",
      banner: "Bandera",
      banners: { horseshoe: "Herradura", star: "Estrella" },
      tiebreak: "Si hay empate",
      tiebreaks: { "jump-off": "Desempate", time: "Menos turnos" },
      dice: "Dados",
      diceCounts: ["Un dado", "Dos dados, para ir más rápido"],
      course: "Recorrido",
      classic: "Clásico",
    },

    device: {
      title: "Este dispositivo",
      keepOnIpad: "Conservar en este dispositivo",
      ipadSteps: [
        "Safari borra las partidas de un sitio que no se visita en una semana. Para conservarlas, toca «Compartir» y luego «Añadir a pantalla de inicio».",
        "Abre el icono nuevo una vez con conexión, hasta que en «Adultos» diga «Listo sin conexión».",
        "La app instalada tiene su propia estantería. Usa «Exportar todo», en «Adultos», e importa ese archivo en la app.",
      ],
      install: "Instalar",
      fullScreen: "Pantalla completa",
    },

    settings: {
      title: "Ajustes",
      share: "Compartir el recorrido elegido",
      language: "Idioma",
      speed: "Ritmo",
      speeds: { normal: "Normal", fast: "Rápido", instant: "Al instante" },
      realDie: "Tiramos un dado de verdad",
      odds: "Mostrar la probabilidad de ganar",
      about:
        "Versión no oficial de dos juegos de mesa, con dibujos propios. No tiene anuncios ni rastreadores, y tus partidas se quedan en este dispositivo.",
    },

    shelf: {
      rosettes: "Escarapelas",
      rosetteCount: rosettes,
      teamBests: "Récords por equipos",
      ponies: (ponies) => count(ponies, "poni", "ponis"),
      games: "Partidas",
      saved: "Partidas guardadas",
      empty: "Termina una partida y su escarapela aparecerá aquí.",
      limit: (games) =>
        `Si se llena el almacenamiento, se borran las repeticiones antiguas, pero nunca las ${games} últimas. Las escarapelas, los récords y las partidas sin terminar se quedan siempre.`,
      railsAt: (levels) => `barras a ${levels.join("–")}`,
      railsStay: "barras fijas",
      hurdlesAt: (spaces) => `obstáculos tras ${all(spaces.map(String))}`,
      shared: "Compartido contigo",
      delete: "Borrar esta partida",
      deleted: "Se ha borrado la partida. Sus escarapelas se quedan.",
      notDeleted: "No se ha podido borrar la partida porque el almacenamiento de este dispositivo está bloqueado.",
      recentlyDeleted: "Borradas hace poco",
      undelete: "Recuperar",
      putBack: "La partida ha vuelto a la estantería.",
      putBackForNow: "La partida ha vuelto, pero solo hasta que salgas de esta página: aquí no se puede guardar.",
      unfinished: "Sin terminar",
      more: "Ver más",
      exportOne: "Exportar",
      exportAll: "Exportar todo",
      import: "Importar un archivo",
      drop: "También puedes soltar un archivo aquí.",
    },

    importing: {
      working: "Importando…",
      added: (games, courses) => `Se han añadido ${gamesAndCourses(games, courses)}.`,
      updated: (games) => `${count(games, "partida actualizada", "partidas actualizadas")}.`,
      results: (games) => `Se han añadido los resultados de ${count(games, "partida antigua", "partidas antiguas")}.`,
      known: (games, courses) => `Ya estaban aquí y se han omitido: ${gamesAndCourses(games, courses)}.`,
      draft: {
        designer: "El diseño a medias está en «Crear recorrido».",
        courses: "El diseño a medias está en «Crear recorrido», dentro de «Recorridos».",
      },
      settingsTaken: "Se han añadido los nombres y los ajustes del archivo.",
      settingsLeft: "Donde habías elegido otros jinetes o ajustes, se conservan los tuyos.",
      takeSettings: "Usar los del archivo",
      settingsReplaced: "Ahora se usan los jinetes y los ajustes del archivo.",
      forNow: "Aquí no se guarda nada, así que esto solo dura hasta que salgas de la página.",
    },

    tally: {
      thisGame: "Esta partida",
      allGames: "Todas las partidas",
      face: "Cara",
      expected: "Lo esperado",
      ordinary: "El dado normal",
      horseshoe: "El dado de la herradura",
      note: "Cada cara tiene una posibilidad entre seis. En una partida rara vez salen todas por igual, pero a la larga las proporciones se acercan. Los dados de verdad no se cuentan.",
    },

    replay: {
      play: "Reproducir",
      pause: "Pausa",
      previous: "Jugada anterior",
      next: "Jugada siguiente",
      slider: "Momento de la partida",
      moment: (step, steps) => `Jugada ${step} de ${steps}`,
      story: "Así fue la partida",
      graph: "La probabilidad de ganar de cada jinete, jugada a jugada",
      teamGraph: "La puntuación esperada del equipo, jugada a jugada",
      turningPoint: "El momento clave",
      swing: (name, from, to) => `${name}: su probabilidad de ganar pasó de ${from} a ${to}.`,
      scoreSwing: (name, from, to) => `${name}: la puntuación esperada pasó de ${from} a ${to}.`,
      choices: "Las decisiones",
      noChoices: "Nadie tuvo que elegir: los dados lo decidieron todo.",
      nothingMattered: "Ninguna tirada ni decisión cambió el rumbo de esta partida.",
      allLuck: "En esta partida mandaron los dados: las decisiones apenas influyeron.",
      allChoices: "En esta partida mandaron las decisiones: los dados apenas influyeron.",
      chose: (name, choice) => `${name}: ${choice}`,
      wasBest: "El campeón habría elegido lo mismo.",
      better: (best) => `La elección del campeón: ${best}. Esta fue aún mejor.`,
      asGood: (best) => `La elección del campeón: ${best}. Esta fue casi igual de buena.`,
      cost: (best, cost) => `La elección del campeón: ${best}, que suma ${cost} a la probabilidad de ganar.`,
      scoreCost: (best, cost) => `La elección del campeón: ${best}, que suma ${cost} a la puntuación esperada.`,
      railChoice: (hurdle, level) => `obstáculo ${hurdle} a altura ${level}`,
      luck: (share) => `Los dados causaron el ${share} de los altibajos de esta partida, y las decisiones, el resto.`,
      sampled: (margin) => `Estas cifras son estimaciones, con un margen aproximado de ${margin}.`,
      show: "Ver",
    },

    designer: {
      name: "Nombre del recorrido",
      switchTo: (game) => `Convertirlo en un recorrido de ${game}`,
      undo: "Deshacer",
      surprise: "Sorpresa",
      shelf: "Recorridos",
      shorter: "Más corto",
      longer: "Más largo",
      length: "Longitud de la pista",
      spaces: (spaces) => count(spaces, "casilla", "casillas"),
      hurdles: (hurdles) => count(hurdles, "obstáculo", "obstáculos"),
      add: "Añadir un obstáculo",
      remove: "Quitar este obstáculo",
      earlier: "Moverlo atrás",
      later: "Moverlo adelante",
      keys: "Arrastra un obstáculo o toca la pista para añadir uno.",
      keyboard: "En un obstáculo, las flechas lo mueven, las teclas del 1 al 4 colocan su barra y Supr lo quita.",
      ride: "A montar",
      keep: "Guardar",
      kept: "Ya está en tu estantería.",
      updated: "Se ha actualizado en tu estantería.",
      keptForNow:
        "Aquí no se puede guardar nada, así que solo dura hasta que salgas de esta página. «Compartir» te da un enlace.",
      keepCopy: "Guardar como recorrido nuevo",
      notKept: "Sin guardar",
      removed: "Quitados o sustituidos",
      findAgain: "Lo encontrarás en «Crear recorrido», dentro de «Recorridos».",
      grownUps: "Para adultos",
      print: "Imprimir",
      summary: (usual, minutes, first) =>
        `Dos jinetes tardan cerca de ${turns(usual)} cada uno, o ${count(minutes, "minuto", "minutos")}. Quien empieza gana el ${first} de las partidas.`,
      ours: "Nuestros recorridos",
      yours: "Tus recorridos",
      none: "Aquí estarán los recorridos que guardes.",
      discard: (name) => `Quitar ${name}`,
      presets: {
        doubles: "De dos en dos",
        puissance: "Por las nubes",
        marathon: "El gran paseo",
        national: "A todo galope",
      },
      paste: "Pegar un enlace",
      open: "Abrir",
      replace: "Hay una partida en marcha. ¿La dejamos en la estantería y empezamos esta?",
    },

    share: {
      title: "Compartir",
      link: "Enlace",
      code: "Código QR del enlace",
      tooLong: "Esta partida es demasiado larga para un código QR. El enlace sí funciona.",
      send: "Enviar",
      copy: "Copiar el enlace",
      copied: "Copiado.",
      copyByHand: "El enlace está seleccionado: cópialo del recuadro.",
      names: "Incluir los nombres de los jinetes",
      onlyHere:
        "Esta dirección solo funciona en este ordenador. Para compartirla, pon el juego en un sitio web o en la red de tu casa.",
      embed: "Para poner este recorrido en tu sitio web, copia allí los archivos del juego y pega esto:",
      fallback: "Derby Days se está cargando. Necesita JavaScript y una página que venga de un servidor web.",
    },

    print: {
      die: "Recorta las fichas y el dado. Dobla el dado y pega las pestañas.",
      derby:
        "Se tira por turnos: quien saque antes la herradura empieza y vuelve a tirar. Cada paso cuesta 1 punto, y un salto, la altura de la barra más 1. Si no le alcanzan los puntos, el poni se para ante el obstáculo y pierde los que sobran. La herradura salta el siguiente obstáculo; si no queda ninguno, se pierde el turno. Tras un salto, anota a lápiz la cara de abajo del dado como nueva altura de la barra; si es la herradura, coloca la barra que quieras. Gana el primer poni que llega a la meta.",
      steeple:
        "Se decide quién empieza y se juega por turnos. Avanza tantas casillas como marque el dado. El caballo que fuera a caer en un obstáculo se queda donde estaba. Gana quien antes alcance o pase la última casilla.",
    },

    howTo: {
      rules: "Todas las reglas",
      ruling: "Regla de la casa",
      rulingNote: "Las reglas de la casa resuelven algo que las reglas impresas dejan abierto.",
      again: "Verlo otra vez",
      steps: {
        move: "Tira el dado. Cada paso cuesta un punto.",
        jump: "Un salto cuesta el número de la barra más uno. Luego la barra va al número que hay debajo del dado.",
        blocked: "¿Te faltan puntos? Tu poni se para ante el obstáculo.",
        leap: "Con la herradura vuelas sobre el siguiente obstáculo.",
        home: "¡Gana el primer poni que llega a la meta!",
        score: "Todos montamos en el mismo equipo. Cada salto suma el número de su barra.",
        teamHome: "Cuando todos los ponis lleguen a la meta, mira si hay nuevo récord.",
        cost: "Un salto cuesta el número de la barra más uno.",
        go: "¿Te faltan puntos? Espera, o inténtalo y tira otra vez. Si sacas más de lo que te falta, pasas.",
        knock: "Si sacas poco, la barra se cae: 4 faltas. Ir muy despacio también da faltas.",
        fewest: "Cuando llegan todos, gana quien tiene menos faltas.",
        gallop: "Tira y galopa tantas casillas como marque el dado, por encima de todo.",
        refuse: "Si vas a caer en un obstáculo, tu caballo rehúsa y vuelve atrás.",
      },
      text: {
        ride: [
          "El dado tiene 1, 2, 3, 4, una herradura y 6. Se tira por turnos hasta que alguien saca la herradura. Quien la saca empieza y vuelve a tirar.",
          "*Si no la saca nadie, se hace otra ronda.",
          "El número indica los puntos. Un paso cuesta 1, y pasar un obstáculo cuesta la altura de la barra más 1. Con una tirada se pueden saltar varios obstáculos. Si no le alcanzan los puntos, el poni se para ante el obstáculo y pierde los que sobran.",
          "*Un poni siempre avanza todo lo que puede.",
          "Si no queda ningún obstáculo, con la herradura se pierde el turno.",
          "*Si queda alguno, lleva al poni hasta el siguiente y lo hace saltar, sea cual sea su altura.",
          "Varios ponis pueden compartir casilla, y no hace falta una tirada exacta para llegar a la meta.",
          "*El recorrido clásico, de 35 casillas y ocho obstáculos, es nuestra reconstrucción del tablero impreso.",
        ],
        rails: [
          "Las barras empiezan a altura 3. Tras cada jugada, las barras saltadas pasan al número de la cara de abajo del dado: 4 bajo el 3, 3 bajo el 4, 2 bajo la herradura y 1 bajo el 6.",
          "La herradura está bajo el 2. Si se salta un obstáculo con un 2, esa barra se queda en el 1, y quien ha saltado pone la barra que quiera a la altura que quiera.",
          "*Se puede dejar una barra como está. La jugada que acaba la partida mueve sus barras, pero no da a elegir.",
          "Para un juego más sencillo, empieza con todas las barras en el 1 o en el 2, o no las muevas nunca, o ambas cosas.",
          "*Si las barras no se mueven, el 2 no da a elegir.",
        ],
        race: ["Gana el primer poni que llega a la meta."],
        team: [
          "Todos montan en el mismo equipo, como un país en los Juegos Olímpicos. Cada salto, también el de la herradura, suma la altura que tenía la barra.",
          "Los ponis que han llegado ya no tiran. Cuando llegan todos, todos ganan. Varias personas pueden turnarse con un solo poni.",
        ],
        show: [
          "*Este juego es invención nuestra, inspirada en el deporte real. Las barras no se mueven, y la que se cae se repone enseguida.",
          "Si un poni llega a un obstáculo con puntos, pero no los suficientes, su jinete espera, o lo intenta y tira otra vez. Con la herradura, o con un número mayor que los puntos que faltan, el salto es limpio; lo demás es un derribo y cuesta 4 faltas. En ambos casos el poni cae justo detrás y el turno termina.",
          "El tiempo concedido es la cuarta parte de la suma de casillas y alturas, redondeada hacia arriba, más uno: 16 turnos en el recorrido clásico. Cada turno de más cuesta 1 falta.",
          "Cuando llegan todos, gana quien tiene menos faltas. Si hay empate, se corre un desempate o, si se prefiere, gana quien usó menos turnos.",
          "En el desempate, quienes han empatado empiezan de cero tras la primera mitad de los obstáculos, y las demás barras suben una altura, hasta 4 como máximo. Gana quien tiene menos faltas y, después, menos turnos. Si el empate sigue, se comparte la victoria.",
        ],
        steeple: [
          "Tira un dado, o dos para ir más rápido, y avanza tantas casillas como saques. Varios caballos pueden compartir casilla.",
          "Cada uno de los cinco obstáculos ocupa dos casillas. Caer en uno es un rehúse: el caballo se queda donde estaba y pierde ese turno.",
          "Gana el primer caballo que alcanza o pasa la casilla 100.",
          "*Las casillas de los obstáculos cuentan entre las 100. Empiezan en la 25, la 35, la 55, la 75 y la 92, como en un tablero francés de hacia 1860. El seto, la portilla y la ría son nombres nuestros.",
        ],
      },
    },
  },
} satisfies Language;
