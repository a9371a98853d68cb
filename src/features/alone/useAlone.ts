import { useEffect, useMemo, useState } from 'preact/hooks';
import { startSolo, type SoloOptions } from '../../room';
import { toast } from '../../ui';
import { loadPlatform } from '../../shell/platform';
import { beginVisit } from '../../shell/session/begin-visit';
import { loadMode, modeIfLoaded } from '../../shell/modes/modes';
import { showRefusal } from '../../shell/session/refusals';
import type { RoomContext } from '../../shell/visit/context';
import { roomProfile } from '../../shell/profile/profile';
import { visit, type Visit } from '../../shell/visit/visit';
import { contextOf } from '../../shell/session/context-of';
import { dropMatch, MatchSaver, type SavedMatch } from './saves';
import { t } from './messages';

export type AloneOptions = Omit<SoloOptions, 'profile' | 'mode'>;

export interface Alone {
  /** Null while no match runs. */
  context: RoomContext | null;
  /** A match has run on this page. */
  hasPlayed: boolean;
  /** Resolves to null, or to the reason why the match could not begin. */
  start(options?: AloneOptions): Promise<string | null>;
  /** If the save cannot be read, it tells the player and resolves to false. */
  resume(saved: SavedMatch): Promise<boolean>;
  /** `keep` leaves the match to carry on with later. */
  stop(how: 'keep' | 'drop'): void;
}

/** Starts, saves and ends a mode's matches without a room, for as long as its page is open. */
export function useAlone(mode: string): Alone {
  const [started, setStarted] = useState<Visit | null>(null);
  const page = useMemo(() => {
    const platform = loadPlatform('solo');
    const running = { isOpen: true, visit: null as Visit | null, saver: null as MatchSaver | null };

    function stop(how: 'keep' | 'drop'): void {
      running.saver?.close(how);
      void running.visit?.end('suspend');
    }

    async function begin(options: AloneOptions = {}): Promise<string | null> {
      if (!(await loadMode(mode).catch(() => null))) return 'load-failed';
      stop('keep');
      const saver = options.save ? null : new MatchSaver(mode, options.attachment);
      const details = {
        profile: roomProfile(),
        mode,
        ...options,
        save: options.save ?? saver!.save,
      };
      const session = await startSolo(await platform, details);
      if (typeof session === 'string') return session;
      Object.assign(running, { saver, visit: null });
      if (running.isOpen) setStarted((running.visit = beginVisit(session, 'solo')));
      else void session.suspend().then(() => saver?.close('keep'));
      return null;
    }

    async function resume(saved: SavedMatch): Promise<boolean> {
      const attachment = await loadMode(mode)
        .then(({ ui }) => ui.lobby?.refreshAttachment?.(saved.attachment))
        .catch(() => undefined);
      const refusal = await begin({ ...saved, attachment: attachment ?? saved.attachment });
      if (refusal === 'load-failed') showRefusal(refusal);
      else if (refusal) {
        toast(t.unreadable, 'warning');
        await dropMatch(mode);
      }
      return !refusal;
    }

    const start = async (options?: AloneOptions): Promise<string | null> =>
      showRefusal(await begin(options), modeIfLoaded(mode)?.ui);
    return { running, start, resume, stop };
  }, []);
  const { running, start, resume, stop } = page;
  useEffect(
    () => () => {
      running.isOpen = false;
      stop('keep');
    },
    [],
  );

  const context = started && started === visit.value ? contextOf(started) : null;
  const match = context?.match;
  const isFinished = !!match && (!!match.ending || !!modeIfLoaded(mode)?.ui.isAtRest?.(match.view));
  useEffect(() => void (match && running.saver?.setFinished(isFinished)), [isFinished, started]);
  const isOver = !!context && !match;
  useEffect(() => void (isOver && stop('drop')), [isOver]);
  return { context, hasPlayed: started !== null, start, resume, stop };
}
