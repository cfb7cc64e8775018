/** How a service declares its methods. Each is declared once, for the programs that call it and for its handler. */
import type { GenericSchema, InferOutput } from 'valibot';

export interface MethodSpec {
  /** Every request is checked against this before its handler sees it. */
  readonly request: GenericSchema;
  /** Without one, the reply is null. */
  readonly reply?: ReplyType<unknown>;
  /**
   * A connection's requests are carried out in the order sent. Set this for slow work that changes nothing, such as a
   * search, so that a save does not wait behind it.
   */
  readonly concurrent?: boolean;
}

export type MethodSpecs = Readonly<Record<string, MethodSpec>>;

interface ReplyType<Reply> {
  readonly type?: Reply;
}

/** A reply is our own work and is not checked, so it has a type and no schema. */
export function replyOf<Reply>(): ReplyType<Reply> {
  return {};
}

type DeepReadonly<Data> = Data extends object ? { readonly [Key in keyof Data]: DeepReadonly<Data[Key]> } : Data;

/** What passes a schema. */
export type Checked<Schema extends GenericSchema> = DeepReadonly<InferOutput<Schema>>;

export type RepliedBy<Spec, Otherwise> = Spec extends { reply: ReplyType<infer Reply> } ? Reply : Otherwise;
