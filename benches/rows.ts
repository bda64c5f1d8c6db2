// The rows of the benchmark table.

export type Row = [what: string, value: string];

export function round(value: number): string {
  return value.toPrecision(3).replace(/^(.+)e\+\d+$/, () => value.toFixed());
}

export function figure(what: string, value: number, unit: string): Row {
  return [what, round(value) + unit];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? Number.NaN;
}
