import type { VNode } from 'preact';
import type { QrCodeProps } from '../../ui/atoms/QrCode';
import { classes } from '../../ui';
import { lazy } from './lazy';

const QrCode = lazy(async () => (await import('../../ui/atoms/QrCode')).QrCode, 'part');

/** Keeps its square free while the encoder loads, which a lobby need not wait for. */
export const LazyQrCode = ({ text, label, ...rest }: QrCodeProps): VNode => (
  <div class={classes('pixel-art', rest.class)}>
    <QrCode text={text} label={label} />
  </div>
);
