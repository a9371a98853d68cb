import type { VNode } from 'preact';
import { pictureImage } from '../../kit/pictures/ui';
import { setFavourite } from '../../storage/gallery';
import { Button, PixelArt, toast } from '../../ui';
import { Notice } from '../../shell/page/Notice';
import { Page } from '../../shell/page/Page';
import { navigate, route } from '../../shell/address/route';
import { Collection } from './Collection';
import { readFragment, type Linked } from './link';
import { ImageButtons, LinkButton } from './ShareButtons';
import { t } from './messages';
import './gallery.css';

const ToGallery = (): VNode => (
  <a class="btn" href="#/gallery">
    {t.toGallery}
  </a>
);

/** Opening a link stores nothing until the player asks for it. */
function SharedPicture(linked: Linked): VNode {
  const { picture } = linked;
  const title = linked.title || t.shared;
  const keep = async (): Promise<void> => {
    const from = location.hash;
    await setFavourite({ picture, title: { text: title } }, true);
    toast(t.kept, 'success');
    if (location.hash === from) navigate('#/gallery');
  };
  return (
    <Page title={t.shared}>
      <div class="gallery-detail gallery-shared">
        <PixelArt board art={picture} label={title} class="pop-in" />
        <div class="gallery-actions">
          {linked.title && <h2>{linked.title}</h2>}
          <Button variant="primary" icon="heart" onClick={keep}>
            {t.keep}
          </Button>
          <ImageButtons image={() => pictureImage(picture, title)} />
          <LinkButton {...linked} />
          <ToGallery />
        </div>
      </div>
    </Page>
  );
}

export function GalleryPage(): VNode {
  const linked = route.value.id === '' ? null : readFragment(location.hash);
  if (linked === 'broken') {
    return (
      <main>
        <Notice title={t.broken} text={t.brokenHelp}>
          <ToGallery />
        </Notice>
      </main>
    );
  }
  if (linked) return <SharedPicture {...linked} />;
  return (
    <Page title={t.title}>
      <Collection />
    </Page>
  );
}
