// The camera key. The rest is in photo/, which is loaded only when it is needed.
import { button, byId, drawing } from "../shared/dom.js";
import { once } from "../shared/double-tap.js";
import { _ } from "../shared/i18n.js";
import { sayServerIsAway } from "../shared/server.js";
import { currentDraft } from "./entry.js";
import { state } from "./state.js";
import { changed, server } from "./store.js";

const input = byId("photo-file");
const ICON = "M3 7h4l2-3h6l2 3h4v13H3zm9 2a4 4 0 1 0 .01 0";
let loading;

export let photos;

export function loadPhotos() {
  if (!input) return;
  // Fetched first, since a browser never tries a failed import again.
  loading ??= fetch(input.dataset.script)
    .then(async () => {
      photos = await import(input.dataset.script);
      changed();
    })
    .catch(() => {
      loading = null;
    });
  return loading;
}

function openCamera() {
  if (!server.connected) return sayServerIsAway();
  loadPhotos();
  input.click();
}

input?.addEventListener("change", async () => {
  const [file] = input.files;
  input.value = "";
  // Read now: another line may be lit by the time that the code has loaded.
  const draft = state.match && currentDraft();
  if (!file || !draft) return;
  await loadPhotos();
  if (photos) photos.take(file, draft);
  else sayServerIsAway();
});

export const cameraKey = (zone) =>
  input &&
  button(
    drawing("svg", { viewBox: "0 0 24 24", width: 28, "aria-hidden": true }, drawing("path", { d: ICON })),
    once(openCamera),
    {
      id: "camera",
      class: "aside",
      "aria-label": zone === "hand" ? _("Photograph the hand") : _("Photograph the table"),
    },
  );
