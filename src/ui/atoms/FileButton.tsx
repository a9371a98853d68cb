import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../base/classes';
import { Icon } from './Icon';
import './file-button.css';

interface Props {
  accept?: string;
  class?: string;
  onFile(file: File): unknown;
  children: ComponentChildren;
}

/** The same file can be picked twice running. */
export const FileButton = ({ accept, onFile, children, ...rest }: Props): VNode => (
  <label class={classes('btn file-button', rest.class)}>
    <Icon name="upload" />
    {children}
    <input
      type="file"
      accept={accept}
      onChange={async ({ currentTarget: input }) => {
        if (input.files?.[0]) await onFile(input.files[0]);
        input.value = '';
      }}
    />
  </label>
);
