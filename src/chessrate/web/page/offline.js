// Reports "kept", or "updated" for a new build.
export function watchOffline(report) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // A new worker can take over before this script runs, so the builds are compared: the event is not enough.
  async function compareBuilds() {
    const { controller } = serviceWorker;
    if (!controller) return;
    const home = await fetch("index.html").then((response) => response.text(), () => null);
    const folder = import.meta.url.split("/").at(-2);
    if (home && controller === serviceWorker.controller) report(home.includes(folder) ? "kept" : "updated");
  }
  serviceWorker.addEventListener("controllerchange", compareBuilds);
  compareBuilds();
}

// Installs the service worker that keeps the static site.
export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.controller?.postMessage("drop unused caches");
  try {
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // Offline, or a private window. The page still works as it is.
  }
}
