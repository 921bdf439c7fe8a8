/** Keep the screen on, where the browser can: it takes HTTPS. The lock is lost whenever the page is hidden. */
export function stayAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
