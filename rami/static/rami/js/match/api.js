import { request } from "../shared/api.js";
import { page } from "../shared/page-data.js";

/** Call a route under this match. A success resolves to `{match}`. */
export async function call(method, path, body, options) {
  const { data, ...failure } = await request(method, `matches/${page.match.id}/${path}`, body, options);
  return data?.id === page.match.id ? { match: data } : failure;
}
