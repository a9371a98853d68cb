import type { VNode } from 'preact';
import { Button } from '../../ui';
import { Notice } from '../page/Notice';
import { addressOf, type Visit } from '../visit/visit';
import { askFeatures } from '../feature';
import { t as matchText } from '../match/messages';
import { t } from './messages';

export function LeaveQuestion({ atStake, onLeave }: { atStake: Visit; onLeave(): void }): VNode {
  const state = atStake.state.value;
  const { title, text } = askFeatures((part) => part.switchWarning?.(state)) ?? {
    title: t.switching.title,
    text: state.hasNoHeir ? matchText.noHeirWarning : t.switching.text,
  };
  return (
    <main>
      <Notice mood="waiting" title={title} text={text}>
        <div class="row">
          <a class="btn btn-primary" href={addressOf(atStake)}>
            {t.switching.stay}
          </a>
          <Button variant="danger" onClick={onLeave}>
            {t.switching.go}
          </Button>
        </div>
      </Notice>
    </main>
  );
}
