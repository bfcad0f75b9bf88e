/** @jsxImportSource preact */
/** Chooses the control for a field, and has those for the fields that hold further fields. */
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { firstFree, toId } from '../../../site/ids.ts';
import { isFields, isSame, textsIn, valueAt, type Fields, type Path, type Value } from '../../documents/values.ts';
import { fieldsOf, optionFor, shapeFor, type Field, type Widget } from '../../widget.ts';
import { MoveButtons, NameForm, QuietButton } from '../parts.tsx';
import { languageName, optionName, setup, word, wordsFor } from '../setup.ts';
import { RichText } from '../text/rich-text.tsx';
import { FileContext, Frame, textOf, useId, useProblemsWithin, type FieldProps } from './control.tsx';
import { FocusField, PictureField } from './picture.tsx';
import {
  AmountField,
  ChoiceField,
  ColourField,
  DateField,
  FlagField,
  RangeField,
  TextField,
  TranslatedField,
} from './simple.tsx';

type Of<Is extends Widget['is']> = FieldProps<Widget & { is: Is }>;

const isBlank = (value: Value): boolean => !value || isSame(value, {}) || isSame(value, []);

/** Its content is drawn only once it is open. It opens by itself for a mistake within it. */
function Fold({
  paths,
  title,
  startsOpen,
  children,
}: {
  paths: Path[];
  title: string;
  startsOpen?: boolean;
  children(): ComponentChildren;
}): VNode {
  const hasProblems = useProblemsWithin([]).some(({ path }) =>
    paths.some((own) => isSame(path.slice(0, own.length), own)),
  );
  const [isOpen, setOpen] = useState(Boolean(startsOpen));
  useLayoutEffect(() => void (hasProblems && setOpen(true)), [hasProblems]);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="fields">{children()}</div>}
    </details>
  );
}

/** Shown even while they are blank. The other blank ones wait under "More". */
const USUAL =
  /^(title|text|label|link|items|price|monthly|weeks|features|image|picture|pictureAlt|alt|caption|focus|role|summary|slug|date|tags|client|year|phone|fields)$/;

interface FieldsProps extends Pick<FieldProps, 'value' | 'path' | 'within' | 'picture' | 'onChange'> {
  fields: Field[];
  /** What stands between the single fields and the lists. */
  children?: ComponentChildren;
}

/** A field that is cleared keeps its key, and so its place in the file if it is filled in again. */
export function FieldList({ fields, value, path, within, picture, onChange, children }: FieldsProps): VNode {
  const values = isFields(value) ? value : {};
  const [rare] = useState(() =>
    fields
      .filter(({ name, isRequired }) => !isRequired && !USUAL.test(name) && isBlank(values[name]))
      .map(({ name }) => name),
  );
  const offered = fields.filter(
    ({ isForAdmins, name, isRequired }) => setup.isAdmin || !isForAdmins || values[name] || isRequired,
  );

  function draw(field: Field): VNode {
    const { name, widget, usual, isForAdmins } = field;
    const [label, help] = wordsFor(field, within);
    const isLocked = isForAdmins && !setup.isAdmin;
    const control = (
      <AnyField
        key={name}
        {...{ widget, label, usual }}
        help={isLocked ? word('forAdmins') : help}
        value={values[name]}
        path={[...path, name]}
        within={name === 'items' ? within : name}
        picture={textOf(values.picture) || picture}
        onChange={(next) => onChange({ ...values, [name]: isBlank(next) && !field.isRequired ? undefined : next })}
      />
    );
    return isLocked ? <fieldset disabled>{control}</fieldset> : control;
  }
  const more = offered.filter(({ name }) => rare.includes(name));
  const usual = offered.filter((field) => !more.includes(field));
  const firstList = [...usual, undefined].findIndex((field) => !field || 'of' in field.widget);
  return (
    <>
      {usual.slice(0, firstList).map(draw)}
      {children}
      {usual.slice(firstList).map(draw)}
      {more.length > 0 && (
        <Fold paths={more.map(({ name }) => [...path, name])} title={word('more')}>
          {() => more.map(draw)}
        </Fold>
      )}
    </>
  );
}

export function GroupField({ widget, ...props }: Of<'group' | 'typed'>): VNode {
  const { value, path, onChange } = props;
  const type = textOf(valueAt(value, ['type']));
  const earlier = useRef<Record<string, Value>>({});
  /** Those fields stay that are the same in the new type. The others come back with the old one. */
  function retype(next: Value): void {
    earlier.current[type] = value;
    const isKept = ({ name, widget: own }: Field): boolean =>
      fieldsOf(widget, value).some((old) => old.name === name && isSame(old.widget, own));
    const kept = fieldsOf(widget, { type: next })
      .filter(isKept)
      .map(({ name }) => [name, valueAt(value, [name])]);
    onChange(next && { type: next, ...(earlier.current[String(next)] as Fields), ...Object.fromEntries(kept) });
  }
  return (
    <>
      {widget.is === 'typed' && (
        <ChoiceField
          widget={{ is: 'choice', options: Object.keys(widget.types) }}
          value={type}
          path={[...path, 'type']}
          label={word('type')}
          onChange={retype}
        />
      )}
      <FieldList
        key={type}
        {...props}
        picture={undefined}
        within={type || props.within}
        fields={fieldsOf(widget, value)}
      />
    </>
  );
}

