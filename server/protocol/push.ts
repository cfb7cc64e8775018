/** What a push carries, as JSON. Service workers of every release read it. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** The table's. */
  readonly code: string;
  /** A table has one notification of each kind, so that a chat message does not hide a turn. */
  readonly kind: string;
  /** The games that wait for the visitor, for the app's icon. */
  readonly count: number;
}
