/**
 * Solves a two-player game with an empty bag, where both racks are known. Going out earns twice the other rack, and two
 * passes running end the game with each player losing their own.
 *
 * It is an alpha-beta search that always plays to the end, and so needs no guess at what a position is worth. What
 * grows from one round to the next is its width: given some effort, a turn tries that many moves, and gives the nth an
 * nth of it. A value is proven once nothing that it rests on was left untried.
 */
import type { MoveGenerator } from '../moves/generator.ts';
import { LINE_COUNT, twinOf } from '../moves/grid.ts';
import { placementOf } from '../moves/plays.ts';
import { RackTable } from '../moves/rack-table.ts';
import type { Choice } from '../questions.ts';
import { scramble } from '../random.ts';
import { ABSENT, AT_LEAST, AT_MOST, EndgameTable, EXACT, PROVEN } from './table.ts';
import { EndgameTurn, NO_MOVE, PASS } from './turn.ts';

export interface Endgame {
  /** The mover's, then the other's. Neither is empty. */
  readonly racks: readonly [string, string];
  readonly rackSize: number;
  /** The last turn was a pass, so another ends the game. */
  readonly afterPass: boolean;
}

export interface Solution {
  /** The change in the mover's lead, by the end of the game. */
  readonly spreadGain: number;
  /** False if the budget ran out first. */
  readonly exact: boolean;
  /** Both players' moves, to the end. */
  readonly line: readonly Choice[];
}

const UNBOUNDED = 2 ** 29;
const EFFORT_GROWTH = 4;
/** Laying a play and taking it back take about as long as this many of the generator's steps. */
const STEPS_PER_MOVE = 40;
/** Before the first move come two turns that only list each side's plays, for the real ones to inherit. */
const FIRST_PLY = 2;
/** 6 MB. */
const TABLE_BITS = 18;

class Solver {
  readonly #generator: MoveGenerator;
  readonly #table: EndgameTable;
  /** By ply. The mover has the even ones. */
  readonly #turns: EndgameTurn[];
  readonly #lines: Choice[][] = [];
  /** The tiles laid since the start, hashed. */
  #lowKey = 0;
  #highKey = 0;
  /** Whether the value that `search` has just returned is proven. */
  #proven = false;
  #best: Solution | undefined;

  constructor(generator: MoveGenerator, { racks, rackSize }: Endgame, tableBits: number) {
    this.#generator = generator;
    this.#table = new EndgameTable(tableBits);
    this.#turns = racks.map((rack) => new EndgameTurn(new RackTable(rack, rackSize, generator.grid.tileCodes)));
    for (const turn of this.#turns) {
      turn.start(turn.rack.whole);
      for (let line = 0; line < LINE_COUNT; line++) turn.addLine(generator, line);
    }
  }

  solve(afterPass: boolean): Solution | undefined {
    const [own, other] = this.#turns.map(({ rack }) => rack.whole) as [number, number];
    for (let effort = 1; !this.#best?.exact; effort = Math.min(effort * EFFORT_GROWTH, PROVEN - 1)) {
      const spreadGain = this.#search(FIRST_PLY, own, other, afterPass, -UNBOUNDED, UNBOUNDED, effort);
      if (this.#generator.budget.spent) break;
      this.#best = { spreadGain: spreadGain + 0, exact: this.#proven, line: this.#lines[FIRST_PLY]! };
    }
    return this.#best;
  }

  /** The mover's gain from here. It is exact between `alpha` and `beta`, a bound outside, and void once out of budget. */
  #search(
    ply: number,
    held: number,
    otherHeld: number,
    afterPass: boolean,
    alpha: number,
    beta: number,
    effort: number,
  ): number {
    const generator = this.#generator;
    const table = this.#table;
    const turns = this.#turns;
    const stateKey = scramble((held << 11) | (otherHeld << 2) | ((ply & 1) << 1) | Number(afterPass));
    const lowKey = this.#lowKey ^ stateKey;
    const highKey = this.#highKey ^ stateKey;
    // A wide window means that this may be the best line, whose moves are wanted and not only its value.
    const wantsLine = beta - alpha > 1;
    const entry = table.find(lowKey, highKey);
    if (entry !== ABSENT && !wantsLine && table.effort(entry) >= effort && table.settles(entry, alpha, beta)) {
      this.#proven = table.effort(entry) === PROVEN;
      return table.value(entry);
    }

    const turn = this.#turnAt(ply);
    const between = turns[ply - 1]!;
    const otherPoints = between.rack.points[otherHeld]!;
    turn.inherit(generator, held, turns[ply - 2]!, between);
    for (let line = 0; line < LINE_COUNT; line++) {
      if (turn.bestOut !== NO_MOVE && turn.plays.score(turn.bestOut) + 2 * otherPoints >= beta) break;
      if (turn.touched[line]! | between.touched[line]!) turn.addLine(generator, line);
    }

    let bestMove = turn.bestOut;
    let best = bestMove === NO_MOVE ? -UNBOUNDED : turn.plays.score(bestMove) + 2 * otherPoints;
    if (afterPass && otherPoints - turn.rack.points[held]! > best) {
      bestMove = PASS;
      best = otherPoints - turn.rack.points[held]!;
    }
    if (wantsLine && bestMove !== NO_MOVE) this.#lines[ply] = [this.#choiceOf(turn, bestMove)];
    this.#proven = true;
    if (best >= beta) return best;

    let proven = true;
    turn.order(generator, between.rack, otherHeld, entry === ABSENT ? NO_MOVE : table.move(entry), !afterPass);
    for (let rank = 1, move = turn.next(); move !== NO_MOVE && best < beta; rank++, move = turn.next()) {
      if (rank > effort) {
        proven = false;
        break;
      }
      const value = this.#tryMove(ply, move, held, otherHeld, Math.max(alpha, best), beta, effort, rank);
      if (generator.budget.spent) return 0;
      proven = value >= beta ? this.#proven : proven && this.#proven;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (wantsLine && value > alpha && value < beta)
        this.#lines[ply] = [this.#choiceOf(turn, move), ...this.#lines[ply + 1]!];
      // The last round's best is tried first, so whatever now leads is a better answer than that round's.
      if (ply === FIRST_PLY) this.#best = { spreadGain: value + 0, exact: false, line: this.#lines[ply]! };
    }
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
    table.store(lowKey, highKey, best, bound, proven ? PROVEN : effort, turn.signature(bestMove));
    this.#proven = proven;
    return best;
  }

