// Keeps the focus inside the element when a redraw takes away the control that had it.

const CONTROL = 'button:enabled, textarea, select, input';

function ancestorsOf(element: Element | null): Element[] {
  const parent = element?.assignedSlot ?? element?.parentElement ?? null;
  return element ? [element, ...ancestorsOf(parent)] : [];
}

/**
 * Controls and panels that stand for each other share a `data-focus`. Failing a successor of that
 * name, the focus goes to the nearest control that is left.
 */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const had = root.activeElement ?? root.host.querySelector(':focus');
  const trail = ancestorsOf(had);
  const names = trail.flatMap((element) => element.getAttribute('data-focus') ?? []);
  redraw();
  const has = root.activeElement ?? root.host.querySelector(':focus');
  if (!had || (has?.checkVisibility() && !has.matches(':disabled'))) return;

  const successors = [
    ...names.map((name) => root.querySelector(`:is(button, [tabindex])[data-focus="${name}"]`)),
    ...trail
      .filter((element) => root.contains(element))
      .map((element) => (element.matches('.app') ? element : element.querySelector(CONTROL))),
  ];
  (successors.find(Boolean) as HTMLElement | undefined)?.focus({ preventScroll: true });
}
