// Where this page is, and so which of its addresses are of use to anybody else.

const LOCAL_HOSTS = [
  /^[^.]*$/, // localhost, a machine's bare name, or an IPv6 address
  /\.(localhost|local|lan|internal|home\.arpa)$/,
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
];

export function isPublic({ protocol, hostname }: URL | Location): boolean {
  return /^https?:$/.test(protocol) && !LOCAL_HOSTS.some((pattern) => pattern.test(hostname));
}

export const SCRIPT = 'knight-moves.js';
export const PAGE = 'knight-moves.html';

/** The one-file page has its script inside it, and may have been put anywhere by itself. */
const isWholeSite = !!document.currentScript?.hasAttribute('src');

/** Whether a snippet can load the element's script from here. */
export const servesScript = isWholeSite && isPublic(location);
