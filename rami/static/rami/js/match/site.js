// What scoring with no server needs of every page: sending the queue, and being ready to fall back on /table/.
import { closeButton, openDialog } from "../shared/dialog.js";
import { byId, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { sayServerIsAway } from "../shared/server.js";
import { storage } from "../shared/storage.js";
import { hasContent } from "./draft.js";
import { canOpenTable, guardLinks, openTable } from "./links.js";
import { tableAddress } from "./navigation.js";
import { catchUp } from "./offline.js";
import { discardMatch, queue, unsentIds } from "./queue.js";
import { startFromForm } from "./starting.js";
import { changed, keepMatch, keptIds, linkTo, onChange, recall, remember } from "./store.js";
import { send } from "./sync.js";
import { upgradeStorage } from "./upgrade.js";

const RETRY_MS = 3000;

/** The home page's form starts the match on the phone if the server has gone since the page was opened. */
async function startWithoutServer(event) {
  event.preventDefault();
  if (!(await canOpenTable())) return sayServerIsAway();
  const { id, error } = startFromForm(event.target);
  if (id) openTable(id);
  else openDialog(_("New match"), element("p", {}, error), closeButton());
}

/** The home page was drawn by the server, which knows nothing of what is unsent. */
function tellOfUnsent(notice) {
  const link = (href, label) => element("a", { href }, label);
  const waiting = [_("This phone holds scores that are not sent yet."), " ", link(tableAddress(), _("See them"))];
  const sent = [_("The scores kept on this phone have been sent."), " ", link("/", _("See them"))];
  notice.hidden &&= !queue().length;
  redraw(notice, queue().length ? waiting : sent);
}

/** A form that ends the session warns of what is unsent, then clears the account's data. Links' matches stay. */
function forgetOnLeaving(form) {
  const own = (ids) => ids.filter((id) => !linkTo(id));
  const { dataset } = form.querySelector("button");
  const usual = dataset.confirm;
  const warn = () => {
    const begun = keptIds().filter((id) => hasContent(recall(`draft:${id}:new`)));
    const warning =
      own([...unsentIds(), ...begun]).length > 0 &&
      _("This phone holds scores that are not sent yet. They will be lost.");
    if (warning || usual) dataset.confirm = [warning, usual].filter(Boolean).join(" ");
    else delete dataset.confirm;
  };
  onChange(warn);
  form.addEventListener("sending", () => {
    for (const id of own([...keptIds(), ...unsentIds()])) discardMatch(id);
    remember("account", null);
    // The corrections to imported sheets hold people's names.
    const corrections = storage("rami.import.");
    for (const name of corrections.names()) corrections.remember(name, null);
  });
}

export function keepReady() {
  if (page.mayScore) keepMatch(page.match, { link: page.link });
  upgradeStorage();
  guardLinks();
  byId("start")?.addEventListener("server-away", startWithoutServer);
  if (byId("unsent")) onChange(() => tellOfUnsent(byId("unsent")));
  document.querySelectorAll("form[data-ends-session]").forEach(forgetOnLeaving);
  addEventListener("storage", changed);
  // One tab sending is enough, and it is the one in front.
  setInterval(() => document.hidden || send(), RETRY_MS);
  addEventListener("online", () => send({ recheck: true }));
  document.addEventListener("visibilitychange", () => document.hidden || send({ recheck: true }));
  changed();
  catchUp();
}
