// Sharing a score card: by the phone's share sheet where there is one, which needs HTTPS, and else by saving or copying.
import { drawCard } from "./score-picture.js";
import { byId } from "./shared/dom.js";

function offer(button, content) {
  button.hidden = !navigator.canShare?.(content);
  // Closing the share sheet rejects, and so does a second tap while it is opening.
  button.addEventListener("click", () => navigator.share(content).catch(() => {}));
}

const canvas = drawCard(JSON.parse(byId("card-data").textContent));
const link = byId("save-picture");
link.href = byId("picture").querySelector("img").src = canvas.toDataURL("image/png");
byId("picture").hidden = false;
// The file is made now, since a share sheet opens only if it is asked for right at the tap.
canvas.toBlob((png) => offer(byId("share-picture"), { files: [new File([png], link.download, { type: png.type })] }));
offer(byId("share-text"), { text: byId("card-text").value });
