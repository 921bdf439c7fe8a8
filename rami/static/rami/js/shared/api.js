// Calling the API with the browser's session, or a share link.
import { _ } from "./i18n.js";

function credentials(link) {
  if (link) return { Authorization: `Link ${link}` };
  return { "X-CSRFToken": document.cookie.match(/(?:^|; )rami_csrf=([^;]*)/)?.[1] ?? "" };
}

/**
 * Call a route of the API. Resolves to `{data}`, to `{error, status}` for a refusal,
 * or to neither when there was no real answer, in which case a write may or may not have been saved.
 * `outage` is then the server's reason, if it gave one.
 */
export async function request(method, path, body, { link, seconds = 8, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  const isJson = !(body instanceof FormData);
  try {
    const response = await fetch(path.startsWith("/") ? path : `/api/v1/${path}`, {
      method,
      headers: {
        ...(isJson && { "Content-Type": "application/json" }),
        "Accept-Language": document.documentElement.lang,
        ...credentials(link),
      },
      body: isJson ? body && JSON.stringify(body) : body,
      cache: "no-store",
      signal: stop.signal,
    });
    const data = await response.json();
    if (response.ok) return { data };
    const [error] = data.errors;
    return response.status >= 500 || response.status === 429 ? { outage: error } : { error, status: response.status };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

/** What to tell the person about a reply that has no data. */
export const whyNot = ({ error }) =>
  error?.detail ?? _("That needs the server, which is not answering. Try again in a moment.");
