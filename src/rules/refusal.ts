/** An action that may not happen. The reason is plain text: what was wrong, and what would work. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** For callers that carry on after a refusal, such as autocomplete on half-typed text. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
