import type { ReactElement } from 'react';
import { COLOURS } from '../../../../src/reader/colours.ts';
import { chooseImage } from '../../api/images.ts';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';

/** What goes before and after the selected words. */
export type Format = [before: string, after: string];

const FORMATS: Record<string, Format> = {
  Bold: ['[b]', '[/b]'],
  Italic: ['[i]', '[/i]'],
  Heading: ['[h2]', '[/h2]'],
  List: ['[list]\n[*]', '\n[*]\n[/list]'],
  'Numbered list': ['[list=1]\n[*]', '\n[*]\n[/list]'],
  Table: ['\n| Player | Read |\n|---|---|\n| ', ' |  |\n'],
  Spoiler: ['[spoiler]', '[/spoiler]'],
};

type FormatSheetProps = { onFormat: (format: Format) => void; onImage: (file: File) => void; onClose: () => void };

export function FormatSheet({ onFormat, onImage, onClose }: FormatSheetProps): ReactElement {
  function addImage(): void {
    chooseImage(onImage);
    onClose();
  }
  return (
    <Sheet title="Add to your post" onClose={onClose}>
      <div className="row">
        <Button small icon="upload" onClick={addImage}>
          Image
        </Button>
        {Object.entries(FORMATS).map(([label, format]) => (
          <Button key={label} small onClick={() => onFormat(format)}>
            {label}
          </Button>
        ))}
      </div>
      <fieldset className="choices">
        <legend className="field-label">Colour</legend>
        <div className="row">
          {Object.entries(COLOURS).map(([name, shades]) => (
            <Button
              key={name}
              small
              style={{ color: `light-dark(${shades.join()})` }}
              onClick={() => onFormat([`[color=${name}]`, '[/color]'])}
            >
              {name.charAt(0).toUpperCase() + name.slice(1)}
            </Button>
          ))}
        </div>
      </fieldset>
      <p className="muted small">
        Write #12 to link to post 12, and @ before a name to call a player. An image’s caption goes between its square
        brackets.
      </p>
    </Sheet>
  );
}
