import { draftOf, EMPTY_EDITOR, insert, isCommand, remember, withText, type Editor } from './editor.ts';

/** The line on the prompt, and what becomes of it when its question gives way to another. */
export class Draft {
  editor: Editor = EMPTY_EDITOR;
  /** The text as a live view last heard it. */
  reported = '';
  #aside: { readonly question: string; readonly text: string } | undefined;

  get text(): string {
    return draftOf(this.editor);
  }

  /** A command is as good at one prompt as at another. Any other text is an answer to its own question alone. */
  get isAnswer(): boolean {
    return this.text !== '' && !isCommand(this.editor);
  }

  type(text: string): void {
    this.editor = insert(this.editor, text);
  }

  /** The visitor's own change, of which a live view is yet to hear. */
  replace(text: string): void {
    this.editor = withText(this.editor, text);
  }

  /** The screen needs no news of a line that it set itself, and its message about the line must stay. */
  offer(text: string, selected = false): void {
    this.editor = withText(this.editor, text, selected);
    this.reported = this.text;
  }

  remember(lines: readonly string[]): void {
    this.editor = lines.reduce(remember, this.editor);
  }

  /** Empties the line into the history. */
  take(): string {
    const { text } = this;
    this.remember([text]);
    this.offer('');
    return text;
  }

  /** The line returns if `question` does before anything else is entered, as when a page is closed. */
  setAside(question: string): void {
    this.#aside = { question, text: this.take() };
  }

  giveBack(question: string): void {
    if (this.#aside?.question !== question) return;
    if (this.text === '') this.replace(this.#aside.text);
    this.dropAside();
  }

  dropAside(): void {
    this.#aside = undefined;
  }

  forgetHistory(): void {
    this.editor = { ...this.editor, history: [], recall: undefined };
  }
}
