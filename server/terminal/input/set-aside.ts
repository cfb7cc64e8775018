import { draftOf, remember, withText, type Editor } from './editor.ts';

/**
 * A line that was half typed when its question gave way to another, which it must not be taken to answer. It returns
 * if its own question does before anything else is entered, as when a page is closed.
 */
export class SetAside {
  #held: { readonly question: string; readonly text: string } | undefined;

  /** Empties the line. The history keeps it in any case. */
  take(editor: Editor, question: string | undefined): Editor {
    const text = draftOf(editor);
    this.#held = question === undefined ? undefined : { question, text };
    return withText(remember(editor, text), '');
  }

  /** The editor with the line back in it, if this is its question. */
  giveBack(editor: Editor, question: string): Editor | undefined {
    if (this.#held?.question !== question) return undefined;
    const { text } = this.#held;
    this.#held = undefined;
    return draftOf(editor) === '' ? withText(editor, text) : undefined;
  }

  drop(): void {
    this.#held = undefined;
  }
}
