/** What passes between the analyst and its worker thread. */
import type {
  BestPlaysAnswer,
  BestPlaysQuestion,
  Choice,
  GameReview,
  Level,
  Situation,
} from '../../engine/questions.ts';
import type { ReviewQuestion } from './contract.ts';

export type Question =
  | { readonly type: 'choose'; readonly situation: Situation; readonly level: Level; readonly seed: number }
  | ({ readonly type: 'bestPlays' } & BestPlaysQuestion)
  | ({ readonly type: 'review' } & ReviewQuestion);

export interface Answers {
  readonly choose: Choice;
  readonly bestPlays: BestPlaysAnswer;
  readonly review: GameReview;
}

export interface Job {
  readonly question: Question;
  /** How long is left for it. */
  readonly allowedMs: number;
}

export type Outcome = { readonly answer: Answers[keyof Answers] } | { readonly error: string };

export interface WorkerData {
  /** One shared cell: how many questions are waiting. A busy thread can read this, though it cannot take a message. */
  readonly waiting: Int32Array;
}
