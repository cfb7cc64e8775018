const TAKES_A_VALUE = new Set(['--list', '--words']);
const ASKS_ABOUT_SCOREPAD = new Set(['-h', '--help', '-V', '--version']);

/**
 * Puts the command's name before its options, so that `--list twl06 check qi` works and each command still refuses
 * options that are not its own. With no name among the arguments, `fallback` is the command.
 */
export function commandFirst(args: readonly string[], fallback: string): string[] {
  const nameIndex = args.findIndex((arg, index) => !arg.startsWith('-') && !TAKES_A_VALUE.has(args[index - 1] ?? ''));
  if (nameIndex >= 0) return [args[nameIndex]!, ...args.toSpliced(nameIndex, 1)];
  return args.some((arg) => ASKS_ABOUT_SCOREPAD.has(arg)) ? [...args] : [fallback, ...args];
}
