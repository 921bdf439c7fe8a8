// A real server, which tests/js/test_scripts.py starts, behind a network that a test can break.
import "./setup.js";

const realFetch = globalThis.fetch;
// A kept connection can be closed by the server while a long test holds the thread.
const network = (url, options) => realFetch(url, { ...options, headers: { ...options.headers, Connection: "close" } });

/** Call the API as another phone would, whatever the state of this one's network. */
export async function api(method, path, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${process.env.RAMI_TOKEN}` };
  const reply = await network(`${process.env.RAMI_URL}api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  return reply.status === 204 ? null : reply.json();
}

export async function upload(text) {
  const body = new FormData();
  body.set("file", new Blob([text]), "unsent.json");
  const headers = { Authorization: `Bearer ${process.env.RAMI_TOKEN}` };
  return (await network(`${process.env.RAMI_URL}api/v1/imports/`, { method: "POST", headers, body })).json();
}

/** `fate()` decides each request's: "arrives", "lost" on its way there, or "unanswered" once it has been applied. */
export const phone = { fate: () => "arrives", loggedIn: true };

globalThis.fetch = async (path, { headers, method, body }) => {
  const fate = await phone.fate(method, path);
  if (fate === "lost") throw new TypeError("lost");
  const token = phone.loggedIn && { Authorization: `Bearer ${process.env.RAMI_TOKEN}` };
  const reply = await network(process.env.RAMI_URL + path.slice(1), {
    method,
    body,
    headers: { ...token, ...headers },
  });
  if (fate === "unanswered") throw new TypeError("unanswered");
  return reply;
};

export const [{ rules: STANDARD }] = (await api("GET", "rulesets/")).results;
