import { type ReactElement, useState } from 'react';
import { Icon } from './Icon.tsx';

type FileDropProps = {
  label: string;
  hint?: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
};

/** The file input itself covers the box unseen, so the browser handles the drop. */
export function FileDrop({ label, hint, accept, multiple, onFiles }: FileDropProps): ReactElement {
  const [over, setOver] = useState(false);
  return (
    <label className="file-drop" data-over={over}>
      <Icon name="upload" size={28} />
      <span className="field-label">{label}</span>
      {hint && <span className="field-hint">{hint}</span>}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          const files = Array.from(target.files ?? []);
          // Or choosing the same file again would do nothing.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
