import type { VNode } from 'preact';
import { Badge } from '../../../ui';
import { Heading, shared } from '../../../kit/copying/ui';
import { cutSize, isFinale } from '../cut';
import type { View } from '../state';
import { t } from './messages';

export const roundName = ({ alive, round }: View): string =>
  isFinale(alive.length) ? t.finale : shared.round({ round });

export const stakesOf = ({ alive }: View): string =>
  isFinale(alive.length) ? t.finaleStakes : t.stakes({ cut: cutSize(alive.length) });

export function RoundHeading({ view, title }: { view: View; title: string }): VNode {
  const finale = isFinale(view.alive.length);
  return (
    <Heading title={title} strict={view.strict}>
      <Badge tone={finale ? 'brand' : 'accent'} icon={finale ? 'crown' : 'people'}>
        {finale ? t.finale : t.left({ players: view.alive.length })}
      </Badge>
    </Heading>
  );
}
