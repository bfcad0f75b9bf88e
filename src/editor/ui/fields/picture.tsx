/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../files.ts';
import { QuietButton } from '../parts.tsx';
import { thumbnailOf, upload } from '../server.ts';
import { explainRefusal, word } from '../setup.ts';
import { FileContext, Frame, textOf, type FieldProps } from './control.tsx';

/** Without HEIC among these, an iPhone hands over a JPEG. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif';

/** `picture` is what shows while the field is blank. */
export function PictureField({ value, onChange, picture: usual, ...frame }: FieldProps): VNode {
  const { file } = useContext(FileContext);
  const [note, setNote] = useState<{ text: string; isError?: boolean }>();
  // The upload takes a while, in which other fields may change.
  const change = useRef(onChange);
  change.current = onChange;
  const shown = textOf(value) || usual;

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
          {shown && <img src={thumbnailOf(file, shown)} alt={shown} loading="lazy" />}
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

function pointOf(focus: string): number[] {
  const side = (low: string, high: string): number => (focus.includes(low) ? 0 : focus.includes(high) ? 100 : 50);
  return focus.match(/\d+/g)?.map(Number) ?? [side('left', 'right'), side('top', 'bottom')];
}

const STEPS: Record<string, number[]> = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };

/** Set by a tap on the picture, or by the arrow keys. */
export function FocusField({ value, onChange, picture, ...frame }: FieldProps): VNode | null {
  const { file } = useContext(FileContext);
  const mark = useRef<HTMLSpanElement>(null);
  const [x = 50, y = 50] = pointOf(textOf(value).toLowerCase());
  // Through the style object, as the security policy allows no style attribute.
  useLayoutEffect(() => void Object.assign(mark.current?.style ?? {}, { left: `${x}%`, top: `${y}%` }));
  // A drawing is never cut.
  if (!picture || /\.svg$/i.test(picture)) return null;

  const set = (...point: number[]): void =>
    onChange(point.map((one) => `${Math.round(Math.min(100, Math.max(0, one)))}%`).join(' '));
  function tap({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (detail > 0) set((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }
  function press(event: KeyboardEvent): void {
    const [across, down] = STEPS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    set(x + across, y + down!);
  }
  return (
    <Frame {...frame}>
      {(own) => (
        <button
          {...own}
          type="button"
          class="focus"
          aria-label={`${frame.label}: ${x}% ${y}%`}
          onClick={tap}
          onKeyDown={press}
        >
          <img src={thumbnailOf(file, picture)} alt="" loading="lazy" />
          <span ref={mark} />
        </button>
      )}
    </Frame>
  );
}
