/** How much searching is allowed. A step is one square tried by the generator, so a count of them repeats exactly. */
export class Budget {
  steps = 0;
  spent = false;
  readonly #maxSteps: number;
  readonly #isLate: (steps: number) => boolean;
  #whole: Budget | undefined;

  constructor(maxSteps = Infinity, isLate: (steps: number) => boolean = () => false) {
    this.#maxSteps = maxSteps;
    this.#isLate = isLate;
  }

  /** At most so many of this budget's steps. */
  part(maxSteps: number): Budget {
    const part = new Budget(maxSteps);
    part.#whole = this;
    part.spent = this.spent;
    return part;
  }

  spend(steps: number): void {
    this.steps += steps;
    this.#whole?.spend(steps);
    this.spent ||= this.steps >= this.#maxSteps || this.#isLate(this.steps) || this.#whole?.spent === true;
  }
}