/** A list's item, by its type and its first words. */
function summaryOf(value: Value, fallback: string): string {
  const type = textOf(valueAt(value, ['type']));
  const named = ['title', 'name', 'label', 'question', 'alt'].map((name) => valueAt(value, [name])).find(Boolean);
  const words = textsIn(named ?? (type ? undefined : value))[0]?.[1].slice(0, 60);
  return [type && optionName(type), words].filter(Boolean).join(': ') || fallback;
}

const holdsFields = ({ is }: Widget): boolean => is === 'group' || is === 'typed';

interface ItemProps extends FieldProps {
  /** In place of its first words. */
  title?: string;
  isNew: boolean;
  move(step: number): void;
  remove(): void;
}

function Item({ title, isNew, move, remove, ...props }: ItemProps): VNode {
  const { widget, value, path, label } = props;
  const isFolded = holdsFields(widget) || widget.is === 'either';
  const name = title ?? (isFolded ? summaryOf(value, label) : label);
  const content = (): VNode =>
    holdsFields(widget) ? <GroupField {...(props as Of<'group'>)} /> : <AnyField {...props} />;
  return (
    <li class={isFolded ? 'folded' : 'plain'}>
      {isFolded ? (
        <Fold paths={[path]} title={name} startsOpen={isNew}>
          {content}
        </Fold>
      ) : (
        content()
      )}
      <div class="tools">
        <MoveButtons name={name} move={move} />
        <QuietButton label={word('remove', { name })} onClick={remove}>
          ✕
        </QuietButton>
      </div>
    </li>
  );
}

function moved<One>(list: One[], index: number, step: number): One[] {
  const other = list[index + step];
  return other === undefined ? list : list.with(index, other).with(index + step, list[index]!);
}

function ListField({ widget: { of }, value, onChange, within, ...frame }: Of<'list'>): VNode {
  // Some lists may be written as one line, with commas.
  const items = Array.isArray(value) ? value : (textOf(value).match(/[^,\s][^,]*/g) ?? []);
  // Each item keeps its key as it moves, and with it what is open and focused.
  const keys = useRef(items.map((_item, index) => index));
  const [firstNew] = useState(items.length);
  while (keys.current.length < items.length) keys.current.push(Math.max(firstNew - 1, ...keys.current) + 1);
  function rearrange(change: <One>(list: One[]) => One[]): void {
    keys.current = change(keys.current);
    onChange(change(items));
  }
  const blank = holdsFields(of) ? {} : '';

  return (
    <Frame {...frame} isGroup hasFields>
      {() => (
        <>
          <ol class="items">
            {items.map((item, index) => (
              <Item
                key={keys.current[index]}
                {...{
                  widget: of,
                  value: item,
                  within,
                  path: [...frame.path, index],
                  label: `${frame.label} ${index + 1}`,
                }}
                isNew={keys.current[index]! >= firstNew || isBlank(item)}
                onChange={(next) => onChange((items as Value[]).with(index, next ?? blank))}
                move={(step) => rearrange((list) => moved(list, index, step))}
                remove={() => rearrange((list) => list.toSpliced(index, 1))}
              />
            ))}
          </ol>
          <QuietButton label={word('addTo', { name: frame.label })} onClick={() => onChange([...items, blank])}>
            {word('add')}
          </QuietButton>
        </>
      )}
    </Frame>
  );
}

/** It starts with a letter, as the name of a form's field must. */
function freeId(typed: string, taken: string[]): string {
  const id = toId(
    toId(typed)
      .replace(/^(?![a-z])/, 'item-')
      .slice(0, 36),
  );
  return firstFree(id, taken);
}

/** The name that is typed gives the id, and also fills the field that people read. */
function startOf(widget: Widget, name: string): Value {
  const type = widget.is === 'typed' ? { type: Object.keys(widget.types)[0] } : {};
  const field = fieldsOf(widget, type).find((one) => ['name', 'label'].includes(one.name));
  return holdsFields(widget) ? { ...type, ...(field && { [field.name]: name }) } : '';
}

