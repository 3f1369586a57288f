export interface Allowance {
  calls: number;
  tokens: number;
}

export interface Budget {
  /** Counts a call that is about to be made, or names the allowance that forbids it. */
  startCall(): keyof Allowance | undefined;
  /** Tokens are known only afterwards, so the calls under way may overdraw them. */
  addTokens(tokens: number): void;
  readonly spent: Readonly<Allowance>;
}

export function createBudget(allowance: Allowance): Budget {
  const spent = { calls: 0, tokens: 0 };
  return {
    spent,
    startCall() {
      if (spent.calls >= allowance.calls) return "calls";
      if (spent.tokens >= allowance.tokens) return "tokens";
      spent.calls++;
      return undefined;
    },
    addTokens(tokens) {
      spent.tokens += tokens;
    },
  };
}
