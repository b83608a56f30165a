import type { MoreWords } from "../../words.js";

export default {
  title: "いっしょに あそぶ",
  who: "別の端末から参加するのは？",
  pickOne: "1人以上選んでください。",
  names: "ライダーの名前も送る",
  invite: "招待する",
  scan: "相手の端末で読み取るか、リンクを送ってください。リンクがあれば誰でも参加できます。",
  onlyHere:
    "このリンクはこのパソコンでしか使えません。別の端末で遊ぶには、ゲームのサーバーを --host 付きで起動するか、ゲームをサイトに置いてください。",
  seats: { here: "この端末", connected: "接続中", away: "離席中", offered: "空席", computer: "コンピューター" },
  seatIs: (name, state) => `${name}：${state}`,
  change: "席をゆずるには、ライダーをタップします。",
  whoRides: (name) => `${name}に のるのは だれ？`,
  thisDevice: "この端末",
  anotherDevice: "別の端末",
  close: "いっしょに遊ぶのをやめる",
  closeAsk: "全員分を終了しますか？リンクは使えなくなり、ゲームは今の状態で各端末に残ります。",
  keepOpen: "続ける",

  invitation: "いっしょに のろう！",
  join: "さんか する",
  watch: "みる",
  you: "あなた",
  yourPony: "だれの ポニーに する？",
  kept: "いま遊んでいるゲームは残ります。",
  full: "満席ですが、観戦できます。",
  isClosed: "この招待は終了しました。新しいリンクをもらってください。",
  notThere: "ゲームがまだ届いていません。招待した人がゲームを開くと表示されます。",

  status: {
    "no-relay": "このページには中継サーバーがないため、ほかの端末とつながりません。",
    connecting: "接続しています…",
    unreachable: "中継サーバーにつながりません。再試行しています…",
    refused: "中継サーバーに拒否されました。再試行しています…",
    newer: "ほかの端末のゲームのほうが新しいバージョンです。この端末も更新してください。",
  },
  isAway: (name) => `${name}は おるすです。まっていようね。`,
  isFree: (name) => `${name}に のる ひとを まっているよ。`,
  news: {
    "taken-first": "その席は、ほかの人が先に取りました。",
    "handed-over": "あなたの席はほかの端末に移りました。観戦は続けられます。",
    closed: "いっしょに遊ぶのは終了しました。ゲームはこの端末に残ります。",
  },

  cheer: "おうえん",
  cheers: { heart: "だいすき", star: "じょうず", laugh: "あはは", wow: "すごい" },

  about: "リンクを使えば、ほかのタブレットや離れた家からも参加できます。ゲームを見られるのは、リンクを持つ人だけです。",
  needsRelay:
    "別の端末から遊ぶには、このサイトに中継サーバーが必要です。ゲーム付属のサーバーには内蔵されています。サイトの管理者は relay 属性で指定することもできます。",
  goBack: (game, date) => `共有中のゲームに戻る：${game}、${date}`,
} satisfies MoreWords["relay"];
