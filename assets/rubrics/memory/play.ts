import {
  CannotTell,
  centreOf,
  compareCues,
  distance,
  heard,
  judgeSilence,
  listed,
  met,
  notMet,
  shown,
  says,
  signsOf,
  undecided,
  union,
} from 'lilypad/rubric';
import type { Examiner, Frame, Proposal, SeenElement } from 'lilypad/rubric';
import { Board, NAME } from './board.ts';
import { ROUNDS, studyGame, wordsOn, type Game } from './game.ts';

const spelled = (showing: number[]): string => showing.map((icon) => icon + 1).join('-');
const numbersIn = ({ label = '' }: SeenElement): number[] =>
  (label.match(/\d+/g) ?? []).map(Number);

function cutShort({ photo }: Game): CannotTell {
  return new CannotTell(
    `The game could not be played for ${ROUNDS} rounds.`,
    shown(photo, 'Where it stopped'),
  );
}

export async function sequence(examiner: Examiner): Promise<Proposal> {
  const game = await examiner.once(studyGame);
  const { showings, icons, photo } = game;
  const picture = shown(photo, 'The icons, counted from the top left', icons);
  const why = `The rounds showed icons ${listed(showings.map(spelled))}.`;
  const grows = (showing: number[], round: number): boolean =>
    round === 0 || spelled(showing.slice(0, -1)) === spelled(showings[round - 1] ?? []);
  if (showings.every(grows))
    return showings.length > ROUNDS ? met(why, picture) : cutShort(game).proposal;
  // Had a flash been misread, the game would not have taken the answer.
  const isConfirmed = showings.slice(0, -1).some((showing, round) => !grows(showing, round));
  return (isConfirmed ? notMet : undecided)(
    `${why} Each should be the one before, plus one icon.`,
    picture,
  );
}

export async function earlyTaps(examiner: Examiner): Promise<Proposal> {
  const { showings } = await examiner.once(studyGame);
  const [[first] = [], second = []] = showings;
  if (first === undefined || second.length === 0)
    throw new CannotTell('The second round was not reached.');
  return examiner.play(async (player) => {
    await player.arrive();
    const board = await Board.begin(player);
    await board.readShowing();
    await board.tap(first);
    await board.wait(0);
    const wrong = board.icons.findIndex((_, icon) => !second.includes(icon));
    const lit = second[0] ?? 0;
    let picture: ReturnType<typeof shown>;
    await board.readShowing(async (film) => {
      const looks = film.map((each) => `${each.states[lit] ?? ''} ${each.arts[lit] ?? ''}`);
      const hasJustLit =
        film.length > 12 && looks.at(-1) !== looks.at(-2) && looks.at(-2) === looks.at(-4);
      if (picture ?? !hasJustLit) return;
      await board.tap(wrong);
      picture = shown(await player.photo(), 'The early tap', board.icons.slice(wrong, wrong + 1));
    });
    if (!picture) return undecided('The second showing was not seen.');
    for (const icon of board.isShowing ? second : []) {
      await board.wait(500);
      await board.tap(icon);
    }
    await board.wait(0);
    const third = await board.readShowing();
    const after = shown(await player.photo(), 'Afterwards');
    return third.length === showings[2]?.length
      ? met(
          'A wrong icon was tapped during a showing, and the game went on as if it had not been.',
          picture,
          after,
        )
      : (showings[2] ? notMet : undecided)(
          'After a tap during a showing, the right answer no longer led to the next round.',
          picture,
          after,
        );
  });
}

export async function rightTap(examiner: Examiner): Promise<Proposal> {
  const game = await examiner.once(studyGame);
  const { right, problems, showings } = game;
  if (!right || showings.length < 3) throw cutShort(game);
  const picture = shown(right.photo, 'Just after a right tap', [right.icon]);
  if (!right.cue) return judgeSilence('A right tap made no sound.', problems, picture);
  const sound = heard(right.cue.take, 'A right tap');
  return right.isSeen
    ? met(`A right tap changed its icon, and played ${right.cue.name}.`, picture, sound)
    : notMet('A right tap did not change its icon.', picture, sound);
}

