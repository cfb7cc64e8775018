/** How much searching is allowed. A step is one square tried by the generator, so a count of them repeats exactly. */
export class Budget {
  steps = 0;
  spent = false;
  readonly #maxSteps: number;
  readonly #isLate: (steps: number) => boolean;

  constructor(maxSteps = Infinity, isLate: (steps: number) => boolean = () => false) {
    this.#maxSteps = maxSteps;
    this.#isLate = isLate;
  }

  /** A budget of so many steps with the same deadline. */
  part(maxSteps: number): Budget {
    return new Budget(maxSteps, (steps) => this.#isLate(this.steps + steps));
  }

  spend(steps: number): void {
    this.steps += steps;
    this.spent ||= this.steps >= this.#maxSteps || this.#isLate(this.steps);
  }
}
