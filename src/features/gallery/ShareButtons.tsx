import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { offerImage, share } from '../../kit/pictures/ui';
import { loadConfig } from '../../net/config';
import { Button, TextField, toast } from '../../ui';
import { copy } from '../../shell/page/clipboard';
import { fragmentFor, type Linked } from './link';
import { t } from './messages';

const canShareImages = (): boolean =>
  navigator.canShare?.({ files: [new File([''], 'picture.png', { type: 'image/png' })] }) ?? false;

export function ImageButtons({ image }: { image(): Promise<File> }): VNode {
  return (
    <>
      <Button icon="download" onClick={() => offerImage(image(), 'save')}>
        {t.save}
      </Button>
      {canShareImages() && (
        <Button icon="upload" onClick={() => offerImage(image(), 'share')}>
          {t.shareImage}
        </Button>
      )}
    </>
  );
}

/** Without a share sheet it copies the link, and shows it in case the clipboard is refused too. */
export function LinkButton(linked: Linked): VNode {
  const [shown, setShown] = useState(false);
  const [base, setBase] = useState(new URL('./', location.href).href);
  // As with invitations, an address on localhost would be of no use to anybody else.
  useEffect(() => void loadConfig().then(({ inviteBase }) => setBase(inviteBase)), []);
  const url = base + fragmentFor(linked);
  const offer = async (): Promise<void> => {
    if (await share({ title: linked.title, url })) return;
    setShown(true);
    if (await copy(url)) toast(t.copied, 'success');
  };
  return (
    <>
      <Button variant="action" icon="copy" onClick={offer}>
        {t.shareLink}
      </Button>
      {shown && (
        <TextField
          class="gallery-link"
          label={t.link}
          value={url}
          readOnly
          onValue={() => {}}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
