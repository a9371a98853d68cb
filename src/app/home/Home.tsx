import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { hasStoredAnything } from '../../storage/database/name';
import { Button, Card, Icon, PixelArt } from '../../ui/basics';
import { LanguageButton } from '../../shell/page/LanguageButton';
import { lazy } from '../../shell/page/lazy';
import { MASCOT } from '../../shell/page/mascot';
import { MuteButton } from '../../shell/page/MuteButton';
import { NameEditor } from '../../shell/profile/NameEditor';
import { Install } from '../../shell/pwa/Install';
import { Games } from './Games';
import { Learning, linksAt, OnThisDevice, WithFriends } from './Ways';
import { t } from './messages';
import { t as common } from '../../shell/page/messages';
import './home.css';

const About = lazy(async () => (await import('./about/About')).About, 'part');
const CarryOn = lazy(async () => (await import('./CarryOn')).CarryOn, 'part');
const Doodle = lazy(async () => (await import('./Doodle')).Doodle, 'part');

let scrolledTo = 0;
let hasSaves = false;

export function Home(): VNode {
  // A first visit has nothing to carry on with, and is spared the script that would look.
  const [mayHaveSaves, setMayHaveSaves] = useState(hasSaves);
  useEffect(() => void hasStoredAnything().then((has) => setMayHaveSaves((hasSaves = has))), []);
  useLayoutEffect(() => {
    scrollTo(0, scrolledTo);
    // Following a link can scroll the page before it is replaced.
    const remember = (): void => void (location.hash.length <= 2 && (scrolledTo = scrollY));
    addEventListener('scroll', remember);
    return () => removeEventListener('scroll', remember);
  }, []);
  return (
    <main class="home">
      <div class="home-head">
        <PixelArt art={MASCOT.happy} />
        <h1 class="logo">
          <span>Pixel</span> <span>Parlor</span>
        </h1>
        <LanguageButton />
        <MuteButton />
        <a class="btn btn-ghost" href="#/settings" aria-label={common.settings}>
          <Icon name="gear" />
        </a>
      </div>
      <div class="home-pitch">
        <p>{t.tagline}</p>
        <Install />
      </div>
      {mayHaveSaves && <CarryOn />}
      <div class="home-body">
        <WithFriends />
        <OnThisDevice />
        <Learning />
        <Games />
        <Card class="home-you">
          <NameEditor />
        </Card>
      </div>
      <Footer />
    </main>
  );
}

function Footer(): VNode {
  const [open, setOpen] = useState<'about' | 'doodle' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <footer class="home-footer">
      <nav class="home-links" aria-label={t.more}>
        {linksAt()}
        <Button icon="pencil" onClick={() => setOpen('doodle')}>
          {t.doodle}
        </Button>
        <Button icon="heart" onClick={() => setOpen('about')}>
          {t.about}
        </Button>
      </nav>
      <p>{t.privacy}</p>
      {open === 'about' && <About onClose={close} />}
      {open === 'doodle' && <Doodle onClose={close} />}
    </footer>
  );
}
