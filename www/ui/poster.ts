// From a view to the poster that shows the same.

import { type Message, message, paragraph, pieces } from '../base/messages.ts';
import { CanvasSurface, offscreenContext } from '../draw/canvas.ts';
import {
  type Block,
  type Drawable,
  layOutPoster,
  type Poster,
  type Prose,
} from '../draw/poster.ts';
import { SvgSurface } from '../draw/svg.ts';
import type { Lane, Run } from '../engine/index.ts';
import { cameraOf } from '../model/camera.ts';
import { questionOf } from '../model/exercise.ts';
import { fullKey } from '../model/key.ts';
import { absentLanesOf, type Detail, detailsOf, isNarrated, lanesOf } from '../model/state.ts';
import { atOf, captionOf } from '../model/timeline.ts';
import { framingOf } from './board/painter.ts';
import { sceneOf } from './board/scenes.ts';
import { verdictIn } from './frame/brief.ts';
import { questionIn } from './frame/header.ts';
import { frameOf, nameOfPane, shareOfWork } from './frame/pane.ts';
import { routeText } from './frame/route.ts';
import { costTable } from './panels/cost.ts';
import { gapBefore } from './panels/structure.ts';
import { captioned } from './panels/tree.ts';
import type { View } from './view.ts';

/** The size of a board that is not laid out anywhere, and the width of a column of details. */
const SIDE = 420;
/** A word with its space, or a character of a script that is written without spaces. */
const BREAKS = /[\u3400-\u9fff][\u3000-\u303f\uff00-\uff20]*|[^\s\u3400-\u9fff]+\s*|\s+/g;

function proseOf({ words }: View, text: Message): Prose {
  const broken = pieces(text, { locale: words.locale }).flatMap((piece, index) =>
    index % 2 ? piece : (piece.match(BREAKS) ?? []),
  );
  // Punctuation stays with the square that it follows.
  return broken
    .join('\n')
    .replace(/\n(?=[\s,.:;?，。：；])/g, '')
    .split('\n');
}

const verbatim = (value: string): Message => message('verbatim', { value });

function paneBlocks(view: View, lane: Lane, framing: ReturnType<typeof framingOf>): Block[] {
  const { state, words, palette } = view;
  const { hide, returns } = state.options;
  const [{ run }, frame] = [lane, frameOf(state, lane)];
  const name = nameOfPane(state, lane);
  const title =
    run && frame?.finished ? message('poster-title', { name, answer: run.answer }) : name;
  // A longer route's title may wrap, and the boards must stay level.
  const titleLines = lanesOf(state).some(({ run }) => run?.isLonger) ? 2 : 1;
  const sentence =
    lane.objection ?? ((frame?.finished && run?.reason) || (isNarrated(state) && frame?.narration));
  const route = returns === 'route' && run && frame?.finished && routeText(state, run);
  const blocks: (Block | false | null | undefined)[] = [
    !hide.includes('title') && {
      kind: 'title',
      prose: proseOf(view, title),
      fewestLines: titleLines,
    },
    !hide.includes('board') && {
      kind: 'board',
      scene: sceneOf(state, lane, framing, palette, words),
    },
    !hide.includes('counts') &&
      run &&
      frame && {
        kind: 'bar',
        share: shareOfWork(state, lane),
        isOver: frame.finished,
        label: words.say(`work-${run.unit}`, { count: frame.counts.expanded }),
      },
    sentence && { kind: 'text', prose: proseOf(view, sentence), fewestLines: 2 },
    route && { kind: 'note', prose: proseOf(view, route) },
  ];
  return blocks.flatMap((block) => block || []);
}

