import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Platform } from '../../room';
import { Button, Icon } from '../../ui';
import { ModeTile } from '../../shell/modes/ModeTile';
import { HomeLink, LoadingPage, NotFound, Notice } from '../../shell/page/Notice';
import { Page } from '../../shell/page/Page';
import { config, loadPlatform } from '../../shell/platform';
import { AskBeforeLeaving } from '../../shell/frame/AskBeforeLeaving';
import { makeWayForVisit } from '../../shell/session/begin-visit';
import { show } from '../../shell/session/enter';
import { multiplayerCards } from '../../shell/modes/modes';
import { deviceSettings } from '../../shell/modes/usual-settings';
import { roomProfile } from '../../shell/profile/profile';
import { route } from '../../shell/address/route';
import { warnedOfStrangers } from './consent';
import { ANY_GAME, findPublicRoom, type SearchFailure } from './search';
import { t as entryText } from './entry/messages';
import { t } from './messages';
import { t as common } from '../../shell/page/messages';
import { t as failures } from '../../shell/failures/messages';

/** `#/quick` lists the games, and `#/quick/<mode>` finds a public room for one. */
export function QuickPage(): VNode {
  const { id } = route.value;
  const [platform, setPlatform] = useState<Platform | null>(null);
  const load = (): void => {
    setPlatform(null);
    void loadPlatform('join', true).then(setPlatform);
  };
  useEffect(load, []);

  if (id && id !== ANY_GAME && !multiplayerCards().some((card) => card.id === id))
    return <NotFound />;
  if (!platform) return <LoadingPage />;
  if (config.value?.problem)
    return <Failed failure={navigator.onLine ? 'bad-config' : 'offline'} retry={load} />;
  if (!config.value?.quickPlay) {
    return (
      <main>
        <Notice title={t.off} text={t.offAdvice}>
          <HomeLink />
        </Notice>
      </main>
    );
  }
  if (!warnedOfStrangers.value) return <Warning />;
  if (id) {
    return (
      <AskBeforeLeaving key={id}>
        <Searching platform={platform} mode={id} retry={load} />
      </AskBeforeLeaving>
    );
  }
  return (
    <Page title={entryText.name}>
      <a class="btn btn-primary btn-lg" href={`#/quick/${ANY_GAME}`}>
        <Icon name="bolt" />
        {t.anyGame}
      </a>
      <p>{t.anyGameHint}</p>
      <p class="muted">{t.intro}</p>
      <div class="mode-grid">
        {multiplayerCards()
          .filter(({ publicStart }) => publicStart)
          .map((card) => (
            <a key={card.id} class="mode-tile" href={`#/quick/${card.id}`}>
              <ModeTile card={card} />
            </a>
          ))}
      </div>
    </Page>
  );
}

const Warning = (): VNode => (
  <main>
    <Notice mood="happy" title={t.strangers} text={t.warning}>
      <div class="row">
        <Button variant="primary" onClick={() => (warnedOfStrangers.value = true)}>
          {t.accept}
        </Button>
        <HomeLink />
      </div>
    </Notice>
  </main>
);

function Searching(props: { platform: Platform; mode: string; retry(): void }): VNode {
  const { platform, mode, retry } = props;
  const [failure, setFailure] = useState<SearchFailure | null>(null);
  useEffect(() => {
    const signal = { aborted: false };
    void (async () => {
      await makeWayForVisit();
      const found = await findPublicRoom(platform, {
        profile: roomProfile(),
        carriedSettings: deviceSettings(),
        mode,
        signal,
      });
      if (typeof found === 'string') setFailure(found);
      else show(found, 'join');
    })();
    return () => void (signal.aborted = true);
  }, []);
  if (failure) return <Failed failure={failure} retry={retry} />;
  return (
    <main>
      <Notice mood="waiting" title={t.searching}>
        <HomeLink />
      </Notice>
    </main>
  );
}

function Failed({ failure, retry }: { failure: SearchFailure; retry(): void }): VNode {
  const advice =
    failure === 'no-webrtc'
      ? failures[failure].advice
      : failure === 'bad-config'
        ? t.badConfig
        : t.noBroker;
  const [title, text] =
    failure === 'all-busy' ? [t.allBusy, t.allBusyAdvice] : [failures[failure].title, advice];
  return (
    <main data-failure={failure}>
      <Notice title={title} text={text}>
        <div class="row">
          <Button variant="primary" onClick={retry}>
            {common.tryAgain}
          </Button>
          <HomeLink />
        </div>
      </Notice>
    </main>
  );
}
