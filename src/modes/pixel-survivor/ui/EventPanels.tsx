import type { VNode } from 'preact';
import { EMPTY_PICTURE, MIN_PAINTED, paintedCount, type Picture } from '../../../pixels/picture';
import { Button, useBack, formatPercent } from '../../../ui';
import { Editor, useKeptPicture } from '../../../ui/drawing';
import { EVENTS, type Approach, type Quality } from '../content/events';
import { bonusFor, onDay } from '../rules/checks';
import { chanceToPass } from '../rules/dice';
import { MAX_QUALITY, rate } from '../rules/measure';
import { statOf } from '../rules/stats';
import type { Run, SceneOf } from '../rules/state';
import { ICONS } from './art/icons';
import { describeOutcome } from './wording/describe';
import { Choice, Gains, type SceneProps } from './parts';
import { describeRoll } from './wording/sums';
import { t } from './messages';
import { t as content } from './wording/messages';

const oddsOf = ({ hero }: Run, approach: Approach, picture: Picture): string =>
  formatPercent(
    chanceToPass(bonusFor(approach, hero, picture), approach.difficulty, statOf(hero, 'luck')),
  );

export function EventPanel(
  props: SceneProps<SceneOf<'event'>> & { onDraw(approach: number): void },
): VNode {
  const { run, scene, send, onDraw } = props;
  const { approaches, forced } = EVENTS[scene.event];
  const words = content.events[scene.event];
  return (
    <>
      <h2>{words.name}</h2>
      <p>{words.story}</p>
      {approaches.map((listed, at) => {
        const approach = onDay(listed, run.day);
        const stat = Array.isArray(approach.by) ? null : approach.by;
        const bonus = stat
          ? `+${bonusFor(approach, run.hero, EMPTY_PICTURE)} (${t.stats[stat]})`
          : t.event.byDrawing;
        return (
          <Choice
            art={ICONS[stat ?? 'pencil']}
            title={words.approaches[at]}
            tag={stat && oddsOf(run, approach, EMPTY_PICTURE)}
            onPick={() => (stat ? send({ type: 'try', approach: at }) : onDraw(at))}
          >
            {t.event.check({ bonus, difficulty: approach.difficulty })}
            <br />
            {t.event.stakes({
              win: describeOutcome(approach.win),
              lose: describeOutcome(approach.lose),
            })}
          </Choice>
        );
      })}
      {!forced && <Button onClick={() => send({ type: 'continue' })}>{t.event.walkAway}</Button>}
    </>
  );
}

export function EventDrawing(
  props: SceneProps<SceneOf<'event'>> & { at: number; onBack(): void },
): VNode {
  const { run, scene, send, at, onBack } = props;
  const approach = onDay(EVENTS[scene.event].approaches[at]!, run.day);
  const [picture, setPicture, draft] = useKeptPicture(
    `survivor:${run.seed}:${run.day}`,
    EMPTY_PICTURE,
  );
  useBack(onBack);
  const missing = MIN_PAINTED - paintedCount(picture);
  return (
    <Editor
      picture={picture}
      onChange={setPicture}
      draft={draft}
      header={<h2 class="sv-title">{content.events[scene.event].approaches[at]}</h2>}
      aside={
        <ul class="sv-qualities">
          {(approach.by as Quality[]).map((quality) => (
            <li>
              <b key={rate(picture, quality)} class="pop-in">
                +{rate(picture, quality)}
                <small>/{MAX_QUALITY}</small>
              </b>{' '}
              {t.event.qualities[quality]}
            </li>
          ))}
        </ul>
      }
      footer={
        <div class="sv-footer">
          <Button icon="back" label={t.back} onClick={onBack} />
          <Button
            variant="primary"
            disabled={missing > 0}
            onClick={() => send({ type: 'try', approach: at, picture })}
          >
            {missing > 0
              ? t.creator.paintMore({ count: missing })
              : `${t.event.roll} (${oddsOf(run, approach, picture)})`}
          </Button>
        </div>
      }
    />
  );
}

export function EventResult(
  props: SceneProps<SceneOf<'event-result'>> & { rolling: boolean },
): VNode {
  const { run, scene, send, rolling } = props;
  const { roll, bonus, difficulty, passed } = scene;
  const event = content.events[scene.event];
  // Hidden rather than left out, so that the stage does not jump when the die lands.
  return (
    <div key={rolling} class="sv-result" style={{ visibility: rolling ? 'hidden' : undefined }}>
      <h2 class={`sv-verdict pop-in ${passed ? '' : 'sv-defeat'}`}>
        {passed ? t.event.passed : t.event.failed}
      </h2>
      <p class="muted">
        {t.event.result({ roll: describeRoll(roll), bonus, total: roll.value + bonus, difficulty })}
      </p>
      <p>{passed ? event.won : event.lost}</p>
      <Gains run={run} />
      <Button variant="primary" onClick={() => send({ type: 'continue' })}>
        {t.goOn}
      </Button>
    </div>
  );
}
