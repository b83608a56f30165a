type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a language file needs from `Intl`. */
export function grammar(locale: string) {
  const [cardinals, ordinals] = (["cardinal", "ordinal"] as const).map(
    (type) => new Intl.PluralRules(locale, { type }),
  );
  // The first number is slow to format, and a count may be wanted in the middle of a ride.
  const { format: counted } = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const number = (value: number, digits = 0): string => value.toLocaleString(locale, { maximumFractionDigits: digits });
  const percent = (share: number, digits = 0): string =>
    share.toLocaleString(locale, { style: "percent", maximumFractionDigits: digits });
  return {
    number,
    percent,
    /** As `percent`, but never rounded to a certainty. */
    chance(share: number, digits = 0): string {
      const least = 0.01 / 10 ** digits;
      if (share > 0 && share < least) return `<${percent(least, digits)}`;
      return share < 1 && share > 1 - least ? `>${percent(1 - least, digits)}` : percent(share, digits);
    },
    when: (date: number): string => new Date(date).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    count: (value: number, one: string, other: string): string =>
      `${counted(value)} ${cardinals.select(value) === "one" ? one : other}`,
    /** For a language with more forms than `count` has. A # stands for the number. */
    plural: (value: number, forms: Forms): string =>
      (forms[cardinals.select(value)] ?? forms.other).replace("#", counted(value)),
    ordinal: (value: number, endings: Forms): string => `${value}${endings[ordinals.select(value)] ?? endings.other}`,
    all: (items: string[]): string => new Intl.ListFormat(locale).format(items),
    any: (items: string[]): string => new Intl.ListFormat(locale, { type: "disjunction" }).format(items),
  };
}
