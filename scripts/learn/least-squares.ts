/** Ridge regression for samples whose features are each either present or absent. */
export class LeastSquares {
  readonly #size: number;
  /** How often each two features have come together. Each meeting is counted on one side of the diagonal only. */
  readonly #together: Float64Array;
  readonly #targetSums: Float64Array;

  constructor(featureCount: number) {
    this.#size = featureCount;
    this.#together = new Float64Array(featureCount * featureCount);
    this.#targetSums = new Float64Array(featureCount);
  }

  /** A feature that is listed twice counts double. */
  add(features: Int32Array, count: number, target: number): void {
    const together = this.#together;
    const size = this.#size;
    for (let index = 0; index < count; index++) {
      const row = features[index]! * size;
      this.#targetSums[features[index]!]! += target;
      together[row + features[index]!]! += 0.5;
      for (let other = 0; other < index; other++) together[row + features[other]!]! += 1;
    }
  }

  /** Each weight is pulled towards 0 as if by `ridge` more samples. Solved by Cholesky decomposition. */
  solve(ridge: number): number[] {
    const together = this.#together;
    const size = this.#size;
    const lower = new Float64Array(size * size);
    const weights = [...this.#targetSums];
    for (let row = 0; row < size; row++) {
      for (let col = 0; col <= row; col++) {
        let rest = together[row * size + col]! + together[col * size + row]! + (row === col ? ridge : 0);
        for (let inner = 0; inner < col; inner++) rest -= lower[row * size + inner]! * lower[col * size + inner]!;
        lower[row * size + col] = row === col ? Math.sqrt(rest) : rest / lower[col * size + col]!;
      }
      for (let col = 0; col < row; col++) weights[row]! -= lower[row * size + col]! * weights[col]!;
      weights[row]! /= lower[row * size + row]!;
    }
    for (let col = size - 1; col >= 0; col--) {
      for (let row = col + 1; row < size; row++) weights[col]! -= lower[row * size + col]! * weights[row]!;
      weights[col]! /= lower[col * size + col]!;
    }
    return weights;
  }
}
