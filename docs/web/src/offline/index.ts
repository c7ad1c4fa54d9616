/** Load the offline copy's code only on the page that offers it, and for a reader who has one. */
export function setUpOffline(): void {
  const root = document.querySelector<HTMLElement>(".ml-offline");
  if (root) import("./panel").then(({ showPanel }) => showPanel(root)).catch(console.warn);

  const watch = () => import("./tab").then((tab) => tab.watch()).catch(console.warn);
  // Only pages served securely have `serviceWorker`.
  if (navigator.serviceWorker?.controller) watch();
  navigator.serviceWorker?.addEventListener("controllerchange", watch);
  // Not in ./tab, which a page of an earlier release may no longer be able to fetch.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data === "reload") location.reload();
  });
}
