/** Brightspace's languages that spell out the month. */
const LANGUAGES = ['en', 'fr', 'es', 'pt', 'de', 'nl', 'sv', 'da', 'nb', 'it', 'tr', 'cy'];
/** A file's name cannot hold the colon, so it is dropped or replaced. */
const TIME = /(?<!\d)(\d{1,2})(?:\s?[h:_.]\s?| )?(\d\d)\s*(?:([ap])\.?\s?m\.?|h|uhr)?$/;
const HALF_DAYS: [RegExp, string][] = [
  [/[中下]午|晚上|午後|오후|\bpm\b/, 'p'],
  [/上午|[凌清]晨|午前|오전|\bam\b/, 'a'],
];

let monthNames: string[][] | undefined;

/**
 * When each date was, as a number to sort by. Those that cannot be read are left out. Whether
 * 1-2-2026 is in January is settled by the whole class, whose dates lie close together.
 */
export function timesOf(dates: string[]): Map<string, number> {
  const readAs = (isDayFirst: boolean): Map<string, number> =>
    new Map(
      dates.flatMap((date): [string, number][] => {
        const time = timeOf(date, isDayFirst);
        return time === undefined ? [] : [[date, time]];
      }),
    );
  const span = (times: Map<string, number>): number =>
    Math.max(...times.values()) - Math.min(...times.values());
  const [monthFirst, dayFirst] = [readAs(false), readAs(true)];
  const advantage = dayFirst.size - monthFirst.size || span(monthFirst) - span(dayFirst);
  return advantage > 0 ? dayFirst : monthFirst;
}

function timeOf(written: string, isDayFirst: boolean): number | undefined {
  const text = written.normalize('NFKC').toLowerCase().trim();
  const clock = TIME.exec(text);
  if (!clock) return undefined;
  const half = clock[3] ?? HALF_DAYS.find(([words]) => words.test(text))?.[1];
  const hour = half ? (Number(clock[1]) % 12) + (half === 'p' ? 12 : 0) : Number(clock[1]);

  const date = text.slice(0, clock.index);
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number >= 2000);
  const rest = numbers.filter((number) => number !== year);
  if (rest.length === 1) rest.unshift(monthIn(date));
  else if (isDayFirst && numbers[0] !== year) rest.reverse();
  const [month = 0, day = 0] = rest;
  if (!year || month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  return Date.UTC(year, month - 1, day, hour, Number(clock[2]));
}

/** From 1, or 0 for none. A weekday comes before the month, and may look like one ("mar."). */
function monthIn(date: string): number {
  const names = (monthNames ??= namesOfMonths());
  const months = (date.match(/\p{L}{3,}/gu) ?? []).map(
    (word) => names.findIndex((forms) => forms.some((form) => form.startsWith(word))) + 1,
  );
  return months.findLast((month) => month > 0) ?? 0;
}

function namesOfMonths(): string[][] {
  const formats = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map((month) => new Intl.DateTimeFormat(language, { month })),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((format) => format.format(new Date(2000, month, 15)).toLowerCase()),
  );
}
