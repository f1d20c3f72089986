// Installs the service worker that keeps the static site. Reports "kept", or "updated" for a new build.
export async function keepOffline(report) {
  if (!navigator.serviceWorker) return;
  const hadCopy = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => report(hadCopy ? "updated" : "kept"));
  if (hadCopy) report("kept");
  try {
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // Offline, or a private window. The page still works as it is.
  }
}
