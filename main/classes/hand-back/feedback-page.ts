import type { LineStanding, Standing, StudentState } from '../../../common/marks/standing';
import { signed } from '../../../common/marks/typed';
import { verdictOf } from '../../../common/marks/verdict';
import { html, type Html } from '../../report/page/html';
import { FEEDBACK_STYLE } from './feedback-style';

const MOST_EXHIBITS = 3;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export interface Materials {
  rubricName: string;
  /** As `data:` addresses, where the files are still there. */
  exhibit: (file: string) => string | undefined;
  attached: (name: string) => string | undefined;
  withoutPaths: (message: string) => string;
}

const NOTICES: Partial<Record<StudentState, string>> = {
  proposed:
    'Provisional: some of these marks come from an automatic check, and are not yet confirmed.',
  open: 'Provisional: some lines are not marked yet, and the total leaves them out.',
  resubmitted: 'Provisional: some of these marks are for an earlier submission.',
};

function figure(address: string | undefined, caption: string): Html | undefined {
  if (!address) return undefined;
  return html`<figure>
    <img src="${address}" alt="" />
    <figcaption>${caption}</figcaption>
  </figure>`;
}

function comment(text: string | undefined): Html | undefined {
  return text?.trim() ? html`<blockquote dir="auto">${text.trim()}</blockquote>` : undefined;
}

function row(standing: LineStanding, materials: Materials): Html {
  const { line, state, share, points, proposed, marks } = standing;
  const { exhibit, attached, withoutPaths } = materials;
  // The check's reasons are no help under a mark that the grader has overturned.
  const result =
    share !== undefined && share === proposed && state !== 'earlier' ? standing.result : undefined;
  const reasons = result ? [result.why, ...(result.warnings ?? [])] : [];
  const pictures =
    share === 0 ? (result?.exhibits ?? []).filter(({ kind }) => kind === 'picture') : [];
  const { kind, word } = verdictOf(share);
  return html`<tr class="${kind}">
    <td>${word}</td>
    <td>
      <p>${line.title}${state === 'proposed' && html` <small>(proposed)</small>`}</p>
      ${reasons.map((reason) => html`<p class="why">${withoutPaths(reason)}</p>`)}
      ${comment(marks.comment)}
      ${marks.pictures?.map((name) => figure(attached(name), 'As your grader saw it'))}
      ${pictures.slice(0, MOST_EXHIBITS).map(({ file, caption }) => figure(exhibit(file), withoutPaths(caption)))}
    </td>
    <td><b>${points ?? '–'}</b> <small>/ ${line.points}</small></td>
  </tr>`;
}

/** One student's page: a single file, with no script, that tells of nobody else. */
export function feedbackPage(standing: Standing, materials: Materials): string {
  const { student, state, lines, marks, adjusted, total = '–', outOf } = standing;
  const { ran = true, note, findings = [] } = student.checked ?? {};
  const name = student.fullName ?? student.name;
  const failure = note ?? findings[0]?.message ?? '';
  // The grader may have got it to run, and then its marks say so.
  const tellsFailure =
    !ran && !marks.comment?.includes(failure) && !lines.some(({ share }) => share);
  const notices = [
    NOTICES[state],
    tellsFailure && `Your game did not run. ${materials.withoutPaths(failure)}`,
  ];
  const adjustment =
    marks.adjustment &&
    html`<tr>
      <td>${adjusted < 0 ? 'Penalty' : 'Bonus'}</td>
      <td>${marks.adjustment.reason}</td>
      <td><b>${signed(adjusted)}</b></td>
    </tr>`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${materials.rubricName}: ${name}</title>
        ${{ markup: `<style>${FEEDBACK_STYLE}</style>` }}
      </head>
      <body>
        <header>
          <div>
            <p>${materials.rubricName}</p>
            <h1><bdi>${name}</bdi></h1>
          </div>
          <p class="total"><b>${total}</b> / ${outOf}</p>
        </header>
        ${notices.map((notice) => notice && html`<p class="notice">${notice}</p>`)}
        ${comment(marks.comment)}
        <table>
          <tbody>
            ${lines.map((line) => row(line, materials))}
          </tbody>
          <tfoot>
            ${adjustment}
            <tr>
              <td></td>
              <td>Total</td>
              <td>${total} / ${outOf}</td>
            </tr>
          </tfoot>
        </table>
      </body>
    </html>`.markup;
}
