// Calling a player back to their turn: a sound, a vibration and a notification, each off until chosen.
import { byId, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { storage } from "../shared/storage.js";

// The 1 is the format.
export const { recall, remember } = storage("rami.alerts.1.");

const CHIME_HZ = [660, 880];
let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  // A browser plays nothing before the first tap on a page, and a late chime would mislead.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  CHIME_HZ.forEach((frequency, place) => {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + 0.16 * place;
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

async function notify(gameId) {
  const url = `/games/${gameId}/`;
  if (!gameId || Notification.permission !== "granted" || (location.pathname === url && document.hasFocus())) return;
  const options = { body: "Rami 500", tag: gameId, renotify: true, data: { url } };
  // Android shows only a service worker's notifications.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) return worker.showNotification(_("Your turn"), options);
  new Notification(_("Your turn"), options).onclick = () => {
    focus();
    location.assign(url);
  };
}

const ALERTS = {
  sound: { label: _("Play a sound"), isPossible: "AudioContext" in window, give: chime },
  vibration: { label: _("Vibrate"), isPossible: "vibrate" in navigator, give: () => navigator.vibrate([120, 80, 120]) },
  notification: {
    label: _("Show a notification"),
    isPossible: isSecureContext && "Notification" in window,
    give: notify,
  },
};

const chosen = () =>
  Object.entries(ALERTS).flatMap(([name, alert]) => (alert.isPossible && recall(name) ? [alert] : []));

export const wantsAlerts = () => chosen().length > 0;

export function alertTo(gameId) {
  for (const { give } of chosen()) give(gameId);
}

async function choose(name, box, onChoice) {
  if (name === "notification" && box.checked) {
    box.checked = (await Notification.requestPermission()) === "granted";
    if (!box.checked)
      byId("alerts-note").textContent = _("This browser blocks notifications. Allow them in its settings.");
  }
  remember(name, box.checked || null);
  // As a sample.
  if (box.checked) ALERTS[name].give();
  onChoice?.();
}

/** A box to tick for each alert that this browser can give. */
export function alertChoices(onChoice) {
  const boxes = Object.entries(ALERTS).map(([name, { label, isPossible }]) => {
    const box = element("input", { type: "checkbox", "data-alert": name, checked: recall(name) ? "" : null });
    box.addEventListener("change", () => choose(name, box, onChoice));
    return isPossible && element("label", { class: "check" }, box, element("span", {}, label));
  });
  const note = [
    _("For all your games, while a table or your list of games is open in this browser."),
    !isSecureContext && _("Notifications need HTTPS."),
  ];
  return element("div", {}, boxes, element("p", { id: "alerts-note", class: "hint" }, note.filter(Boolean).join(" ")));
}

// Browsers let sound start only during a tap or a key press.
addEventListener("click", () => {
  if (!recall("sound") || !ALERTS.sound.isPossible) return;
  audio ??= new AudioContext();
  audio.resume();
});
