/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { EditorState, type Command } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { withOpeningSignKept } from '../../../site/markdown/opening-sign.ts';
import { languageOf } from '../../files.ts';
import { FileContext, Frame, textOf, useId, type FieldProps } from '../fields/control.tsx';
import { PICTURE_TYPES } from '../fields/picture.tsx';
import { thumbnailOf, upload } from '../server.ts';
import { word } from '../setup.ts';
import { showFault } from '../state.ts';
import { openText } from './blocks.ts';
import { BUTTONS, insertPicture, plugins } from './commands.ts';

export function RichText({ widget, value, onChange, ...frame }: FieldProps): VNode {
  const { file } = useContext(FileContext);
  const id = useId(frame.path);
  const isLong = widget.is === 'longText';
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const change = useRef(onChange);
  change.current = onChange;

  function run(command: Command): void {
    command(view.current!.state, view.current!.dispatch);
    view.current!.focus();
  }

  async function addPicture(picture: File | undefined): Promise<void> {
    if (!picture) return;
    const src = await upload(file, picture).catch(showFault);
    if (src) run(insertPicture(src, prompt(word('altQuestion'))?.trim() ?? ''));
  }

  function takeFiles(files: FileList | undefined): boolean {
    if (isLong) void addPicture(files?.[0]);
    return Boolean(files?.length);
  }

  // From here on, the text is ProseMirror's. A page that is loaded anew gets new fields.
  useLayoutEffect(() => {
    const { doc, write } = openText(isLong ? textOf(value) : withOpeningSignKept(textOf(value)));
    const shown: EditorView = new EditorView(holder.current, {
      state: EditorState.create({ doc, plugins: plugins() }),
      attributes: {
        id,
        role: 'textbox',
        lang: languageOf(file) ?? '',
        'aria-multiline': 'true',
        'aria-labelledby': `${id}-label`,
        'aria-describedby': `${id}-notes`,
      },
      nodeViews: {
        image: ({ attrs: { src, alt } }) => ({
          dom: Object.assign(new Image(), { src: thumbnailOf(file, src), alt: alt ?? '' }),
        }),
      },
      handleDoubleClickOn(_view, _position, node, at) {
        const alt = node.type.name === 'image' ? prompt(word('altQuestion'), node.attrs.alt) : null;
        if (alt !== null) shown.dispatch(shown.state.tr.setNodeAttribute(at, 'alt', alt));
      },
      handleDrop: (_view, event) => takeFiles(event.dataTransfer?.files),
      handlePaste: (_view, { clipboardData }) =>
        !clipboardData?.getData('text/plain') && takeFiles(clipboardData?.files),
      dispatchTransaction(transaction) {
        shown.updateState(shown.state.apply(transaction));
        if (transaction.docChanged)
          change.current((shown.state.doc.eq(doc) ? value : write(shown.state.doc)) || undefined);
      },
    });
    view.current = shown;
    return () => shown.destroy();
  }, [id]);

  return (
    <Frame {...frame}>
      {() => (
        <div class={isLong ? 'rich long' : 'rich'}>
          <div ref={holder} />
          <div class="formats" role="group" aria-label={word('formats', { name: frame.label })}>
            {BUTTONS.filter(({ isForLongText }) => isLong || !isForLongText).map(({ name, sign, command }) => (
              <button
                type="button"
                class={name}
                aria-label={word(name)}
                title={word(name)}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => run(command)}
                data-sign={sign}
              />
            ))}
            {isLong && (
              <label class="insert">
                {word('insertPicture')}
                <input
                  type="file"
                  class="unseen"
                  accept={PICTURE_TYPES}
                  onChange={({ currentTarget }) =>
                    addPicture(currentTarget.files?.[0]).then(() => (currentTarget.value = ''))
                  }
                />
              </label>
            )}
          </div>
        </div>
      )}
    </Frame>
  );
}
