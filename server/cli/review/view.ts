import type { ValuedChoice, PlayerReview, TurnReview } from '../../engine/questions.ts';
import { laidTiles } from '../../scrabble/placement.ts';
import { nameOf } from '../../scrabble/wording.ts';
import type { ReviewedGame } from '../../services/analysis/contract.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines, needsButtons, withFigure } from '../../terminal/figure.ts';
import { fit, spaces, truncate } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { arrange } from '../board/arrange.ts';
import { playerName, spread } from '../board/panels.ts';

const COSTLIEST_SHOWN = 5;
const MAX_WIDTH = 56;

/** What was played, for what it really scored, then the best by value, and the top score and any bingo if not among them. */
export function choicesOf({ played, scored, best, topScoring, missedBingo }: TurnReview): ValuedChoice[] {
  const all = [{ ...played, score: scored }, ...best, topScoring ?? [], missedBingo ?? []].flat();
  return all.filter((each, index) => all.findIndex(({ name }) => name === each.name) === index);
}

function missOf({ pointsMissed, missedBingo, equityLost }: TurnReview): Line {
  if (missedBingo) return error(`Missed bingo: ${missedBingo.name} ${missedBingo.score}`);
  if (equityLost === 0) return heading('The best play.');
  return pointsMissed > 0
    ? menu(`${counted(pointsMissed, 'point')} below the top score.`)
    : menu('Top score, but weaker tiles kept.');
}

function playerLines(name: Line, figures: PlayerReview): Line[] {
  const { turnsReviewed, bestTurns, pointsScored, pointsMissed, bingosPlayed, bingosMissed } = figures;
  const details = [
    `Best play on ${bestTurns} of ${counted(turnsReviewed, 'turn')}`,
    `${counted(pointsScored, 'point')} scored, ${pointsMissed} missed`,
    `${counted(bingosPlayed, 'bingo')} played, ${bingosMissed} missed`,
  ];
  return [name, ...details.map((text) => [...spaces(2), ...info(text)])];
}

/** Each leads to its turn. */
function turnList(game: ReviewedGame, turns: readonly TurnReview[], frame: Frame): Line[] {
  const width = Math.min(frame.cols, MAX_WIDTH);
  const actionOf = ({ turn, best }: TurnReview): Action => ({ ...choice(turn, best[0]?.name ?? ''), group: 'hidden' });
  const lossOf = ({ best, scored }: TurnReview): string => `${best[0]?.score}, not ${scored}`;
  if (needsButtons(frame)) {
    const buttons = turns.map((each) => ({
      action: actionOf(each),
      detail: `${lossOf(each)}: ${nameOf(game, each.player)}`,
    }));
    return buttonLines(frame, 'turns', buttons, { columns: 2, width });
  }
  return turns.map((each) => {
    const action = actionOf(each);
    const name = truncate(playerName(game, each.player), width < MAX_WIDTH ? 10 : 16);
    const left = [...menu(`${each.turn}`.padStart(3)), ...spaces(1), ...name, ...info(` ${action.label}`)];
    return spread(left, info(lossOf(each)), width).map((span) => ({ ...span, action }));
  });
}

export function summaryLines(game: ReviewedGame, frame: Frame): Line[] {
  const { turns, players, turnsSkipped, complete } = game.review;
  if (turns.length === 0) {
    return [
      info('No turn of this game has its whole rack recorded, so there is nothing to compare.'),
      info('In the scorekeeper, /best and a rack shows the best plays.'),
    ];
  }
  const worst = turns
    .filter(({ equityLost }) => equityLost > 0)
    .toSorted((a, b) => b.equityLost - a.equityLost)
    .slice(0, COSTLIEST_SHOWN);
  const costliest = turnList(game, worst, frame);
  return [
    ...players.flatMap((figures, player) => playerLines(playerName(game, player), figures)),
    ...(costliest.length > 0 ? [BLANK_LINE, menu('The costliest turns'), ...costliest] : []),
    BLANK_LINE,
    muted('The best play also values the tiles kept. Points are missed against the top score.'),
    ...(turnsSkipped > 0 ? [muted(`${counted(turnsSkipped, 'turn')} left out: the whole rack is not known.`)] : []),
    ...(complete ? [] : [muted('Time ran out before the last turns.')]),
  ];
}

