/** The scope board is not on the first step, so its code loads with the first answer. */
import type { Offer } from '../site/types.ts';
import type { InquiryState } from './inquiry-state.ts';
import type { ScopeBoard } from './scope-board.ts';

export function lateBoard(
  root: HTMLDetailsElement,
  offer: Offer,
  inquiry: InquiryState,
): Pick<ScopeBoard, 'saveTyped'> {
  let board: ScopeBoard | undefined;

  async function load(): Promise<void> {
    const { ScopeBoard } = await import('./scope-board.ts');
    board ??= new ScopeBoard(root, offer, (scope) => inquiry.edit({ scope }));
    board.render(inquiry.answers);
  }

  inquiry.onChange((answers) => {
    if (answers.scope.length > 0 && !board) root.open = true;
    if (board) board.render(answers);
    else if (!inquiry.isEmpty) void load();
  });
  return { saveTyped: () => board?.saveTyped() ?? true };
}