export async function wrongTap(examiner: Examiner): Promise<Proposal> {
  const game = await examiner.once(studyGame);
  const { right, wrong, end, turns, problems } = game;
  if (!wrong || !end) throw cutShort(game);
  const evidence = [
    shown(wrong.photo, 'Just after a wrong tap', [wrong.icon]),
    shown(end.photo, 'Afterwards'),
    heard(wrong.cue?.take, 'A wrong tap'),
  ];
  if (!wrong.cue) return judgeSilence('A wrong tap made no sound.', problems, ...evidence);
  const likeness = right?.cue ? compareCues(wrong.cue, right.cue) : 'different';
  if (likeness !== 'different')
    return (likeness === 'same' ? notMet : undecided)(
      'A wrong tap sounds like a right one.',
      ...evidence,
      heard(right?.cue?.take, 'A right tap'),
    );
  const usual = turns.flatMap(signsOf).map(({ key }) => key);
  if (end.wentOn) return notMet('The game went on after a wrong tap.', ...evidence);
  return signsOf(end.frame).some(({ key }) => !usual.includes(key))
    ? met(`A wrong tap played ${wrong.cue.name}, and ended the game.`, ...evidence)
    : undecided('After a wrong tap, nothing was seen to say that the game was over.', ...evidence);
}

export async function counters(examiner: Examiner): Promise<Proposal> {
  const game = await examiner.once(studyGame);
  const { turns, showings, icons, photo } = game;
  if (turns.length <= ROUNDS) throw cutShort(game);
  const numbersOn = (frame: Frame): { text: SeenElement; value: number }[] =>
    wordsOn(frame)
      .filter((text) => centreOf(text).y < union(icons).y)
      .sort((a, b) => Math.round((a.y - b.y) / 12) || a.x - b.x)
      .flatMap((text) => numbersIn(text).map((value) => ({ text, value })));
  const [before, now] = turns.slice(-2).map(numbersOn) as [
    ReturnType<typeof numbersOn>,
    ReturnType<typeof numbersOn>,
  ];
  const went = (from: number, to: number): SeenElement[] =>
    now
      .filter(
        ({ value, text }, at) =>
          value === to &&
          before[at]?.value === from &&
          distance(centreOf(text), centreOf(before[at].text)) < 40,
      )
      .map(({ text }) => text);
  const taps = showings.map((_, round) => showings.slice(0, round).flat().length);
  const [rounds] = went(ROUNDS - 1, ROUNDS);
  const [streak] = went(taps.at(-2) ?? 0, taps.at(-1) ?? 0);
  const best = wordsOn(turns.at(-1) as Frame).find(
    (text) => /high|best|record|top/i.test(text.label ?? '') && centreOf(text).y < union(icons).y,
  );
  const picture = shown(
    photo,
    `After ${ROUNDS} rounds`,
    [best, rounds, streak].filter((each) => each !== undefined),
  );
  const missing = [
    !best && 'the high score',
    !rounds && `${ROUNDS} rounds`,
    !streak && `${taps.at(-1) ?? 0} in a row`,
  ].filter((each) => each !== false);
  if (missing.length === 0)
    return met(
      `The top showed the high score, ${ROUNDS} rounds and ${taps.at(-1) ?? 0} in a row.`,
      picture,
    );
  const isUnsure = now.length === 0 || (!best && now.length >= 3);
  return (isUnsure ? undecided : notMet)(`The top did not show ${missing.join(' or ')}.`, picture);
}

export async function topFive(examiner: Examiner): Promise<Proposal> {
  const game = await examiner.once(studyGame);
  const { end } = game;
  if (!end) throw cutShort(game);
  if (end.wentOn) return undecided('The game did not end.', shown(end.photo, 'After a wrong tap'));
  const words = wordsOn(end.frame);
  const names = words.filter(({ label }) => says(label, NAME));
  const scoreBeside = (name: SeenElement): SeenElement | undefined =>
    words.findLast(
      (each) =>
        Math.abs(centreOf(each).y - centreOf(name).y) < name.height &&
        numbersIn(each).some((value) => value > 1),
    );
  const name = names.find(scoreBeside);
  const score = name && scoreBeside(name);
  if (name && score)
    return met(
      `Game over listed "${NAME}" with a score.`,
      shown(end.photo, 'Game over', [union([name, score])]),
    );
  const isUnsure =
    !game.wasNamed ||
    end.frame.unseen.length > 0 ||
    end.frame.elements.some(
      ({ role, label = '' }) => role === 'button' && /score|top|leader/i.test(label),
    );
  return (isUnsure ? undecided : notMet)(
    `Game over did not list "${NAME}" with a score.`,
    shown(end.photo, 'Game over'),
  );
}