function optionRows(options: readonly ValuedChoice[], pick: number, width: number): Line[] {
  const row = (name: Line, score: Line, leave: Line, value: Line): Line => [
    ...fit(name, width - (width >= 36 ? 18 : 10)),
    ...fit(score, 4, 'right'),
    ...(width >= 36 ? [...spaces(1), ...fit(leave, 7)] : []),
    ...fit(value, 6, 'right'),
  ];
  return [
    row(muted('  Played, then best'), muted('Pts'), muted('Keeps'), muted('Value')),
    ...options.map(({ name, score, leave, equity }, index) => {
      const tone = index === pick ? strong : index === 0 ? info : menu;
      const cells = row(
        tone(`${index === pick ? '▶' : ' '} ${name}`),
        tone(`${score}`),
        muted(leave),
        tone(equity.toFixed(1)),
      );
      return cells.map((span) => ({ ...span, target: `option ${index}` }));
    }),
  ];
}

/** For a finger, a button each, or none where `height` is too low for them: the key bar steps through them too. */
function optionBlock(
  options: readonly ValuedChoice[],
  pick: number,
  width: number,
  height: number,
  frame: Frame,
): Line[] {
  const rows = optionRows(options, pick, width);
  if (!needsButtons(frame)) return rows;
  const columns = [2, 3].find((count) => Math.ceil(options.length / count) * BUTTON_ROWS <= height);
  if (!columns) return [];
  const buttons = options.map(({ name, score, leave }, index) => ({
    part: `option ${index}`,
    label: name,
    detail: `${index === 0 ? 'Played ' : ''}${score}${index > 0 && leave ? `, keeps ${leave}` : ''}`,
    primary: index === pick,
  }));
  const extent = { width, height: Math.ceil(options.length / columns) * BUTTON_ROWS };
  return withFigure(frame, 'options', { kind: 'buttons', columns, buttons }, rows, extent);
}

export function turnDrawing(
  game: ReviewedGame,
  turn: TurnReview,
  pick: number,
  frame: Frame,
): Pick<View, 'body' | 'spoken' | 'enterRepeats'> {
  const options = choicesOf(turn);
  const shown = options[pick] ?? turn.played;
  const title = [...playerName(game, turn.player), ...info(' with '), ...strong(turn.rack)];
  const fired = turn.scored === turn.played.score ? '' : ` (${turn.played.score} before special tiles)`;
  const played = `Played ${turn.played.name} for ${turn.scored}${turn.withdrawn ? ' (challenged off)' : fired}`;
  // A button has no room for its value.
  const value = needsButtons(frame) ? muted(`, value ${shown.equity.toFixed(1)}`) : [];
  const picture = {
    design: game.setup.design,
    board: turn.board,
    pending: shown.type === 'play' ? laidTiles(shown.placement) : [],
    still: true,
  };
  const body = arrange(
    picture,
    {
      side: (width, height) => [
        title,
        missOf(turn),
        BLANK_LINE,
        ...optionBlock(options, pick, width, height - 3, frame),
      ],
      strip: () => [title, BLANK_LINE, missOf(turn)],
      above: (width) => [truncate(title, width)],
      below: (width, height) => [missOf(turn), ...optionBlock(options, pick, width, height - 1, frame)],
      under: (width) => [
        truncate(
          [...info(shown === options[0] ? played : `Instead: ${shown.name} for ${shown.score}`), ...value],
          width,
        ),
      ],
    },
    frame,
  );
  const others = options
    .slice(1)
    .map(({ name, score, leave }) => info(`Instead: ${name} for ${score}, keeping ${leave || 'nothing'}.`));
  const spoken = [info(`${nameOf(game, turn.player)} with ${turn.rack}. ${played}.`), missOf(turn), ...others];
  return { body, spoken, enterRepeats: true };
}
