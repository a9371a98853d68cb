import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { requestPersistence } from '../../../storage';
import { Button, playSound } from '../../../ui';
import { Surprises } from '../../backup/file/Surprises';
import { Notice } from '../../../shell/page/Notice';
import { UpdateButton } from '../../../shell/pwa/UpdateOffer';
import type { Problem } from '../exchange/problem';
import type { State, Sync } from '../exchange/sync';
import type { PairingStep } from './Pairing';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';

type Props<Step> = Extract<State, { step: Step }> & { sync: Sync };

const PAIRING_HELPS: Problem[] = ['offline', 'broker-down', 'bad-config', 'unreachable'];
const RETRY_IS_USELESS: Problem[] = ['no-webrtc', 'update-here'];

export function Done({ device, progress, wantsClasses, sync }: Props<'done'>): VNode {
  const { changed, changedThere, leftOut, details } = progress;
  useEffect(() => {
    playSound('submit');
    void requestPersistence();
  }, []);
  const changes =
    changed + changedThere + leftOut === 0
      ? t.nothingNew
      : t.changes({ here: changed, there: changedThere });
  const unticked = wantsClasses.here ? 'there' : wantsClasses.there ? 'here' : 'neither';
  return (
    <Notice
      mood="happy"
      title={(leftOut > 0 ? t.nearlySynced : t.synced)({ name: device.name })}
      text={changes}
    >
      {leftOut > 0 && <p>{t.leftOut({ count: leftOut })}</p>}
      {!(wantsClasses.here && wantsClasses.there) && <p class="small">{t.noClasses[unticked]}</p>}
      <Surprises details={details} />
      <Button variant="primary" icon="check" onClick={() => sync.reset()}>
        {t.done}
      </Button>
    </Notice>
  );
}

export function Failed(props: Props<'failed'> & { pair(step: PairingStep): void }): VNode {
  const { problem, device, progress, sync } = props;
  const { title, advice } = t.problems[problem];
  return (
    <Notice title={title} text={advice}>
      <p class="small" data-sync-problem={problem}>
        {progress ? t.kept : t.untouched}
      </p>
      <Surprises details={progress?.details ?? []} />
      <div class="row">
        {problem === 'update-here' && <UpdateButton />}
        {device && !RETRY_IS_USELESS.includes(problem) && (
          <Button variant="primary" icon="refresh" onClick={() => sync.meet(device)}>
            {common.tryAgain}
          </Button>
        )}
        {PAIRING_HELPS.includes(problem) && (
          <Button variant="action" icon="qr" onClick={() => props.pair('choosing')}>
            {t.pair}
          </Button>
        )}
        <Button icon="back" onClick={() => sync.reset()}>
          {common.back}
        </Button>
      </div>
    </Notice>
  );
}
