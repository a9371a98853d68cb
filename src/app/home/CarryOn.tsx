import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { Button, Icon, language } from '../../ui';
import { ModeArt } from '../../shell/modes/ModeArt';
import { Confirm } from '../../shell/page/Confirm';
import { visit } from '../../shell/visit/visit';
import { findUnfinished } from './unfinished';
import type { UnfinishedGame } from '../../shell/feature';
import { modeName } from '../../shell/modes/names';
import { t } from './messages';

/** Outlives the page, so that coming back to it does not move what is below. */
const games = signal<UnfinishedGame[]>([]);
const refresh = async (): Promise<unknown> => (games.value = await findUnfinished());

const titleOf = ({ mode }: UnfinishedGame): string => modeName(mode);

/** Every unfinished game, the latest first. */
export function CarryOn(): VNode | null {
  const [doubted, setDoubted] = useState<UnfinishedGame | null>(null);
  useEffect(() => void refresh(), [language.value, visit.value]);
  if (games.value.length === 0) return null;
  return (
    <section class="carry-on">
      <h2 class="card-title">{t.title}</h2>
      <ul class="carry-on-list">
        {games.value.map((game) => (
          <li key={game.address}>
            <a href={game.address} data-continue={game.mode}>
              <ModeArt card={findMode(game.mode)!.card} />
              <span>
                <strong>{titleOf(game)}</strong> <small>{game.detail}</small>
              </span>
              <Icon name="play" />
            </a>
            {game.giveUp && (
              <Button
                variant="ghost"
                icon="close"
                label={t.dismiss({ game: titleOf(game) })}
                onClick={() => setDoubted(game)}
              />
            )}
          </li>
        ))}
      </ul>
      {doubted && (
        <Confirm
          question={t.question({ game: titleOf(doubted) })}
          warning={t.warning}
          action={t.giveUp}
          onConfirm={() => doubted.giveUp!().then(refresh)}
          onClose={() => setDoubted(null)}
        />
      )}
    </section>
  );
}
