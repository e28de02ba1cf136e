/** Within the 30 seconds that compose.yaml and Kubernetes allow before they kill. */
const GRACE_MS = 25_000;

/** Resolves at the first SIGTERM or SIGINT. Repeats are ignored, as npm passes on a Ctrl-C that we also get. */
export function stopSignal(): Promise<void> {
  const signalled = new Promise<void>((resolve) => {
    const onSignal = () => {
      resolve();
    };
    process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  });
  return signalled.then(() => {
    setTimeout(() => {
      console.error('Tomekeeper did not finish stopping in time.');
      process.exit(1);
    }, GRACE_MS).unref();
  });
}
