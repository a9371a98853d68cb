// A match on this phone, with all that it reads from and leaves on the device.
import * as v from 'valibot';
import { Match, Refusal, SettingValuesSchema } from '../../engine';
import type { BotLevel, FinalResult, RandomState, SeatId, SettingValues } from '../../engine';
import { keepPictures } from '../../kit/pictures/ui/keepPictures';
import type { Player } from '../../kit/screens';
import { loadMode, type LoadedMode } from '../../shell/modes/modes';
import { played } from '../../shell/platform/played';
import { language } from '../../ui';
import { dropDrafts } from '../../ui/drawing/drafts';
import { scoreGame } from './night';
import { playersOf } from './people';
import { attachments, matches } from './shelves';
import { countGame } from './tonight';
import { Phone } from './turns/phone';
import { restorePhone, savePhone } from './turns/saving';

export interface LineUp {
  names: string[];
  bots: BotLevel[];
  settings: SettingValues;
  attachment: unknown;
}

const NO_SEAT = -1;
const WithSettingsSchema = v.object({ settings: SettingValuesSchema });

export const dropMatch = (mode: string): Promise<unknown> =>
  Promise.all([matches.remove(mode), attachments.remove(mode)]);

/** Everybody reads the one screen, which like a room's big screen has a language and no seat. */
async function loadContent(
  { mode }: LoadedMode,
  settings: SettingValues,
  attachment: unknown,
): Promise<unknown> {
  const content = await mode.content?.load(settings, attachment);
  const inLanguage = mode.content?.inLanguages?.(content, { [NO_SEAT]: language.value });
  return (await inLanguage?.catch(console.error)) ?? content;
}

export class Sitting {
  readonly player: (id: SeatId) => Player;
  private isClosed = false;
  private isCounted: boolean;

  private constructor(
    readonly loaded: LoadedMode,
    readonly id: string,
    readonly names: string[],
    readonly phone: Phone,
    readonly attachment: unknown,
    /** The results have been seen, and are not still behind their curtain. */
    public isFinished = false,
    /** When it was last saved, which tells this tab's save from another's. */
    private savedAt = 0,
  ) {
    this.isCounted = isFinished;
    this.player = playersOf(names, phone.match.seats);
    phone.match.played = played.read();
    phone.match.onFault = (error) => console.error(error);
  }

  /** Resolves to the reason, if the game cannot begin. */
  static async start(loaded: LoadedMode, lineUp: LineUp): Promise<Sitting | string> {
    const { mode, ui } = loaded;
    const { names, bots, settings } = lineUp;
    const attachment =
      lineUp.attachment &&
      ((await ui.lobby?.refreshAttachment?.(lineUp.attachment)) ?? lineUp.attachment);
    const content = await loadContent(loaded, settings, attachment);
    const seats = [...names.map(() => null), ...bots].map((bot, id) => ({ id, bot }));
    const seed = [...crypto.getRandomValues(new Int32Array(4))] as RandomState;
    const match = Match.start(mode, { seats, seed, settings, content, played: played.read() });
    if (match instanceof Refusal) return match.reason;
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const phone = Phone.begin({ mode, content }, match);
    const sitting = new Sitting(loaded, id, names, phone, attachment);
    void attachments.put(mode.id, attachment);
    sitting.save();
    return sitting;
  }

  static async resume(id: string): Promise<Sitting | 'missing' | 'damaged' | 'newer'> {
    const [loaded, saved, attachment = null] = await Promise.all([
      loadMode(id),
      matches.atHand.get(id),
      attachments.atHand.value(id),
    ]);
    if (saved.status !== 'ok') return saved.status;
    const { mode } = loaded;
    const { names, phone: stored, isFinished, playedAt } = saved.value;
    if (!v.is(WithSettingsSchema, stored.match)) return 'damaged';
    const content = await loadContent(loaded, stored.match.settings, attachment);
    const phone = restorePhone({ mode, content }, stored);
    if (typeof phone === 'string') return phone;
    return new Sitting(loaded, saved.value.id, names, phone, attachment, isFinished, playedAt);
  }

  /** In the language that the screen has now. */
  loadContent(): Promise<unknown> {
    return loadContent(this.loaded, this.phone.match.settings, this.attachment);
  }

  /** The same people, bots and settings once more. */
  get lineUp(): LineUp {
    const { names, attachment, phone } = this;
    const { seats, settings } = phone.match;
    return { names, attachment, settings, bots: seats.flatMap(({ bot }) => bot ?? []) };
  }

  /** Set on the last screen. */
  get result(): FinalResult | null {
    const { match, isEnded } = this.phone;
    const result = isEnded ? match.result() : null;
    return result && { ...result, since: match.keySince, until: Infinity };
  }

  /** Screens keep unsent drafts and undo steps under their match's id, so each seat has its own. */
  idFor(seat: SeatId | null): string {
    return seat === null ? this.id : `${this.id}/${seat}/`;
  }

  /** Another tab has played on, or has given the game up. */
  async isStale(): Promise<boolean> {
    return (await matches.atHand.value(this.loaded.mode.id))?.playedAt !== this.savedAt;
  }

  save(): void {
    const { id, names, phone, loaded, result, player } = this;
    if (this.isClosed) return;
    if (phone.isEnded && !this.isCounted) {
      this.isCounted = true;
      this.keepWorks();
      if (result) void countGame(scoreGame(id, names, result));
    }
    if (!phone.round) {
      const view = phone.match.view(null);
      loaded.ui.keepShared?.({ view, me: null, matchId: id, player, result });
    }
    const playedAt = (this.savedAt = Date.now());
    const isFinished = (this.isFinished ||= phone.isEnded && !phone.isCovered);
    const saved = { id, names, phone: savePhone(phone), isFinished, playedAt };
    void matches.put(loaded.mode.id, saved);
  }

  /** Gives up an unfinished game, or puts a finished one away. */
  close(): Promise<unknown> {
    if (!this.isCounted) this.keepWorks();
    this.isClosed = true;
    return dropMatch(this.loaded.mode.id);
  }

  /**
   * Only at the end, as the gallery would give a secret away before. Of all records only pictures are
   * kept, since progress and bests are the phone owner's.
   */
  private keepWorks(): void {
    const { match } = this.phone;
    for (const seat of this.names.keys()) keepPictures(match.record(seat)).catch(console.error);
    played.add(match.dealt);
    dropDrafts(this.id);
  }
}
