import type { AddCommand } from "./run-program.ts";

/** The commands are listed by heading and name, in the order of the help. */
const groups: Record<string, Record<string, () => Promise<AddCommand>>> = {
  "Start here:": {
    demo: async () => (await import("./commands/demo.ts")).addDemo,
    init: async () => (await import("./commands/init.ts")).addInit,
    doctor: async () => (await import("./commands/doctor.ts")).addDoctor,
    uninstall: async () => (await import("./commands/uninstall.ts")).addUninstall,
  },
  "Check changes, claims and instructions:": {
    verify: async () => (await import("./commands/verify.ts")).addVerify,
    examine: async () => (await import("./commands/examine.ts")).addExamine,
    check: async () => (await import("./commands/check.ts")).addCheck,
    fix: async () => (await import("./commands/fix.ts")).addFix,
  },
  "Prove bugs:": {
    prove: async () => (await import("./commands/prove.ts")).addProve,
    review: async () => (await import("./commands/review.ts")).addReview,
    study: async () => (await import("./commands/study.ts")).addStudy,
    audit: async () => (await import("./commands/audit.ts")).addAudit,
  },
  "See and share the results:": {
    ui: async () => (await import("./commands/ui.ts")).addUi,
    ledger: async () => (await import("./commands/ledger.ts")).addLedger,
    replay: async () => (await import("./commands/replay.ts")).addReplay,
    bundle: async () => (await import("./commands/bundle.ts")).addBundle,
  },
  "Ask models:": {
    ask: async () => (await import("./commands/ask.ts")).addAsk,
    seats: async () => (await import("./commands/seats.ts")).addSeats,
  },
  "For agents and other tools:": {
    hook: async () => (await import("./commands/hook.ts")).addHook,
    mcp: async () => (await import("./commands/mcp.ts")).addMcp,
    slice: async () => (await import("./commands/slice.ts")).addSlice,
    claims: async () => (await import("./commands/claims.ts")).addClaims,
  },
};

const commands = Object.entries(groups).flatMap(([heading, loaders]) =>
  Object.entries(loaders).map(([name, load]) => ({ heading, name, load })),
);

/** Loads only the command that is named. Help and mistakes need them all. */
export function loadCommands(wanted = ""): Promise<AddCommand[]> {
  const named = commands.filter(({ name }) => name === wanted);
  return Promise.all(
    (named.length > 0 ? named : commands).map(async ({ heading, load }): Promise<AddCommand> => {
      const add = await load();
      return (program) => add(program.commandsGroup(heading));
    }),
  );
}
