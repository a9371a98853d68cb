import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE } from '../../modes/catalogue';
import { Button, Card, Icon, language, PixelArt, type IconName } from '../../ui';
import { lazy } from '../lazy';
import { MASCOT } from '../mascot';
import { ModeTile } from '../ModeTile';
import { MuteButton } from '../MuteButton';
import { NameEditor } from '../NameEditor';
import { Install } from '../pwa/Install';
import { common } from '../strings';
import { Doodle } from './Doodle';
import { JoinForm } from './JoinForm';
import { strings } from './strings';
import { Ways } from './Ways';
import './home.css';

const About = lazy(async () => (await import('./About')).About, 'part');

export function Home(): VNode {
  const t = strings();
  const other = language.value === 'en' ? 'de' : 'en';
  return (
    <main class="home">
      <div class="home-tools">
        <Button variant="ghost" size="sm" lang={other} onClick={() => (language.value = other)}>
          {t.otherLanguage}
        </Button>
        <MuteButton />
        <a class="btn btn-ghost" href="#/settings" aria-label={common().settings}>
          <Icon name="gear" />
        </a>
      </div>
      <div class="hero">
        <div class="hero-title">
          <PixelArt art={MASCOT.happy} />
          <h1 class="logo">
            <span>Pixel</span> <span>Parlor</span>
          </h1>
          <p>{t.tagline}</p>
        </div>
        <Doodle />
        <Card class="hero-entry">
          <JoinForm />
          <NameEditor />
        </Card>
      </div>
      <Ways />
      <Shelves />
      <Footer />
    </main>
  );
}

function Shelves(): VNode {
  return (
    <>
      {Object.entries(strings().groups).map(([group, title]) => (
        <section key={group} class="stack">
          <h2 class={`shelf-title group-${group}`}>{title}</h2>
          <div class="mode-grid">
            {CATALOGUE.filter(({ card }) => card.group === group).map(({ card }) => (
              <a key={card.id} class="mode-tile" href={`#/new/${card.id}`}>
                <ModeTile card={card} />
              </a>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

function Footer(): VNode {
  const t = strings();
  const [aboutOpen, setAboutOpen] = useState(false);
  const links: [page: string, IconName, string][] = [
    ['gallery', 'picture', t.gallery],
    ['lists', 'book', t.lists],
    ['pair', 'qr', t.pair],
  ];
  return (
    <footer class="home-footer">
      <nav class="row" aria-label={t.more}>
        {links.map(([page, icon, name]) => (
          <a key={page} class="btn" href={`#/${page}`}>
            <Icon name={icon} />
            {name}
          </a>
        ))}
      </nav>
      <Install />
      <p class="small">{t.privacy}</p>
      <Button variant="ghost" size="sm" icon="heart" onClick={() => setAboutOpen(true)}>
        {t.about}
      </Button>
      {aboutOpen && <About onClose={() => setAboutOpen(false)} />}
    </footer>
  );
}
