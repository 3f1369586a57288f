export const exitCodes = { fine: 0, objection: 1, badInput: 2, seatFailed: 3, internal: 4 } as const;
