import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Random } from '../../../engine';
import { resized } from '../../../pixels/paint';
import { EMPTY_PICTURE, MIN_PAINTED, paintedCount, type Picture } from '../../../pixels/picture';
import {
  contentsOf,
  galleryShelf,
  keepOwnPicture,
  type KeptPicture,
} from '../../../storage/gallery';
import { commaList, Button, Modal, PixelArt, playSound, formatPercent } from '../../../ui';
import { Editor, useKeptPicture } from '../../../ui/drawing';
import { colourName } from '../../../ui/drawing/Palette';
import { AFFINITIES } from '../content/origins';
import { CORE_STATS } from '../content/types';
import { DAILY_LEGACY, legacyOf } from '../past-runs/next-run';
import { analyse, createHero } from '../rules/character';
import { doodle } from '../rules/doodle';
import { wordingOf } from '../../../ui/phrases';
import { ELEMENT_ICONS, ICONS } from './art/icons';
import { elementName } from './wording/describe';
import { HeroFacts } from './HeroSheet';
import { Glyph, type SceneProps } from './parts';
import { uniqueId } from './saves';
import { opened } from './session';
import { t } from './messages';
import { t as content } from './wording/messages';

/** What the drawing makes of the hero, and why. */
function Preview({ picture }: { picture: Picture }): VNode {
  const { stats, measures, element, elementShare, trait } = analyse(picture);
  const drawn = Number(measures.painted > 0);
  const reasons = {
    maxHp: t.creator.maxHp({ count: measures.painted }),
    attack: t.creator.attack({ share: formatPercent(drawn * (1 - measures.symmetry)) }),
    defence: t.creator.defence({ share: formatPercent(measures.symmetry) }),
    speed: t.creator.speed({ share: formatPercent(drawn * (1 - measures.density)) }),
    luck: t.creator.luck({ count: measures.colours }),
  };
  const colours = AFFINITIES[element].colours.filter((colour) => measures.counts[colour]);
  const colourNames = commaList(colours.map(colourName));
  return (
    <ul class="sv-preview">
      {CORE_STATS.map((stat) => (
        <li key={stat} data-stat={stat}>
          <b>
            <Glyph art={ICONS[stat]} />{' '}
            <span key={stats[stat]} class="pop-in">
              {drawn ? stats[stat] : '–'}
            </span>
          </b>{' '}
          <span>{t.stats[stat]}</span> <small>{reasons[stat]}</small>
        </li>
      ))}
      <li data-stat="element">
        <b>
          <Glyph art={ELEMENT_ICONS[element]} /> {elementName(element)}
        </b>{' '}
        <small>
          {element === 'neutral'
            ? t.creator.mixed
            : `${formatPercent(elementShare)} ${colourNames}`}
        </small>
      </li>
      <li data-stat="trait">
        <b>{content.traits[trait]}</b> <small>{t.creator.traits[trait]}</small>
      </li>
    </ul>
  );
}

export function Creator({ send }: SceneProps<unknown>): VNode {
  const [picture, setPicture, draft] = useKeptPicture('survivor', EMPTY_PICTURE);
  const [gallery, setGallery] = useState<KeptPicture[] | null>(null);
  const [explaining, setExplaining] = useState(false);
  const drawnHere = useRef(false);
  const missing = MIN_PAINTED - paintedCount(picture);

  const draw = (next: Picture): void => {
    drawnHere.current = true;
    setPicture(next);
  };
  const borrow = (next: Picture): void => {
    playSound('pop');
    drawnHere.current = false;
    setPicture(next);
    setGallery(null);
  };
  const begin = (): void => {
    playSound('go');
    if (drawnHere.current) void keepOwnPicture({ picture, title: { id: 'title:pixel-survivor' } });
    void send({
      type: 'create',
      picture,
      legacy: opened.daily ? DAILY_LEGACY : legacyOf(opened.others),
    });
  };
  return (
    <>
      <Editor
        class="sv-creator"
        picture={picture}
        onChange={draw}
        draft={draft}
        header={<h2 class="sv-title">{opened.daily ? t.creator.dailyTitle : t.creator.title}</h2>}
        aside={<Preview picture={picture} />}
        footer={
          <div class="sv-footer">
            <Button
              icon="refresh"
              label={t.creator.random}
              onClick={() => borrow(doodle(Random.from(uniqueId())))}
            />
            <Button
              icon="picture"
              label={t.creator.gallery}
              onClick={async () => setGallery((await contentsOf(galleryShelf.atHand)).items)}
            />
            <Button icon="book" label={t.creator.explain} onClick={() => setExplaining(true)} />
            <Button variant="primary" disabled={missing > 0} onClick={begin}>
              {missing > 0 ? t.creator.paintMore({ count: missing }) : t.creator.begin}
            </Button>
          </div>
        }
      />
      {gallery && (
        <Modal title={t.creator.gallery} onClose={() => setGallery(null)}>
          {gallery.length === 0 && <p>{t.creator.emptyGallery}</p>}
          <div class="sv-tiles">
            {gallery.map((kept) => (
              <button
                type="button"
                class="sv-choice"
                onClick={() => borrow(resized(kept.picture, 8))}
              >
                <PixelArt art={kept.picture} label={wordingOf(kept.title)} />
              </button>
            ))}
          </div>
        </Modal>
      )}
      {explaining && (
        <Modal title={t.creator.explain} onClose={() => setExplaining(false)}>
          <p tabIndex={0}>{t.creator.budget}</p>
          <HeroFacts hero={createHero(picture)} />
        </Modal>
      )}
    </>
  );
}
