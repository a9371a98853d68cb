import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Card, ProgressBar, Toggle } from '../../../ui';
import { QrCode } from '../../../ui/atoms/QrCode';
import { RoomCode } from '../../../shell/joining/RoomCode';
import { Notice } from '../../../shell/page/Notice';
import { useWakeLock } from '../../../shell/frame/wake-lock';
import type { State, Sync } from '../exchange/sync';
import type { Progress } from '../exchange/transfer';
import { ownAddress } from '../../../shell/platform/config';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';

/** Every step from the first tap to the last record. */
export function UnderWay({ state, sync }: { state: State; sync: Sync }): VNode {
  useWakeLock();
  if (state.step === 'checking') return <Check {...state} sync={sync} />;
  if (state.step === 'merging') return <Merging progress={state.progress} sync={sync} />;
  const cancel = <Button onClick={() => sync.reset()}>{common.cancel}</Button>;
  if (state.step === 'showing' && state.code) {
    return (
      <div class="sync-code stack" data-sync-code={state.code}>
        <RoomCode code={state.code} />
        <QrCode text={`${ownAddress()}#/sync/${state.code}`} label={t.qr} />
        <p role="status">{t.showHint}</p>
        {cancel}
      </div>
    );
  }
  const [title, text] =
    state.step === 'waiting'
      ? [t.waitingFor({ name: state.device.name }), t.waitingHint]
      : [state.step === 'showing' ? t.makingCode : t.connecting];
  return (
    <Notice mood="waiting" title={title} text={text}>
      {cancel}
    </Notice>
  );
}

function Check(props: { words: string[]; isConfirmed: boolean; sync: Sync }): VNode {
  const { words, isConfirmed, sync } = props;
  const [withClasses, setWithClasses] = useState(false);
  return (
    <Card title={t.sameWords}>
      <ol class="sync-words clear-type" data-check-words={words.join(' ')} translate={false}>
        {words.map((word, at) => (
          <li key={at}>{word}</li>
        ))}
      </ol>
      <p class="small">{t.checkHint}</p>
      <Toggle
        label={t.classes}
        checked={withClasses}
        disabled={isConfirmed}
        onValue={setWithClasses}
      />
      <div class="button-row">
        <Button onClick={() => sync.decline()}>{t.differ}</Button>
        <Button
          variant="primary"
          icon="check"
          disabled={isConfirmed}
          onClick={() => sync.confirm(withClasses)}
        >
          {t.same}
        </Button>
      </div>
      <p role="status" class={isConfirmed ? 'sync-next' : 'small'}>
        {isConfirmed ? t.confirmThere : t.classesHint}
      </p>
    </Card>
  );
}

function Merging({ progress, sync }: { progress: Progress | null; sync: Sync }): VNode {
  const title = progress ? t.merging : t.comparing;
  const { done, total } = progress ?? { done: 0, total: 0 };
  return (
    <Notice mood="waiting" title={title} text={t.keepOpen}>
      <div class="sync-meter stack">
        <ProgressBar value={done} max={total} label={title} />
        <p class="small">{progress && t.count({ done, total })}</p>
      </div>
      <Button onClick={() => sync.stop()}>{t.stop}</Button>
    </Notice>
  );
}
