export const EXIT_NOT_VALID = 1;
export const EXIT_BAD_INPUT = 2;

/** Bad usage or input. Its message goes to standard error, and the command ends with EXIT_BAD_INPUT. */
export class UsageError extends Error {}
