import fc from 'fast-check';
import { readBlackboardTitle } from '../../../../main/lms/blackboard';
import { readBrightspaceTitle } from '../../../../main/lms/brightspace';
import { readCanvasTitle } from '../../../../main/lms/canvas';
import { timesOf } from '../../../../main/lms/dates';
import { readMoodleTitle } from '../../../../main/lms/moodle';
import { SEEDED } from '../../../support/seeded';

const joined = (pieces: string[], between = '') =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((all) => all.join(between));
const name = joined(
  ['Ann', 'Zoë', "O'Neil", 'Smith-Jones', 'van', 'Jr.', '李', 'May', 'Late'],
  ' ',
);
const id = fc.integer({ min: 1, max: 1e9 }).map(String);
/** Made of what each LMS separates its own fields with. */
const file = joined([
  ...['game', '_', '-', ' - ', '12', '_3_4_', '(1)', 'é', '2026', 'LATE_', 'link', '.'],
  ...['_assignsubmission_file_', '_attempt_2026-01-01-00-00-00_', 'Jan 5, 2026 1159 PM'],
]).map((stem) => `a${stem}.zip`);
const minutes = fc.integer({ min: 0, max: 2 * 365 * 24 * 60 });
const date = minutes.map((since) => new Date(Date.UTC(2025, 0, 1, 0, since)));

function written(when: Date, locale: string, month: 'short' | 'long') {
  const on = when.toLocaleDateString(locale, {
    day: 'numeric',
    month,
    year: 'numeric',
    timeZone: 'UTC',
  });
  const at = when.toLocaleTimeString(locale, { timeStyle: 'short', timeZone: 'UTC' });
  return `${on} ${at.replace(':', '')}`;
}

test("Canvas's names give back what went into them", () => {
  fc.assert(
    fc.property(name, fc.boolean(), id, id, file, (full, late, id, fileId, file) => {
      const name = full.toLowerCase().replace(/\P{L}/gu, '');
      const title = `${name}_${late ? 'LATE_' : ''}${id}_${fileId}_${file}`;
      expect(readCanvasTitle(title)).toEqual({ name, late, id, fileId, file });
    }),
    SEEDED,
  );
});

test("Brightspace's names give back what went into them", () => {
  fc.assert(
    fc.property(id, name, date, fc.option(file, { nil: undefined }), (id, name, when, file) => {
      const date = written(when, 'en-US', 'short');
      for (const dash of [' - ', '- ']) {
        const folder = `${id}-4410 - ${name}${dash}${date}`;
        const title = [folder, file].filter(Boolean).join(' - ');
        expect(readBrightspaceTitle(title)).toEqual({ id, person: { name }, date, folder, file });
      }
    }),
    SEEDED,
  );
});

test("Brightspace's dates are read in each language", () => {
  const locale = fc.constantFrom(
    ...['en-US', 'en-GB', 'en-CA', 'en-AU', 'fr-CA', 'fr-FR', 'es-MX', 'es-ES', 'pt-BR'],
    ...['de', 'nl', 'sv', 'da', 'it', 'tr', 'ja', 'ko', 'zh-TW'],
  );
  fc.assert(
    fc.property(date, locale, fc.constantFrom('short', 'long'), (when, locale, month) => {
      const text = written(when, locale, month);
      const { date } = readBrightspaceTitle(`1-2 - Ann Lee - ${text}`);
      expect([text, timesOf([date]).get(date)]).toEqual([text, when.getTime()]);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test("Moodle's names give back what went into them", () => {
  fc.assert(
    fc.property(name, id, file, (name, id, file) => {
      const title = `${name}_${id}_assignsubmission_file_${file}`;
      expect(readMoodleTitle(title)).toEqual({ name, id, plugin: 'file', file });
    }),
    SEEDED,
  );
});

test("Blackboard's names give back what went into them", () => {
  const part = joined(['HW', ' ', '_', '1', 'attempt', '2026', 'é']).map((text) => `x${text}x`);
  fc.assert(
    fc.property(part, part, date, file, (assignment, username, when, file) => {
      const time = when.toISOString().slice(0, 19).replace(/\D/g, '-');
      const owner = `${assignment}_${username}`;
      expect(readBlackboardTitle(`${owner}_attempt_${time}_${file}`)).toEqual({
        owner,
        time,
        file,
      });
    }),
    SEEDED,
  );
});
