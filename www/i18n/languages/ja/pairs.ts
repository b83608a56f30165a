import type { MoreWords } from "../../words.js";
import { face, points, spaces, theHurdles } from "./nouns.js";

export default {
  pony: (name, pony) => `${name}の ${pony}ばんの ポニー`,
  choice: (pony) => `${pony}ばんの ポニー`,
  ask: (name, shown) => `${name}、${face(shown)}で どっちの ポニーを すすめる？`,
  line: "どっちの ポニー？ タッチしてね！",

  option: {
    moves: (pony, from, to) => `${pony}ばんの ポニー、${from}から ${to}の マスへ。`,
    home: (pony, from) => `${pony}ばんの ポニー、${from}の マスから ゴールへ。`,
    jumps: (hurdles) => `${theHurdles(hurdles)}を とぶよ。`,
    rail: (hurdle, was, level) => `${hurdle}ばんの バーは ${was}から ${level}に なるよ。`,
    free: "そのあと すきな バーを うごかせるよ。",
    loses: (lost) => `つぎの ハードルで ${points(lost)} あまるよ。`,
  },

  tell: {
    rides: (name, pony) => `${name}は ${pony}ばんの ポニーを すすめるよ。`,
    stuck: "どっちの ポニーも すすめないから、おやすみ。",
    home: (name, pony) => `${name}の ${pony}ばんの ポニーが ゴール！`,
  },

  hints: {
    free: (pony) => `${pony}ばんが とぶと、すきな バーを うごかせるよ。`,
    lowers: (pony) => `${pony}ばんなら、なかまの ポニーの バーが さがるよ。`,
    raises: (pony) => `${pony}ばんなら、あいての まえの バーが あがるよ。`,
    sparesOwn: (pony) => `${pony}ばんに しよう。もう いっとうだと、じぶんの まえの バーが あがるよ。`,
    deniesRival: (pony) => `${pony}ばんに しよう。もう いっとうだと、あいての バーが さがるよ。`,
    higher: (pony) => `${pony}ばんなら、たかい ほうの バーを とべるよ。`,
    jumps: (pony) => `ハードルを とべるのは ${pony}ばんだけだよ。`,
    thrifty: (pony) => `${pony}ばんなら、むだが すくないよ。`,
    farther: (pony, gain) => `${pony}ばんの ほうが とおくへ いけるよ。${spaces(gain)}！`,
    ready: (pony) => `${pony}ばんなら、ハードルの すぐ まえで じゅんび できるよ。`,
    subtle: (pony) => `${pony}ばんに すると、あとが らくに なるよ。`,
  },

  story: {
    costliest: "いちばん響いた選択",
    tryAgain: "やり直す",
    practice: "れんしゅうだから、ロゼットは ないよ。",
  },

  steps: {
    twoPonies: "ポニーは 2とう。サイコロで すすむのは どちらか ひとつ。えらんでね。",
    helpPartner: "とんだ バーは、なかまの ポニーも とぶよ。6の あとは ひくく なる。",
    hinderRival: "あいての ポニーも とぶよ。3の あとは たかく なる。",
    bothHome: "さきに 2とうとも ゴールしたら かち！",
  },

  rules: [
    "*このゲームは、箱に入っている盤と4頭のポニーで遊べるように考えた独自のものです。2人が2頭ずつ持ち、先に2頭ともゴールさせた人の勝ちです。",
    "1回の出目で動かすのは1頭です。どちらも動けて、別々のマスにいるときは、自分で選びます。パスはできません。",
    "1頭しか動けないときや、2頭が同じマスにいるときは、すぐに動きます。どちらも動けなければ1回休みです。",
    "2の目で跳んだときは、それで1頭目がゴールしても、好きなバーを動かせます。",
    "跳ぶ前によく見ましょう。跳んだあとのバーは、自分のもう1頭も、相手のポニーも跳ぶことになります。",
  ],
} satisfies MoreWords["pairs"];
