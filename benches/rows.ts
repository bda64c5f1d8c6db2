// The rows of the benchmark table.

export type Row = [what: string, value: string, goal: string, met: boolean];

export function round(value: number): string {
  return value.toPrecision(3).replace(/^(.+)e\+\d+$/, () => value.toFixed());
}

export function atLeast(what: string, value: number, goal: number, unit: string): Row {
  return [what, round(value) + unit, `≥ ${goal}${unit}`, value >= goal];
}

export function atMost(what: string, value: number, goal: number, unit: string): Row {
  return [what, round(value) + unit, `≤ ${goal}${unit}`, value <= goal];
}

/** A figure with no goal. */
export function figure(what: string, value: number, unit: string): Row {
  return [what, round(value) + unit, '', true];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? Number.NaN;
}