  /** A later move is first given its share of the effort and asked only whether it beats `alpha`, as few do. */
  #tryMove(
    ply: number,
    move: number,
    held: number,
    otherHeld: number,
    alpha: number,
    beta: number,
    effort: number,
    rank: number,
  ): number {
    const { grid } = this.#generator;
    const { plays } = this.#turns[ply]!;
    const lowKey = this.#lowKey;
    const highKey = this.#highKey;
    const passes = move === PASS;
    const score = passes ? 0 : plays.score(move);
    const kept = passes ? held : plays.kept(move);
    const { touched } = this.#turnAt(ply + 1);
    let mark = 0;
    if (passes) touched.fill(0);
    else {
      this.#hashIn(this.#turns[ply]!, move);
      mark = plays.layOn(grid, move);
      touched.set(grid.touched);
    }
    this.#generator.spend(STEPS_PER_MOVE);

    let value = UNBOUNDED;
    const wide = beta - alpha > 1;
    if (alpha > -UNBOUNDED / 2 && (rank > 1 || wide)) {
      const share = Math.floor(effort / rank);
      value = score - this.#search(ply + 1, otherHeld, kept, passes, score - alpha - 1, score - alpha, share);
    }
    const settled = value <= alpha || (value !== UNBOUNDED && value >= beta && this.#proven);
    if (!settled && !this.#generator.budget.spent) {
      value = score - this.#search(ply + 1, otherHeld, kept, passes, score - beta, score - alpha, effort);
    }

    if (!passes) grid.undo(mark);
    this.#lowKey = lowKey;
    this.#highKey = highKey;
    return value;
  }

  #hashIn({ plays }: EndgameTurn, play: number): void {
    for (let cell = plays.first(play); cell < plays.end(play); cell++) {
      if (this.#generator.grid.tiles[cell] !== 0) continue;
      const tileOnSquare = (Math.min(cell, twinOf(cell)) << 6) | plays.codeAt(play, cell);
      this.#lowKey ^= scramble(~tileOnSquare);
      this.#highKey ^= scramble(tileOnSquare | (1 << 24));
    }
  }

  #turnAt(ply: number): EndgameTurn {
    return (this.#turns[ply] ??= new EndgameTurn(this.#turns[ply - 2]!.rack));
  }

  #choiceOf({ plays }: EndgameTurn, move: number): Choice {
    if (move === PASS) return { type: 'pass' };
    return { type: 'play', placement: placementOf(this.#generator.grid, plays.at(move)), score: plays.score(move) };
  }
}

/** Searches until the value is proven or the generator's budget is spent. Nothing, if not even one line was finished. */
export function solveEndgame(generator: MoveGenerator, endgame: Endgame, tableBits = TABLE_BITS): Solution | undefined {
  return new Solver(generator, endgame, tableBits).solve(endgame.afterPass);
}
