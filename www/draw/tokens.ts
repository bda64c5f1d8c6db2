// The pictures of the pieces, each in a box of 100 × 100.

import type { Point } from '../base/geometry.ts';

export interface Token {
  /** SVG path data. */
  outline: string;
  eye?: Point;
}

/** It stands for every piece that jumps. */
export const KNIGHT: Token = {
  outline:
    'M22 93h60v-8c0-3-2-6-5-7 6-30 0-56-26-62L46 5l-7 12c-7 3-11 9-14 16L12 53c-2 4 1 8 5 10 ' +
    '4 2 7 0 9-2l5-5c7 1 13-1 17-6 0 11-16 15-18 28-5 1-8 3-8 7z',
  eye: [38, 33],
};

export const WALKER: Token = {
  outline:
    'M54 4a12 12 0 1 0 0 24 12 12 0 0 0 0-24zM46 31 26 42l-4 19 10 2 4-14 6-3-3 20-16 22 11 8 ' +
    '17-23 9 8 3 15 13-3-4-19-13-13 2-11 6 7 16 3 2-11-12-2-11-15z',
};

export const tokenOf = (pieceId?: string): Token => (pieceId === 'walker' ? WALKER : KNIGHT);
