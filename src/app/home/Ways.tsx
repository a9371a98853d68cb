import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Card, Icon } from '../../ui/basics';
import { features, type HomeLink, type HomeWay } from '../../shell/feature';
import { JoinForm } from '../../shell/joining/JoinForm';
import { lazy } from '../../shell/page/lazy';
import { configAtStart } from '../../shell/platform/config';
import { t } from './messages';

const HostDialog = lazy(async () => (await import('./choosing')).HostDialog, 'part');

const Face = ({ icon, name, hint }: Pick<HomeWay, 'icon' | 'name' | 'hint'>): VNode => (
  <>
    <Icon name={icon} />
    <span>
      {name} <small>{hint}</small>
    </span>
  </>
);

/** The features' large buttons for this place. */
const waysAt = (place?: HomeWay['place']): VNode[] =>
  features
    .flatMap((feature) => feature.homeWay?.(configAtStart.value) || [])
    .filter((way) => way.place === place)
    .map(({ href, colour, ...way }) => (
      <a key={href} class="btn way" style={{ '--fill': colour }} href={href}>
        <Face {...way} />
      </a>
    ));

const Link = ({ href, icon, name }: HomeLink): VNode => (
  <a class="btn" href={href}>
    <Icon name={icon} />
    {name}
  </a>
);

/** The features' small buttons for this place. */
export const linksAt = (place?: 'friends' | 'learning'): VNode[] =>
  features
    .flatMap((feature) => feature.homeLink?.(configAtStart.value) || [])
    .filter((link) => link.place === place)
    .map((link) => <Link key={link.href} {...link} />);

export function WithFriends(): VNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <Card title={t.withFriends} class="home-friends">
        <JoinForm hideLabel />
        <div class="ways">
          <button class="btn way btn-primary" onClick={() => setChoosing(true)}>
            <Face icon="people" name={t.oneGame} hint={t.oneGameHint} />
          </button>
          {waysAt()}
        </div>
        <div class="home-links">{linksAt('friends')}</div>
      </Card>
      {isChoosing && <HostDialog onClose={() => setChoosing(false)} />}
    </>
  );
}

export const OnThisDevice = (): VNode => <div class="ways home-here">{waysAt('this-device')}</div>;

export const Learning = (): VNode => (
  <Card title={t.learning} class="home-learning">
    <div class="home-links">
      <Link href="#/alone/word-solo" icon="star" name={t.learnWords} />
      {linksAt('learning')}
    </div>
  </Card>
);
