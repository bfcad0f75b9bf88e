/** What the buttons and keys do to formatted text. */
import { baseKeymap, chainCommands, lift, setBlockType, toggleMark, wrapIn } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import type { NodeType } from 'prosemirror-model';
import { liftListItem, splitListItem, wrapInList } from 'prosemirror-schema-list';
import type { Command, Plugin } from 'prosemirror-state';
import { word } from '../setup.ts';
import { schema } from './blocks.ts';

const { strong, em, link } = schema.marks;
const { paragraph, heading, blockquote, bullet_list, ordered_list, list_item, image } = schema.nodes;

const isWithin =
  (type: NodeType, command: Command): Command =>
  (state, dispatch) => {
    const { $from } = state.selection;
    return (
      Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1).type).includes(type) &&
      command(state, dispatch)
    );
  };

/** Turns the list that the cursor is in into the other kind. */
const changeList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const { $from } = state.selection;
    const isInList = $from.depth > 2 && $from.node(-1).type === list_item;
    if (isInList) dispatch?.(state.tr.setNodeMarkup($from.before(-2), type, { tight: true }));
    return isInList;
  };

const toggleHeading = (level: number): Command =>
  chainCommands(setBlockType(heading!, { level }), setBlockType(paragraph!));
const toggleList = (type: NodeType): Command =>
  chainCommands(isWithin(type, liftListItem(list_item!)), changeList(type), wrapInList(type, { tight: true }));

/** The selected words, or else the link that the cursor is in. A blank address takes the link away. */
const editLink: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const { node, offset } = $from.parent.childAfter($from.parentOffset);
  const old = link!.isInSet(node?.marks ?? []);
  const href = prompt(word('linkQuestion'), old?.attrs.href)?.trim();
  if (href === undefined) return true;
  const start = $from.start() + offset;
  const { from, to } = empty && old ? { from: start, to: start + node!.nodeSize } : state.selection;
  const change = state.tr.removeMark(from, to, link);
  if (href && from === to) change.insert(from, schema.text(href, [link!.create({ href })]));
  else if (href) change.addMark(from, to, link!.create({ href }));
  dispatch?.(change);
  return true;
};

export const insertPicture =
  (src: string, alt: string): Command =>
  (state, dispatch) => {
    dispatch?.(state.tr.replaceSelectionWith(paragraph!.create(null, image!.create({ src, alt }))));
    return true;
  };

export const BUTTONS: { name: string; sign: string; command: Command; isForLongText?: boolean }[] = [
  { name: 'bold', sign: 'B', command: toggleMark(strong!) },
  { name: 'italic', sign: 'I', command: toggleMark(em!) },
  { name: 'link', sign: 'Link', command: editLink },
  { name: 'heading', sign: 'H2', command: toggleHeading(2), isForLongText: true },
  { name: 'subheading', sign: 'H3', command: toggleHeading(3), isForLongText: true },
  { name: 'bullets', sign: '•', command: toggleList(bullet_list!), isForLongText: true },
  { name: 'numbers', sign: '1.', command: toggleList(ordered_list!), isForLongText: true },
  {
    name: 'quotation',
    sign: '“',
    command: chainCommands(isWithin(blockquote!, lift), wrapIn(blockquote!)),
    isForLongText: true,
  },
];

export const plugins = (): Plugin[] => [
  history(),
  keymap({
    'Mod-z': undo,
    'Mod-y': redo,
    'Mod-Shift-z': redo,
    'Mod-b': toggleMark(strong!),
    'Mod-i': toggleMark(em!),
    'Mod-k': editLink,
    Enter: splitListItem(list_item!),
  }),
  keymap(baseKeymap),
];
