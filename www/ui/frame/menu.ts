// A button, and the panel of further controls that it opens.

import { html, nothing } from 'lit-html';
import type { Menu } from '../../model/state.ts';
import { type Icon, icon } from '../parts.ts';
import type { Template, View } from '../view.ts';

export function menu(view: View, name: Menu, content: () => unknown, picture?: Icon): Template {
  const { session, state, words } = view;
  const [label, isOpen] = [words.say(`menu-${name}`), state.menu === name];
  const toggle = (): void => session.viewing.openMenu(isOpen ? undefined : name);
  // Not on `focusout`: a click on a board would close it early, and then set the target too.
  const onKey = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key !== 'Tab' || !isOpen) return;
    setTimeout(() => {
      const hasLeft = !(currentTarget as Element).matches(':focus-within');
      if (hasLeft && session.state.menu === name) session.viewing.openMenu();
    });
  };
  return html`<div class="menu ${name}" @keydown=${onKey}><button class=${picture ? 'icon' : 'plain'} data-focus="menu-${name}" aria-expanded=${isOpen}
    aria-label=${picture ? label : nothing} title=${picture ? label : nothing} @click=${toggle}>${picture ? icon(picture) : label}</button>${
      isOpen
        ? html`<div class="sheet" role="group" aria-label=${label} data-focus="menu-${name}">${content()}</div>`
        : nothing
    }</div>`;
}
