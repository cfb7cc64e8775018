import { multipliersFor } from '../../scrabble/entry.ts';
import { choice, command, insertion, menuLines, type Action } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, info, strong, type Line } from '../../terminal/text.ts';
import { wordLists } from '../../words/catalogue.ts';
import { choicePrompt } from '../menus.ts';
import type { PadState, Question } from './state.ts';

const MARKS = [
  insertion('*', 'Blank *', 'The letter before it is a blank'),
  insertion('2', 'DL 2', 'The letter before it is on a double letter square'),
  insertion('3', 'TL 3', 'The letter before it is on a triple letter square'),
];

const UNDO = command('/undo', 'Undo', 'Take back the last word', { group: 'key' });

const COMMANDS = [
  command('/redo', 'Redo', 'Put back a word that was taken back'),
  command('/total', 'Totals', 'Show every word and the total'),
  command('/list', 'Word list', 'Change the word list'),
  command('/new', 'New pad', 'Start an empty pad; this one stays in /history'),
  command('/export', 'Export', 'Save this pad as a CSV file'),
];

const NEXT_CHOICES = ['Score another word', 'Change wordlist', 'Total score statistics', 'Close Program'];

const ENTRY_GUIDE: readonly Line[] = [
  BLANK_LINE,
  info('After a letter, add * for a blank, 2 for a double letter or 3 for a triple letter, as in r2ain*bow3.'),
];

export const PAD_HELP: readonly Line[] = [
  info("Type a word to check it and score it. At a menu, type an option's number or tap it."),
  [...info('To skip the menus, put it all on one line: '), ...strong('r2ain*bow3 x2 bingo')],
  info('Your pad is saved after every word.'),
];

function wordOf(typed: string): string {
  return typed.replaceAll(/[*23]/g, '').toUpperCase();
}

function optionsOf(question: Question): { title: string; labels: readonly string[] } {
  switch (question.type) {
    case 'list':
      return { title: 'Choose a word list', labels: wordLists().map(({ label }) => label) };
    case 'multiplier': {
      const word = wordOf(question.typed);
      return {
        title: `Double or triple word for ${word}?`,
        labels: multipliersFor(word.length).map(({ label }) => label),
      };
    }
    case 'bonus':
      return { title: `Bingo bonus: did ${wordOf(question.typed)} use all 7 tiles?`, labels: ['Yes', 'No'] };
    case 'next':
      return { title: 'What next? Choose, or type a word', labels: NEXT_CHOICES };
    case 'entry':
      return { title: '', labels: [] };
  }
}

export function choicesOf(question: Question): Action[] {
  return optionsOf(question).labels.map((label, index) => choice(index + 1, label));
}

export function padView({ pad, question }: PadState): View {
  const common = { layout: 'inline', keepAwake: pad.words.length > 0 } as const;
  if (question.type === 'entry') {
    return { ...common, body: ENTRY_GUIDE, prompt: 'Enter word:', actions: [...MARKS, UNDO, ...COMMANDS] };
  }
  const choices = choicesOf(question);
  return {
    ...common,
    body: [BLANK_LINE, ...menuLines(optionsOf(question).title, choices)],
    prompt: choicePrompt(choices.length),
    actions: [...choices, question.type === 'list' ? { ...UNDO, group: 'more' } : UNDO, ...COMMANDS],
  };
}
