import type { VNode } from 'preact';
import { Button, defineStrings } from '../../ui';
import { Notice } from '../page/Notice';
import { addressOf, type Visit } from '../visit/visit';
import { strings as playStrings } from '../match/strings';

const strings = defineStrings({
  en: {
    title: 'Your friends are still playing',
    text: 'Their game runs on this device. If you open another, they go on without you, and you lose your seat and score.',
    lessonTitle: 'Your class is still playing',
    lessonText:
      'The lesson runs on this device. If you open another game, it pauses until you are back.',
    stay: 'Back to the room',
    go: 'Leave it',
  },
  de: {
    title: 'Die anderen spielen noch',
    text: 'Ihr Spiel läuft auf diesem Gerät. Öffnest du ein anderes, spielen sie ohne dich weiter, und du verlierst Platz und Punkte.',
    lessonTitle: 'Deine Klasse spielt noch',
    lessonText:
      'Die Stunde läuft auf diesem Gerät. Öffnest du ein anderes Spiel, pausiert sie, bis du zurück bist.',
    stay: 'Zurück in den Raum',
    go: 'Raum verlassen',
  },
});

export function LeaveQuestion({ atStake, onLeave }: { atStake: Visit; onLeave(): void }): VNode {
  const t = strings();
  const { policy, hasNoHeir } = atStake.state.value;
  const pauses = policy.hosts === 'opener';
  return (
    <main>
      <Notice
        mood="waiting"
        title={pauses ? t.lessonTitle : t.title}
        text={pauses ? t.lessonText : hasNoHeir ? playStrings().noHeirWarning : t.text}
      >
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
