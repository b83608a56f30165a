import type { MoreWords } from "../../words.js";
import { and, face, faults, or, points, theHurdles } from "./nouns.js";

export default {
  controls: {
    hint: "ヒント",
    lastGame: "まえの ゲームに もどる",
    hoofprint: (count) => `${count}と かぞえる`,
    over: "ジャンプ",
    railNow: (hurdle, level) => `${hurdle}ばんの ハードル、いまの たかさは ${level}`,
  },

  ask: {
    rail: (name) => `${name}、すきな ハードルを タッチして、たかさを えらんでね。`,
    risk: (name, clears) => `${name}、まつ？ とぶ？ ${or(clears.map(face))}が でたら とべるよ。`,
    face: (name) => `${name}、サイコロを ふって、でた めを タッチしてね。`,
    openingFace: (name) => `${name}、サイコロを ふって、でた めを タッチしてね。ていてつが でた ひとから スタート。`,
    firstFace: (name) => `${name}、サイコロを ふって、ひとつめの めを タッチしてね。`,
    secondFace: "もう ひとつの めも タッチしてね。",
  },

  line: {
    trot: "しゅっぱつ！",
    jump: "ぴょーん！",
    short: (missing) => `あしあとが ${missing}こ たりない！`,
    comfort: "だいじょうぶ。いいこ いいこ！",
    magic: "まほうの ていてつ！",
    lost: "もう とぶ ハードルが ないよ。",
    stuck: "たかくて とべない！",
    under: "サイコロの うらは なにかな？",
    rail: "すきな バーを うごかそう！",
    moved: "バーが うごくよ！",
    risk: "まつ？ それとも とぶ？",
    wait: "また こんど！",
    clear: "クリア！",
    knock: "あっ！ バーが おちた。",
    late: "すなが なくなった！",
    jumpOff: "どうてん！ もう いっかい。",
    noRoom: "おりる ところが ない！",
    home: (name) => `${name}、ゴール！`,
    count: "あしあとを タッチ！",
    swipe: "さあ、ジャンプ！",
    face: "でた めを タッチしてね。",
  },

  tell: {
    goes: (name, shown) => `${name}が ちょうせん！ ${face(shown)}が でたよ。`,
    moves: (space) => `${space}の マスへ。`,
    jumps: (hurdles, space) => `${theHurdles(hurdles)}を とんで、${space}の マスへ！`,
    blocked: (hurdle, needs, has) =>
      `${hurdle}ばんの ハードルには ${points(needs)} いるけど、のこりは ${points(has)}。`,
    lostTurn: "もう とぶ ハードルが ないから、おやすみ。",
    score: (scored, total) => `チームに ${points(scored)}。ぜんぶで ${points(total)}。`,
    reset: (_rails, level) => `バーは ${level}に なるよ。`,
    freeChoice: "うらは ていてつ。すきな バーを えらべるよ！",
    setRail: (name, hurdle, level) => `${name}は ${hurdle}ばんの ハードルを たかさ ${level}に したよ。`,
    wait: (name) => `${name}は まつよ。`,
    cleared: "クリア！",
    knockdown: (given) => `バーが おちて、${faults(given)}。`,
    late: (given) => `タイムオーバーで、${faults(given)}。`,
    jumpOff: (names) => `${and(names)}が どうてん。ジャンプオフだ！`,
    refuse: (obstacle, space) => `${obstacle}には おりられないから、ウマは ${space}の マスの まま。`,
    home: (name) => `${name}、ゴール！`,
  },

  firstTime: {
    blocked: "とぶには、バーの かずより ひとつ おおく いるよ。たりないと ポニーは とまるよ。",
    reset: "とんだ あと、バーは サイコロの うらの かずに なるよ。",
    leap: "ていてつが でたら、どんなに たかくても つぎの ハードルを とべるよ。",
    refuse: "ウマは しょうがいを とびこせるけど、うえには おりられないよ。",
  },

  hints: {
    lower: (level) => `この バーを ${level}に さげよう。じぶんが とびやすく なるよ。`,
    raise: (level) => `この バーを ${level}に あげよう。みんなが とびにくく なるよ。`,
    score: (level) => `この バーを ${level}に あげよう。たかいほど てんが もらえるよ。`,
    subtle: (level) => `この バーを ${level}に しよう。あとで すこし らくに なるよ。`,
    keep: (level) => `この バーは ${level}の ままで いいよ。かえても とくは ないよ。`,
    go: (faces) => `とぼう！ 6つの めの うち ${faces}つで とべるよ。まつと じかんが へるよ。`,
    wait: (faces) => `まとう。6つの めの うち ${6 - faces}つで バーが おちるよ。つぎに また ためせるよ。`,
  },
} satisfies MoreWords["ride"];
