import type { VNode } from 'preact';
import { Button, defineStrings } from '../../ui';
import { Notice } from '../page/Notice';
import { addressOf, type Visit } from '../visit/visit';
import { strings as playStrings } from '../match/strings';
import { askFeatures } from '../feature';

const strings = defineStrings({
  en: {
    title: 'Your friends are still playing',
    text: 'Their game runs on this device. If you open another, they go on without you, and you lose your seat and score.',
    stay: 'Back to the room',
    go: 'Leave it',
  },
  de: {
    title: 'Die anderen spielen noch',
    text: 'Ihr Spiel läuft auf diesem Gerät. Öffnest du ein anderes, spielen sie ohne dich weiter, und du verlierst Platz und Punkte.',
    stay: 'Zurück in den Raum',
    go: 'Raum verlassen',
  },
});

export function LeaveQuestion({ atStake, onLeave }: { atStake: Visit; onLeave(): void }): VNode {
  const t = strings();
  const state = atStake.state.value;
  const { title, text } = askFeatures((part) => part.switchWarning?.(state)) ?? {
    title: t.title,
    text: state.hasNoHeir ? playStrings().noHeirWarning : t.text,
  };
  return (
    <main>
      <Notice mood="waiting" title={title} text={text}>
        <div class="row">
          <a class="btn btn-primary" href={addressOf(atStake)}>
            {t.stay}
          </a>
          <Button variant="danger" onClick={onLeave}>
            {t.go}
          </Button>
        </div>
      </Notice>
    </main>
  );
}
