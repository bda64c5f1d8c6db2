// The handful of shapes that every picture is made of. canvas.ts and svg.ts each make them.

import type { Point } from '../base/geometry.ts';

export type Box = [x: number, y: number, width: number, height: number];

export interface ShapeStyle {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface TextStyle {
  size: number;
  colour: string;
  weight: number;
  /** The surface's own unless given. */
  family?: string;
  /** Centred unless given. */
  align?: 'start' | 'end';
}

export interface Surface {
  rect(box: Box, ink: ShapeStyle, radius?: number): void;
  circle(centre: Point, radius: number, ink: ShapeStyle): void;
  line(points: Point[], ink: ShapeStyle, isClosed?: boolean): void;
  /** SVG path data, moved and scaled. */
  figure(path: string, origin: Point, scale: number, ink: ShapeStyle): void;
  /** One line of text, whose middle is level with `at`. */
  text(text: string, at: Point, textStyle: TextStyle): void;
  /** Fills every second cell of a grid, starting with the one whose top left is `origin`. */
  chequer(box: Box, origin: Point, side: number, colour: string): void;
  /** Stretched without smoothing. */
  image(pixels: ImageData, box: Box, alpha?: number): void;
  /** Draws with the box's top left as the origin, and nothing outside it. */
  within(box: Box, draw: () => void): void;
  measure(text: string, textStyle: TextStyle): number;
}

/** How far below its middle a line of digits has its baseline, for each unit of its size. */
export const BASELINE = 0.36;
