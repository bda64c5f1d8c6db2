// Numbers with thousands separators.

/** Not by Intl, which throws in WebKitGTK when the system has no locale set. */
export function count(value: number | bigint): string {
  return String(value).replace(/(?<=^\d+)(?=(\d{3})+(\.|$))/g, ',');
}
