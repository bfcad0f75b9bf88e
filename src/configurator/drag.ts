/** Dragging a card by its grip, with mouse, pen or finger. The card's buttons do the same without dragging. */
import type { Priority } from '../inquiry/answers.ts';
import type { ScopeChanges } from '../inquiry/scope.ts';
import { parts } from './dom.ts';

type Move = NonNullable<ScopeChanges['move']>[number];

export function enableDragging(board: HTMLElement, drop: (move: Move, slot?: string) => void): void {
  board.addEventListener('pointerdown', (start) => {
    const grip = (start.target as Element).closest<HTMLElement>('[data-grip]');
    const card = grip?.closest('li');
    if (!grip || !card || start.button !== 0) return;
    start.preventDefault();
    grip.setPointerCapture(start.pointerId);
    card.toggleAttribute('data-dragged', true);

    const columnAt = ({ x, y }: PointerEvent): HTMLElement | undefined =>
      parts(board, 'column').find((column) => {
        const { left, right, top, bottom } = column.getBoundingClientRect();
        return x >= left && x <= right && y >= top && y <= bottom;
      });
    const highlight = (target?: HTMLElement): void =>
      parts(board, 'column').forEach((column) => column.toggleAttribute('data-target', column === target));

    grip.onpointermove = (event) => {
      card.style.translate = `${event.pageX - start.pageX}px ${event.pageY - start.pageY}px`;
      highlight(columnAt(event));
    };
    grip.onpointerup = grip.onpointercancel = (event) => {
      grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
      card.style.translate = '';
      card.toggleAttribute('data-dragged', false);
      highlight();

      const column = event.type === 'pointerup' && columnAt(event);
      if (!column) return;
      const below = parts(column, 'item').find((other) => {
        const { top, height } = other.getBoundingClientRect();
        return other !== card && event.y < top + height / 2;
      });
      const { item = '', slot } = card.dataset;
      drop({ item, priority: column.dataset.column as Priority, before: below?.dataset.item }, slot);
    };
  });
}
