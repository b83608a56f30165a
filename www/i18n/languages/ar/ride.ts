import type { MoreWords } from "../../words.js";
import { all, any, face, faults, own, plural, prints, theHurdles } from "./nouns.js";

export default {
  controls: {
    hint: "تلميح",
    lastGame: "العودة إلى اللعبة السابقة",
    hoofprint: (count) => `نعدّ ${count}`,
    over: "قفزة",
    railNow: (hurdle, level) => `الحاجز ${hurdle}، الآن على الارتفاع ${level}`,
  },

  ask: {
    rail: (name) => `يا ${own(name)}، لنلمس أي حاجز، ثم نختار ارتفاعه.`,
    risk: (name, clears) => `يا ${own(name)}، ننتظر أم نقفز؟ يلزمك ${any(clears.map(face))}.`,
    face: (name) => `يا ${own(name)}، لنرمِ النرد ونلمس ما ظهر.`,
    openingFace: (name) => `يا ${own(name)}، لنرمِ النرد ونلمس ما ظهر. البداية لمن تظهر له الحدوة أولًا.`,
    firstFace: (name) => `يا ${own(name)}، لنرمِ النردين ونلمس ما ظهر على الأول.`,
    secondFace: "والآن النرد الآخر.",
  },

  line: {
    trot: "هيا بنا!",
    jump: "هوب! فوق الحاجز!",
    short: (missing) => `ينقصنا ${prints(missing)}!`,
    comfort: "لا بأس. يا لك من مهر طيب!",
    magic: "الحدوة السحرية!",
    lost: "لم يبقَ حاجز نطير فوقه.",
    stuck: "عالٍ على هذه الرمية!",
    under: "ماذا تحت النرد؟",
    rail: "لنرفع أي عارضة أو نخفضها!",
    moved: "العارضة تتحرك!",
    risk: "ننتظر أم نقفز؟",
    wait: "في المرة القادمة!",
    clear: "قفزة نظيفة!",
    knock: "أوه! سقطت العارضة.",
    late: "نفد الرمل!",
    jumpOff: "تعادل! جولة أخرى.",
    noRoom: "لا مكان للهبوط!",
    home: (name) => `خط النهاية يا ${own(name)}!`,
    count: "لنلمس أثر الحافر!",
    swipe: "والآن نقفز!",
    face: "لنلمس ما ظهر على النرد.",
  },

  tell: {
    goes: (name, shown) => `محاولة جريئة من ${own(name)}، والرمية ${face(shown)}.`,
    moves: (space) => `إلى الخانة ${space}.`,
    jumps: (hurdles, space) => `فوق ${theHurdles(hurdles)}، إلى الخانة ${space}!`,
    blocked: (hurdle, needs, has) => `الحاجز ${hurdle} يحتاج إلى ${needs}، والباقي ${has} فقط.`,
    lostTurn: "لم يبقَ حاجز نقفز فوقه، فيضيع الدور.",
    score: (scored, total) => `يكسب الفريق ${scored}، ومجموعه ${total}.`,
    reset: (rails, level) =>
      `تنتقل ${plural(rails, { one: "العارضة", two: "العارضتان", other: "العوارض" })} إلى ${level}.`,
    freeChoice: "الحدوة تحت النرد: الاختيار لك!",
    setRail: (name, hurdle, level) => `اختيار ${own(name)}: الحاجز ${hurdle} على الارتفاع ${level}.`,
    wait: (name) => `اختيار ${own(name)}: الانتظار.`,
    cleared: "قفزة نظيفة!",
    knockdown: (given) => `سقطت العارضة: ${faults(given)}.`,
    late: (given) => `انتهى الزمن المسموح: ${faults(given)}.`,
    jumpOff: (names) => `تعادل بين ${all(names.map(own))}، فإلى جولة التمايز!`,
    refuse: (obstacle, space) => `الهبوط سيكون على ${obstacle}، فيبقى الحصان في الخانة ${space}.`,
    home: (name) => `خط النهاية يا ${own(name)}!`,
  },

  firstTime: {
    blocked: "ثمن القفزة رقم العارضة زائد واحد. وبأقل من ذلك يتوقف المهر.",
    reset: "بعد القفزة، تنتقل العارضة إلى الرقم الذي تحت النرد.",
    leap: "الحدوة تطير بك فوق الحاجز التالي، مهما كان عاليًا.",
    refuse: "الحصان يقفز فوق المانع، لكنه لا يهبط عليه أبدًا.",
  },

  hints: {
    lower: (level) => `لنخفض هذه العارضة إلى ${level}. هكذا يصير طريقك أسهل.`,
    raise: (level) => `لنرفع هذه العارضة إلى ${level}. هكذا يصير طريق الآخرين أصعب.`,
    score: (level) => `لنرفع هذه العارضة إلى ${level}. القفزة الأعلى تكسب نقاطًا أكثر.`,
    subtle: (level) => `لنضع هذه العارضة على ${level}. هذا يفيد قليلًا في الرميات القادمة.`,
    keep: (level) => `لنترك هذه العارضة على ${level}. لن يفيدك أي تغيير.`,
    go: (faces) => `لنقفز! فرصة العبور ${faces} من 6، والانتظار يضيّع الوقت.`,
    wait: (faces) => `لننتظر. فرصة سقوط العارضة ${6 - faces} من 6، ويمكنك المحاولة في الدور القادم.`,
  },
} satisfies MoreWords["ride"];
