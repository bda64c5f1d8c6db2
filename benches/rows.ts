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
