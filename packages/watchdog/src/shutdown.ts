const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Cleanup {
  /** This must be synchronous, since nothing else runs while a process exits. */
  run(): void;
  /** Also run on a signal that the application handles itself and may survive. */
  onHandledSignal?: boolean;
}

const cleanups = new Set<Cleanup>();

/** The newest runs first, so that a child is dead before its folder is removed. */
function runCleanups(due: Cleanup[]): void {
  for (const cleanup of due.reverse()) {
    try {
      cleanup.run();
    } catch {
      // One failure must not keep the others from running.
    }
  }
}

function onExit(): void {
  runCleanups([...cleanups]);
}

function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) {
    runCleanups([...cleanups].filter((cleanup) => cleanup.onHandledSignal));
    return;
  }
  onExit();
  stopListening();
  // Listening switched off the default action, which is to die by the signal.
  process.kill(process.pid, signal);
}

function startListening(): void {
  process.on("exit", onExit);
  // Our listener goes first, so that an application's `once` listener is still there to be counted.
  for (const signal of signals) process.prependListener(signal, onSignal);
}

function stopListening(): void {
  process.off("exit", onExit);
  for (const signal of signals) process.off(signal, onSignal);
}

/** Runs the cleanup when this process exits or is told to stop. Returns a function that withdraws it. */
export function onShutdown(cleanup: Cleanup): () => void {
  if (cleanups.size === 0) startListening();
  cleanups.add(cleanup);
  return () => {
    if (cleanups.delete(cleanup) && cleanups.size === 0) stopListening();
  };
}