function NamedField({ widget: { of, hasFreeNames }, value, onChange, within, ...frame }: Of<'named'>): VNode {
  const values = isFields(value) ? value : {};
  const entries = Object.entries(values);
  const { file, featureNames } = useContext(FileContext);
  const [known] = useState(Object.keys(values));
  const id = useId(frame.path);
  const set = (next: [string, Value][]): void => onChange(Object.fromEntries(next) as Fields);
  function add(typed: string): void {
    // No two services may share a feature's id. Its name goes on to each language: see linked-fields.ts.
    const isFeature = within === 'features';
    const name = hasFreeNames
      ? typed
      : freeId(isFeature ? `${file.split('/')[1]} ${typed}` : typed, Object.keys(values));
    if (!Object.hasOwn(values, name)) set([...entries, [name, isFeature ? { name: typed } : startOf(of, typed)]]);
  }
  return (
    <Frame {...frame} isGroup hasFields>
      {() => (
        <>
          <ol class="items">
            {entries.map(([name, item], index) => (
              <Item
                key={name}
                {...{ widget: of, value: item, within, path: [...frame.path, name], label: name }}
                title={within === 'features' ? featureNames[name] : undefined}
                isNew={!known.includes(name)}
                onChange={(next) => set(entries.with(index, [name, next ?? '']))}
                move={(step) => set(moved(entries, index, step))}
                remove={() => set(entries.toSpliced(index, 1))}
              />
            ))}
          </ol>
          <NameForm
            id={`${id}-new`}
            label={word('nameOfNew', { name: frame.label })}
            button={word('add')}
            onName={add}
          />
        </>
      )}
    </Frame>
  );
}

/** A text that becomes a group goes into the field that it stood for, and back. */
function reshaped(value: Value, to: Widget): Value {
  const text = textsIn(valueAt(value, ['link']) ?? valueAt(value, ['label']) ?? value)[0]?.[1];
  if (!text || to.is === 'flag' || /^(true|false)$/.test(text)) return undefined;
  if (to.is !== 'group') return to.is === 'list' ? [text] : text;
  const names = to.fields.map(({ name }) => name);
  if (names.includes('id')) return { id: toId(text), label: text };
  return { [names.find((name) => ['link', 'script'].includes(name)) ?? names[0]!]: text };
}

function EitherField({ widget: { options }, ...props }: Of<'either'>): VNode {
  const [chosen, setChosen] = useState(optionFor(options, props.value));
  const shown = isBlank(props.value) ? chosen : optionFor(options, props.value);
  const other = options.find((option) => shapeFor(option) !== shapeFor(shown));
  function switchTo(option: Widget): void {
    setChosen(option);
    props.onChange(reshaped(props.value, option));
  }
  return (
    <div class="field">
      <AnyField key={shapeFor(shown)} {...props} widget={shown} />
      {other && (
        <button type="button" class="as-link" onClick={() => switchTo(other)}>
          {word(`as-${shapeFor(other)}`)}
        </button>
      )}
    </div>
  );
}

const NestedGroup = (props: Of<'group' | 'typed'>): VNode => (
  <Frame {...props} isGroup hasFields>
    {() => (
      <div class="fields nested">
        <GroupField {...props} />
      </div>
    )}
  </Frame>
);

const CONTROLS: Record<Widget['is'], (props: never) => VNode | null> = {
  text: TextField,
  code: TextField,
  link: TextField,
  amount: AmountField,
  range: RangeField,
  choice: ChoiceField,
  flag: FlagField,
  date: DateField,
  moment: DateField,
  colour: ColourField,
  translated: TranslatedField,
  picture: PictureField,
  focus: FocusField,
  shortText: RichText,
  longText: RichText,
  list: ListField,
  named: NamedField,
  group: NestedGroup,
  typed: NestedGroup,
  either: EitherField,
};

const HOLDS_WORDS = ['text', 'shortText', 'longText'];

/** In a shared section, any value may be given for each language. */
function SharedValue({ control, ...props }: FieldProps & { control: VNode }): VNode {
  const { languages } = useContext(FileContext).entry;
  const { value, widget, onChange } = props;
  if (isFields(value)) {
    const fields = languages.map((name) => ({ name, label: languageName(name), widget, isRequired: true }));
    return <NestedGroup {...props} widget={{ is: 'group', fields }} />;
  }
  return (
    <div class="field">
      {control}
      {languages.length > 1 && HOLDS_WORDS.includes(widget.is) && (
        <button
          type="button"
          class="as-link"
          onClick={() => onChange(Object.fromEntries(languages.map((code) => [code, value ?? ''])))}
        >
          {word('perLanguage')}
        </button>
      )}
    </div>
  );
}

export function AnyField(props: FieldProps): VNode {
  const { file, entry } = useContext(FileContext);
  const Control = CONTROLS[props.widget.is] as (props: FieldProps) => VNode;
  const isSingle = [...HOLDS_WORDS, 'link', 'picture'].includes(props.widget.is);
  const mayDiffer = file.startsWith('sections/') && isSingle && !entry.languages.includes(String(props.path.at(-1)));
  return mayDiffer ? <SharedValue {...props} control={<Control {...props} />} /> : <Control {...props} />;
}
