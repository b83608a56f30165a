// What a child meets is in kana, with spaces between phrases as in a picture book. What a grown-up reads has kanji.

import type { Language } from "../words.js";
import gifts from "./ja/gifts.js";
import howTo from "./ja/how-to.js";
import { all, and, chance, face, faults, number, percent, points, rosettes, spaces, turns, when } from "./ja/nouns.js";
import pairs from "./ja/pairs.js";
import relay from "./ja/relay.js";
import ride from "./ja/ride.js";
import stable from "./ja/stable.js";
import tour from "./ja/tour.js";

const where = (field: string): string => (field ? `（${field}）` : "");

export default {
  code: "ja",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place: (value) => `${value}い`,
  modes: { race: "ダービー", team: "チーム", show: "しょうがい ばじゅつ", steeple: "しょうがい レース", pairs: "ペア" },
  ponies: ["マロン", "コイシ", "ヨゾラ", "ハニー"],
  obstacles: ["いしがき", "さく", "いけがき", "もん", "みずたまり"],
  faceName: face,
  hurdle: (index) => `ハードル ${index}`,
  level: (level) => `たかさ ${level}`,
  person: (seat) => `ライダー${seat}`,
  untitled: "わたしの コース",
  littleCourses: { derby: "ちいさな まきば", steeple: "むらの かけっこ" },
  team: "みんなの チーム",
  close: "とじる",
  back: "もどる",
  next: "つぎへ",
  loading: "くらを つけているよ…",
  working: "かんがえちゅう…",
  setAside: "保存されていた内容は残してあり、「すべて書き出す」に含まれます。",

  menu: {
    games: "ゲームを えらぶ",
    play: "あそぶ",
    resume: "つづきから",
    riders: "ライダー",
    howTo: "あそびかた",
    design: "コース づくり",
    shelf: "トロフィー",
    stable: "うまや",
    tour: "ツアー",
    grownUps: "おうちの かたへ",
    little: "ちいさい こ",
    printed: "いつもの ルール",
    pat: (name) => `${name}を なでる`,
    readAloud: "よみあげ",
    readingAloud: "ゲームを よんで あげるね。おおきな あかい ボタンを おして はじめよう。",
    sound: "おと",
    course: (name) => `コース：${name}`,
  },

  page: {
    offline: "オフラインで遊べます",
    updateReady: "新しいバージョンがあります。",
    update: "更新",
    later: "あとで",
    trouble: {
      altered: (file) =>
        `このサイトが配信時に ${file} を書き換えるため、オフラインでは遊べません。サイトの管理者は、ゲームのフォルダーの圧縮や書き換えを止めるか、ファイルをアップロードし直してください。`,
      missing: (file) =>
        `${file} がないため、オフラインでは遊べません。サイトの管理者は、ゲームのファイルをすべてアップロードし直してください。`,
      "no-worker": (file) =>
        `${file} がないか、転送されているか、JavaScript として配信されていないため、オフラインでは遊べません。サイトの管理者は、ゲームのフォルダーから text/javascript として配信してください。`,
    },
  },

  game: {
    board: "ゲームばん",
    menu: "メニュー",
    roll: "ふる",
    wait: "まつ",
    go: "とぶ",
    takeBack: "やりなおす",
    takenBack: "ひとつ もどしたよ。",
    carryOn: "つづける",
    newGame: "あたらしい ゲーム",
    asText: "ことばで みる",
    previousHurdle: "まえの ハードル",
    nextHurdle: "つぎの ハードル",
    jumpOff: "ジャンプオフ",
    time: (used, allowed) => `${turns(allowed)}の うち ${turns(used)}`,
    goal: (score) => `さいこう きろく ${points(score)}`,
    rolled: (faces) => `でた め：${and(faces.map(face))}`,
    readToMe: "よんで",
    chance: (share) => `かつ みこみ：${share}`,
    expected: (score) => `よそう とくてん：${score}`,
  },

  ask: {
    opening: (name) => `${name}、ふってね！ ていてつが でた ひとから スタート。`,
    roll: (name) => `${name}の ばんだよ。`,
  },

  line: {
    theirTurn: (name) => `つぎは ${name}。`,
    hunt: "ていてつを だすのは だれかな？",
    miss: "ていてつは まだ！",
    found: (name) => `ていてつ！ ${name}から スタート。`,
  },

  tell: {
    roll: (name, faces) => `${name}は ${and(faces.map(face))}を だしたよ。`,
    start: (name) => `${name}から スタート！`,
    opening: (name, shown) => `${name}は ${face(shown)}を だしたよ。ていてつが でるまで、まだ すすめないよ。`,
    sharedStart: "さあ、スタート！",
    wins: (names) => (names.length > 1 ? `${and(names)}、そろって ゆうしょう！` : `${names[0]}の かち！`),
    teamScore: (team, score) => `${team}、${points(score)}！`,
  },

  errors: {
    "bad-setup": (field) => `設定に誤りがあるため、ゲームを準備できません${where(field)}。`,
    "bad-attribute": (field, detail) => `このページの ${field} 属性に誤りがあります${where(detail)}。`,
    "bad-save": (field) => `このセーブデータは、途中で切れているか壊れているため開けません${where(field)}。`,
    "newer-save": () => "新しいバージョンのゲームで作られたものです。ゲームを更新してから、もう一度お試しください。",
    "too-large": (field) => `大きさが上限を超えています${where(field)}。`,
    damaged: (field) => `保存されていたデータ${where(field)}が、途中で切れているか壊れています。`,
    "not-saved": () => "この端末の保存領域が使えないか、いっぱいのため、ゲームは保存されません。このまま遊べます。",
    "no-wasm": () => "このゲームには WebAssembly が必要ですが、このブラウザーでは使えないか、無効になっています。",
    "wasm-blocked": () =>
      "サイトのセキュリティポリシーがゲームを止めています。管理者は script-src に 'wasm-unsafe-eval' を追加してください。",
    "load-failed": (field) =>
      `ゲームのファイル${where(field)}を読み込めませんでした。接続を確かめて、再読み込みしてください。サイトの管理者は、ゲームのファイルをすべてアップロードし直してください。`,
    other: (_field, detail) => `問題が起きました${where(detail)}。`,
  },

  more: {
    gifts,
    howTo,
    pairs,
    relay,
    ride,
    stable,
    tour,
    coats: ["くりげ、あかい ハート", "あしげ、あおい ほし", "あおげ、きいろい つき", "つきげ、むらさきの ダイヤ"],
    fairDice: "サイコロは公平？",
    cancel: "やめる",
    putBack: (name) => `${name}を もどす`,
    facts: (facts) => facts.join("、"),

    start: {
      noScript: "このゲームには JavaScript が必要ですが、無効になっています。",
      cannotLoad: (file) =>
        `${file} か、そこから読み込むファイルを取得できませんでした。ページを再読み込みしてください。サイトの管理者は、ゲームのファイルがすべてウェブサーバーにあり、.js ファイルが text/javascript として配信されているか確かめてください。`,
    },

    inWords: {
      fact: (fact) => `${fact}。`,
      jumpOffTime: (time) => `ジャンプオフ：${time}`,
      pony: (name, space, finish) =>
        space === finish ? `${name}は ゴールしたよ。` : `${name}は ${spaces(finish)}の うち ${space}の マスに いるよ。`,
      hurdle: (index, space, level) =>
        `${index}ばんの ハードルは ${space}の マスの さきで、たかさは ${level}。${points(level + 1)} いるよ。`,
      obstacle: (name, first, last) => `${first}と ${last}の マスは ${name}。`,
    },

    results: {
      again: "もう いっかい",
      watch: "リプレイ",
      kindWords: ["じょうずに のれたね！", "ゆうかんな ポニー！", "すてきな はしり！"],
      winner: "やったね！",
      firstRound: "1かいめ",
      best: (score) => `さいこう きろく ${points(score)}`,
      newBest: (score) => `しんきろく！ まえは ${points(score)}。`,
      firstScore: "つぎは この きろくを こえよう。",
      alwaysSame:
        "この設定では、得点は毎回同じです。記録に挑むには、バーが動くようにして、高さ1から始めるかポニーを増やしてください。",
    },

    errors: {
      "bad-file": (field) =>
        `${field} を読めません。ゲーム、コース、設定のどれかが壊れています。何も追加していません。`,
      "cut-file": (field) =>
        `${field} は空か、途中で切れているか、編集で壊れています。もう一度書き出すか、送り直してもらってください。`,
      "other-file": (field) => `${field} は、Derby Days のセーブデータでも、書き出したファイルでもありません。`,
      "large-file": (field, detail) => `${field} は大きすぎます。${detail} MB を超えています。`,
      "party-full": () =>
        "このゲームは長すぎて、ほかの端末に送れません。いっしょに遊ぶのをやめると、この端末で続けられます。",
      "no-room": () => "この端末の保存領域が足りないか、使えません。追加も変更もしていません。",
      interrupted: () => "ほかのタブと重なったため、追加も変更もしていません。もう一度お試しください。",
      "not-exported": (field) =>
        `${field} を保存できませんでした。もう一度試すか、ブラウザーでゲームを開いてください。`,
      "cut-link": () => "このリンクは途中で切れています。送り直してもらってください。",
      "bad-link": () => "このリンクは書き換えられているか、Derby Days のものではありません。",
    },

    riders: {
      pages: { who: "だれ", course: "コース", rules: "ルール", team: "チーム" },
      moreCourses: "ほかの コース",
      name: (seat) => `ライダー${seat}の なまえ`,
      who: (seat) => `ライダー${seat}は だれ？`,
      pony: (seat) => `ライダー${seat}の ポニー`,
      countAlong: "いっしょに かぞえる",
      countsAlong: (seat) => `いっしょに かぞえる、ライダー${seat}`,
      remove: (seat) => `ライダー${seat}を はずす`,
      add: "ライダーを ふやす",
      kinds: { person: "ひと", novice: "やさしい ロボット", champion: "つよい ロボット" },
      rails: "はじめの バーの たかさ",
      ownRails: "つくった まま",
      reset: "とんだら バーが うごく",
      onePony: "1とうに こうたいで のる",
      alwaysSame: (score) =>
        `1頭だけでは前のバーが変わらないため、得点は毎回${score}点です。記録に挑むには、高さ1から始めるかポニーを増やしてください。`,
      railsStay: (score) => `バーが動かないと、得点は毎回${score}点です。記録に挑むには、動くようにしてください。`,
      teamName: "チームの なまえ",
      banner: "はた",
      banners: { horseshoe: "ていてつ", star: "ほし" },
      tiebreak: "げんてんが おなじ とき",
      tiebreaks: { "jump-off": "ジャンプオフ", time: "はやい ほう" },
      dice: "サイコロ",
      diceCounts: ["ひとつ", "ふたつで はやく"],
      course: "コース",
      classic: "クラシック",
    },

    device: {
      title: "この端末",
      keepOnIpad: "この端末に残す",
      ipadSteps: [
        "Safari は、1週間開かなかったサイトのゲームを消去します。残すには、「共有」から「ホーム画面に追加」をタップしてください。",
        "オンラインのときに新しいアイコンを一度開き、「おうちの かたへ」に「オフラインで遊べます」と出るまで待ちます。",
        "追加したアプリの保存場所は別です。「おうちの かたへ」の「すべて書き出す」でファイルを作り、アプリで読み込んでください。",
      ],
      install: "インストール",
      fullScreen: "全画面",
    },

    settings: {
      title: "設定",
      share: "選んだコースを共有",
      language: "言語",
      speed: "速さ",
      speeds: { normal: "ふつう", fast: "速い", instant: "一瞬" },
      realDie: "本物のサイコロを使う",
      odds: "勝つ確率を表示",
      about: "2つのボードゲームを独自の絵で作った非公式版です。広告も追跡もなく、ゲームの記録はこの端末に残ります。",
    },

    shelf: {
      rosettes: "ロゼット",
      rosetteCount: rosettes,
      teamBests: "チームの さいこう きろく",
      ponies: (ponies) => `ポニー ${ponies}とう`,
      games: "ゲーム",
      saved: "保存したゲーム",
      empty: "さいごまで あそぶと、ここに ロゼットが ならぶよ。",
      limit: (games) =>
        `保存領域がいっぱいになると古いリプレイから消えますが、最近の${games}件は残ります。ロゼット、最高記録、途中のゲームは消えません。`,
      railsAt: (levels) => `バーの たかさ ${levels.join("–")}`,
      railsStay: "バーは うごかない",
      hurdlesAt: (spaces) => `ハードルは ${all(spaces.map(String))}の さき`,
      shared: "もらった ゲーム",
      delete: "このゲームを削除",
      deleted: "ゲームを削除しました。ロゼットは残ります。",
      notDeleted: "この端末の保存領域が使えないため、削除できませんでした。",
      recentlyDeleted: "最近削除したもの",
      undelete: "元に戻す",
      putBack: "ゲームを元に戻しました。",
      putBackForNow: "ゲームを戻しましたが、ここでは保存できないため、ページを離れると消えます。",
      unfinished: "とちゅう",
      more: "もっと みる",
      exportOne: "書き出す",
      exportAll: "すべて書き出す",
      import: "ファイルを読み込む",
      drop: "ここにファイルをドロップしても読み込めます。",
    },

    importing: {
      working: "読み込んでいます…",
      added: (games, courses) => `ゲーム${number(games)}件とコース${number(courses)}件を追加しました。`,
      updated: (games) => `ゲーム${number(games)}件を最新の状態にしました。`,
      results: (games) => `古いゲーム${number(games)}件の結果を追加しました。`,
      known: (games, courses) => `すでにあるゲーム${number(games)}件とコース${number(courses)}件は省きました。`,
      draft: {
        designer: "作りかけのコースは「コース づくり」にあります。",
        courses: "作りかけのコースは「コース づくり」の「コース」にあります。",
      },
      settingsTaken: "ファイルの名前と設定を追加しました。",
      settingsLeft: "すでに選んであったライダーや設定は、そのままにしました。",
      takeSettings: "ファイルのものを使う",
      settingsReplaced: "ファイルのライダーと設定に切り替えました。",
      forNow: "ここでは保存できないため、ページを離れると消えます。",
    },

    tally: {
      thisGame: "このゲーム",
      allGames: "全ゲーム",
      face: "目",
      expected: "期待値",
      ordinary: "ふつうのサイコロ",
      horseshoe: "蹄鉄のサイコロ",
      note: "どの目も確率は6分の1です。1ゲームではなかなかそろいませんが、遊ぶほど割合は近づきます。本物のサイコロは数えません。",
    },

    replay: {
      play: "さいせい",
      pause: "とめる",
      previous: "ひとつ もどる",
      next: "ひとつ すすむ",
      slider: "ゲームの場面",
      moment: (step, steps) => `${steps}手中 ${step}手目`,
      story: "ゲームの ふりかえり",
      graph: "各ライダーの勝つ確率の移り変わり",
      teamGraph: "チームの予想得点の移り変わり",
      turningPoint: "勝負の分かれ目",
      swing: (name, from, to) => `${name}の勝つ確率が、${from}から${to}になりました。`,
      scoreSwing: (name, from, to) => `${name}の予想得点が、${from}から${to}になりました。`,
      choices: "選択",
      noChoices: "選ぶ場面はなく、すべてサイコロで決まりました。",
      nothingMattered: "このゲームでは、どの出目も選択も形勢を変えませんでした。",
      allLuck: "このゲームはサイコロで決まりました。選択の影響はほとんどありません。",
      allChoices: "このゲームは選択で決まりました。サイコロの影響はほとんどありません。",
      chose: (name, choice) => `${name}：${choice}`,
      wasBest: "チャンピオンも同じ手を選びます。",
      better: (best) => `チャンピオンなら「${best}」。それよりも良い手でした。`,
      asGood: (best) => `チャンピオンなら「${best}」。同じくらい良い手でした。`,
      cost: (best, cost) => `チャンピオンなら「${best}」。勝つ確率が${cost}上がります。`,
      scoreCost: (best, cost) => `チャンピオンなら「${best}」。予想得点が${cost}上がります。`,
      railChoice: (hurdle, level) => `ハードル${hurdle}を高さ${level}に`,
      luck: (share) => `形勢の動きのうち${share}はサイコロ、残りは選択によるものです。`,
      sampled: (margin) => `数値は推定で、前後${margin}ほどの誤差があります。`,
      show: "見る",
    },

    designer: {
      name: "コースの なまえ",
      switchTo: (game) => `${game}の コースに する`,
      undo: "もどす",
      surprise: "おまかせ",
      shelf: "コース",
      shorter: "みじかく",
      longer: "ながく",
      length: "コースの ながさ",
      spaces,
      hurdles: (hurdles) => `ハードル ${hurdles}こ`,
      add: "ハードルを ふやす",
      remove: "この ハードルを とる",
      earlier: "うしろへ うごかす",
      later: "まえへ うごかす",
      keys: "ハードルは ひっぱると うごくよ。みちを タッチすると ふえるよ。",
      keyboard: "ハードルの上では、矢印キーで移動、1〜4でバーの高さ、Delete で削除できます。",
      ride: "はしる",
      keep: "しまう",
      kept: "たなに しまったよ。",
      updated: "たなの コースを あたらしく したよ。",
      keptForNow: "ここでは保存できないため、ページを離れると消えます。「共有」でリンクを作れます。",
      keepCopy: "新しいコースとして保存",
      notKept: "まだ しまって いない",
      removed: "けした コース",
      findAgain: "「コース づくり」の「コース」から、また開けます。",
      grownUps: "おうちの かたへ",
      print: "印刷",
      summary: (usual, minutes, first) =>
        `2人なら、1人あたり約${number(usual, 1)}回、${number(minutes, 1)}分ほどです。先手の勝率は${first}です。`,
      ours: "おすすめの コース",
      yours: "つくった コース",
      none: "しまった コースが ここに ならぶよ。",
      discard: (name) => `${name}を けす`,
      presets: {
        doubles: "ダブル ジャンプ",
        puissance: "そらまで とどけ",
        marathon: "ながい みち",
        national: "だいレース",
      },
      paste: "リンクを貼り付け",
      open: "開く",
      replace: "とちゅうの ゲームが あるよ。たなに しまって、こっちを はじめる？",
    },

    share: {
      title: "共有",
      link: "リンク",
      code: "リンクの QR コード",
      tooLong: "このゲームは長すぎて QR コードにできません。リンクは使えます。",
      send: "送る",
      copy: "リンクをコピー",
      copied: "コピーしました。",
      copyByHand: "リンクを選択しました。枠の中からコピーしてください。",
      names: "ライダーの名前を含める",
      onlyHere:
        "このアドレスはこのパソコンでしか使えません。ほかの端末と共有するには、ゲームをサイトか家庭内ネットワークに置いてください。",
      embed: "このコースを自分のサイトに載せるには、ゲームのファイルをコピーして、これを貼り付けます。",
      fallback: "Derby Days を読み込んでいます。JavaScript と、ウェブサーバーから配信されたページが必要です。",
    },

    print: {
      die: "コマとサイコロを切り取ります。サイコロは折って、のりしろを貼ります。",
      derby:
        "順番に振り、最初に蹄鉄を出した人から、もう一度振って始めます。1マス進むのに1点、跳ぶにはバーの高さ＋1点を使います。点が足りないハードルの前でポニーは止まり、余った点はなくなります。蹄鉄なら次のハードルを跳び越え、ハードルがなければ1回休みです。跳んだら、サイコロの裏の数をバーの新しい高さとして鉛筆で書きます。裏が蹄鉄なら、好きなバーを1本変えられます。最初にゴールしたポニーの勝ちです。",
      steeple:
        "順番を決めて、交代で振ります。出た数だけ進みます。障害の上に止まりそうな馬は動きません。最初に最後のマスに着くか、通り過ぎた馬の勝ちです。",
    },
  },
} satisfies Language;
