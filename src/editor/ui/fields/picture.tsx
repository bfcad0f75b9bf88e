/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../files.ts';
import { QuietButton } from '../parts.tsx';
import { thumbnailOf, upload } from '../server.ts';
import { explainRefusal, word } from '../setup.ts';
import { FileContext, Frame, textOf, type FieldProps } from './control.tsx';
import { FocalPoint } from './focal-point.tsx';

/** Without HEIC among these, an iPhone hands over a JPEG. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif';

/** `picture` is what shows while the field is blank. */
export function PictureField({ value, onChange, picture: usual, focus, ...frame }: FieldProps): VNode {
  const { file } = useContext(FileContext);
  const [note, setNote] = useState<{ text: string; isError?: boolean }>();
  // The upload takes a while, in which other fields may change.
  const change = useRef(onChange);
  change.current = onChange;
  const shown = textOf(value) || usual;
  // A drawing is never cut.
  const hasFocus = focus && !/\.svg$/i.test(shown ?? '');

  async function take(picture: File | undefined): Promise<void> {
    if (!picture) return;
    setNote({ text: word('uploading') });
    try {
      const name = await upload(file, picture);
      change.current(name);
      setNote(undefined);
    } catch (error) {
      setNote({ text: explainRefusal(error as Refusal), isError: true });
    }
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    void take(event.dataTransfer?.files[0]);
  }

  return (
    <Frame {...frame}>
      {(own) => (
        <div class="picture" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
          {shown &&
            (hasFocus ? (
              <FocalPoint {...focus} source={thumbnailOf(file, shown)} />
            ) : (
              <img src={thumbnailOf(file, shown)} alt={shown} loading="lazy" />
            ))}
          <input
            {...own}
            type="file"
            accept={PICTURE_TYPES}
            onChange={({ currentTarget }) => take(currentTarget.files?.[0]).then(() => (currentTarget.value = ''))}
          />
          <p role="status" class={note?.isError ? 'error' : undefined}>
            {note?.text}
          </p>
          {value && <QuietButton onClick={() => onChange(undefined)}>{word('removePicture')}</QuietButton>}
        </div>
      )}
    </Frame>
  );
}
