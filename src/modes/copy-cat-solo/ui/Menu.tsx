import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Card, PixelArt, ProgressBar, toast, Toggle } from '../../../ui';
import type { MenuProps } from '../../../kit/screens';
import { percent } from '../../../kit/copying/ui';
import { GRADED } from '../deck';
import { bestOf } from '../history';
import { LEVELS, type Level } from '../settings';
import type { Attempt } from '../state';
import { History } from './History';
import { readAttempts, readProgress, saveProgress, type Progress } from './shelves';
import { t as messages } from './messages';
import { sharedSettingLabels } from '../../../kit/wording/ui';

async function begin(start: MenuProps['start'], { seen, ...settings }: Progress): Promise<boolean> {
  const refusal = await start({ settings, attachment: seen });
  if (refusal) toast(messages.cannotStart, 'error');
  return !refusal;
}

function exampleOf(level: Level): string {
  const sprites = GRADED.filter((graded) => graded.level === level);
  return sprites[Math.floor(sprites.length / 2)]!.sprite.picture;
}

/** The choices and the history. Opening the mode starts a round, unless the menu was asked for. */
export function Menu({ start, returning }: MenuProps): VNode | null {
  const [shown, setShown] = useState<{ progress: Progress; attempts: Attempt[] } | null>(null);
  useEffect(() => {
    let isOpen = true;
    void (async () => {
      const [progress, attempts] = await Promise.all([readProgress(), readAttempts()]);
      if (!isOpen || (!returning && (await begin(start, progress)))) return;
      setShown({ progress, attempts });
    })();
    return () => void (isOpen = false);
  }, []);
  if (!shown) return null;

  const { progress, attempts } = shown;
  const choose = (change: Partial<Progress>): void => {
    setShown({ attempts, progress: { ...progress, ...change } });
    void saveProgress(change);
  };
  const seen = messages.seen({ seen: progress.seen.length, all: GRADED.length });
  return (
    <div class="solo-menu">
      <Card title={messages.settings.level.label}>
        <div class="solo-levels">
          {LEVELS.map((level) => {
            const best = bestOf(attempts, level, progress.strict);
            return (
              <Button
                key={level}
                aria-pressed={level === progress.level}
                onClick={() => choose({ level })}
              >
                <PixelArt art={exampleOf(level)} size={3} />
                {messages.settings.level.options[level]}
                <small>
                  {best ? messages.best({ accuracy: percent(best.accuracy) }) : messages.noBest}
                </small>
              </Button>
            );
          })}
        </div>
        <div>
          <Toggle
            label={sharedSettingLabels().strict.label}
            checked={progress.strict}
            onValue={(strict) => choose({ strict })}
          />
          <p class="solo-note">{sharedSettingLabels().strict.hint}</p>
        </div>
        <Button variant="primary" size="lg" icon="play" onClick={() => begin(start, progress)}>
          {messages.play}
        </Button>
        <ProgressBar value={progress.seen.length} max={GRADED.length} label={seen} />
        <p class="solo-note">{seen}</p>
      </Card>
      <Card title={messages.progress}>
        <History rounds={attempts} />
      </Card>
    </div>
  );
}
