import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { classes } from '../base/classes';
import './atoms.css';

export interface QrCodeProps {
  text: string;
  label: string;
  class?: string;
  'data-pair-code'?: string;
}

/** Fills the width it is given, quiet zone included. */
export function QrCode({ text, label, ...rest }: QrCodeProps): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const dots = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: dots.join('') };
  }, [text]);
  return (
    <svg
      {...rest}
      class={classes('pixel-art', rest.class)}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
