/** The stripes of a flag from the pole, or from the top after a "-"; any other first sign names one of the marks in flags.ts. */
export const FLAGS: Record<string, string> = {
  be: "#222 #fdda24 #ef3340",
  ch: "+ #da291c #fff",
  de: "- #222 #d00 #ffce00",
  es: "- #c60b1e #ffc400 #ffc400 #c60b1e",
  fr: "#0055a4 #fff #ef4135",
  gb: "x #012169 #fff #c8102e",
  ie: "#169b62 #fff #ff883e",
  it: "#009246 #fff #ce2b37",
  jp: "o #fff #bc002d",
  nl: "- #ae1c28 #fff #21468b",
  se: "t #006aa7 #fecc02",
};
