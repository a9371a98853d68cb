import type { VNode } from 'preact';
import { Button, toast } from '../../../ui';
import { copy } from '../../../shell/page/clipboard';
import { t } from './messages';
import './sharing.css';

export function ShareLink({ link }: { link: string }): VNode {
  const copyLink = async (): Promise<void> =>
    (await copy(link)) ? toast(t.copied, 'success') : toast(t.copyByHand, 'warning');
  const share = (): Promise<unknown> =>
    navigator
      .share?.({ url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));
  return (
    <>
      <p class="share-link clear-type" data-share-link={link}>
        {link}
      </p>
      <div class="button-row">
        <Button variant="action" icon="copy" onClick={copyLink}>
          {t.copy}
        </Button>
        {'share' in navigator && (
          <Button icon="upload" onClick={share}>
            {t.share}
          </Button>
        )}
      </div>
    </>
  );
}