function detailBlocks(view: View, run: Run, detail: Detail): Block[] {
  const { state, words } = view;
  const at = atOf(state, run);
  const frame = run.frame(at);
  const listed = (title: Message, entries: string[]): Block[] => [
    { kind: 'title', prose: proseOf(view, title) },
    {
      kind: 'text',
      prose: entries.map((entry, index) => (index + 1 < entries.length ? `${entry} · ` : entry)),
    },
  ];
  if (detail === 'code') {
    return run.listing(state.options, words.locale).flatMap(({ label, text }) =>
      text.split('\n').map(
        (line): Block => ({
          kind: 'code',
          line: line.slice(0, 200),
          isRunning: label === frame.line,
        }),
      ),
    );
  }
  if (detail === 'moves') {
    const tried = frame.tried.slice(0, frame.shown);
    return listed(
      message('moves'),
      tried.map(({ name, verdict }) => `${name} ${words.say(verdict)}`),
    );
  }
  const { lists, tree } = run.structures(at, state.extent);
  const nodes = tree && captioned(tree, words);
  const excerpts = lists.flatMap((excerpt) => {
    const entries = [...excerpt.items, undefined].flatMap((item, position) => {
      const [, count] = gapBefore(excerpt, position);
      return [
        count ? words.say('list-more', { count }) : '',
        item ? `${item.label} ${item.detail}`.trim() : '',
      ];
    });
    return listed(excerpt.title, entries.filter(Boolean));
  });
  return [...(nodes ? [{ kind: 'tree', nodes } as const] : []), ...excerpts];
}

function costBlocks(view: View): Block[] {
  const { options, exercise, paths } = view.state;
  if (exercise || !options.panels.includes('cost')) return [];
  const table: Block = { kind: 'table', rows: costTable(view) };
  if (!options.paths || !paths) return [table];
  return [
    table,
    { kind: 'text', prose: proseOf(view, message('paths-count', { count: paths.count })) },
  ];
}

function posterOf(view: View): Poster {
  const { host, state, words, palette, children } = view;
  const { options, race, exercise } = state;
  const canvas = host.shadowRoot?.querySelector<HTMLCanvasElement>('.pane canvas');
  const framing = canvas?.clientHeight
    ? framingOf(state, canvas)
    : {
        camera: cameraOf(state),
        width: SIDE,
        height: SIDE,
        hasAxes: !options.hide.includes('axes'),
      };
  const lanes = lanesOf(state);
  const columns = lanes.flatMap((lane) => {
    const main = paneBlocks(view, lane, framing);
    const details = detailsOf(state, lane).map((detail) =>
      lane.run ? detailBlocks(view, lane.run, detail) : [],
    );
    const isStacked = lanes.length > 1 || options.hide.includes('board');
    if (isStacked) return [{ width: framing.width, blocks: [...main, ...details.flat()] }];
    return [
      { width: framing.width, blocks: main },
      ...details.map((blocks) => ({ width: SIDE * 0.8, blocks })),
    ];
  });

  const caption = children.captions[captionOf(state)]?.textContent?.replace(/\s+/g, ' ').trim();
  const absences = absentLanesOf(state).flatMap(({ name, objection }) => [
    message('not-applicable', { name }),
    objection,
  ]);
  const remarks = [
    verdictIn(state),
    ...absences,
    questionOf(exercise)?.prompt,
    caption && verbatim(caption),
  ];
  const text = proseOf(view, paragraph(remarks.flatMap((remark) => remark || [])));
  const entries = fullKey(state).map((entry) => ({ entry, label: words.say(`key-${entry}`) }));
  const question =
    race &&
    !options.hide.includes('title') &&
    questionIn(state, race, 'question', race.board.name(options.to));
  return {
    palette,
    above: [
      ...(question ? [{ kind: 'heading', prose: proseOf(view, question) } as const] : []),
      ...costBlocks(view),
    ],
    columns,
    below: [
      { kind: 'text', prose: text.filter(Boolean) },
      ...(options.panels.includes('legend') && exercise?.mode !== 'solve'
        ? [{ kind: 'key', entries } as const]
        : []),
    ],
  };
}

export function measurePoster(view: View, leastHeight?: number): Drawable {
  return layOutPoster(
    posterOf(view),
    new CanvasSurface(offscreenContext(1, 1), view.palette.font),
    leastHeight,
  );
}

export function posterSvg(view: View): string {
  if (!view.host.isConnected) throw new Error(view.words.say('export-detached'));
  const drawable = measurePoster(view);
  const surface = new SvgSurface(drawable.width, drawable.height, view.palette.font);
  drawable.draw(surface);
  return new XMLSerializer().serializeToString(surface.root);
}
