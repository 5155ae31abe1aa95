/** Lets shared tasks overlap, and runs an exclusive one only when all before it have settled. */
export class Gate {
  private lastExclusive: Promise<unknown> = Promise.resolve();
  private readonly running = new Set<Promise<unknown>>();

  shared<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastExclusive.then(task);
    const forget = () => this.running.delete(result);
    this.running.add(result);
    result.then(forget, forget);
    return result;
  }

  exclusive<T>(task: () => Promise<T>): Promise<T> {
    const result = Promise.allSettled([this.lastExclusive, ...this.running]).then(task);
    this.lastExclusive = Promise.allSettled([result]);
    return result;
  }
}
