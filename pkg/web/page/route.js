// The address's fragment names the server in view, so that Back and a reload work.

/** @import {Server} from "./types.js" */

/** The fragment for all servers. No server's name can produce this fragment. */
export const everything = "#/";

/** @param {string} name */
export const linkTo = (name) => `#${encodeURIComponent(name)}`;

/** @param {string} name */
export function goTo(name) {
  location.hash = linkTo(name);
}

/** @param {Server[]} servers */
export const chosenServer = (servers) => servers.find((server) => linkTo(server.name) === location.hash);

/**
 * Reports whether the user has picked a card. A narrow screen shows the list until then.
 * @param {Server[]} servers
 */
export const hasChosen = (servers) => location.hash === everything || chosenServer(servers) !== undefined;
