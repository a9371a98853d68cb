import type { ComponentChildren, ComponentType } from 'preact';
import type {
  BotLevel,
  EngineRefusal,
  FinalResult,
  Presence,
  RandomState,
  SeatId,
  SettingValues,
  Snapshot,
} from '../engine';
import type { SettingLabel } from '../ui';

export interface Player {
  id: SeatId;
  name: string;
  /** Four digits, shown as `Name#0000` where two have one name. */
  tag: string;
  bot: BotLevel | null;
  presence: Presence;
  /** The kit's `Avatar`, `PlayerName`, `Podium` and `Ranking` read these three. */
  avatar?: string | null;
  hasNamesake?: boolean;
  hasForfeited?: boolean;
}

/** What a player has reached, by name. More is better. */
export type Figures = Record<string, number>;

export interface Achieved {
  /** In place of the player's own, such as their team's. */
  place?: number;
  figures?: Figures;
  /** Each course has one set of bests, whatever the opponents. */
  course?: string;
}

export interface ScreenProps<View = { phase: string }, Action = { type: string }> {
  view: View;
  /** This device's seat; null for a spectator and the big screen. */
  me: SeatId | null;
  /** May send the actions that the mode keeps for the owner. */
  isOwner: boolean;
  /** This device runs the room, and may have brought its list. Unlike `isOwner`, still set when `isOver`. */
  ownsRoom?: boolean;
  /** There is no lobby to go back to, and the app offers the next game. */
  isAlone?: boolean;
  /** The device is borrowed or shared, and so keeps no `record`. */
  isLent?: boolean;
  /** The match has ended, and only its last screen is shown again. Nothing reaches the rules. */
  isOver?: boolean;
  /** On a big screen nobody can press anything, and everything is read from across a room. */
  tv: boolean;
  /** A big screen is showing the room, and makes the sounds that everyone must hear. */
  hasBigScreen?: boolean;
  /** Unique to this match, and the same after a reload or a handover. */
  matchId: string;
  /** Knows everyone who has been in the match, also after they leave. */
  player(id: SeatId): Player;
  /** Set on the match's last screen. Those who left early are last. `Results` shows it. */
  result: FinalResult | null;
  /** On the last screen, the best score and `achieved` figures from earlier matches. Empty until they are read. */
  bests: Figures;
  /** The host's game time now. */
  now(): number;
  /**
   * Delivers an action exactly once, across reconnects. Resolves to null, or to the reason for a
   * refusal, which the app has already shown unless it is silent.
   */
  send(action: Action): Promise<string | null>;
  /** Solo modes: ends the match and returns to the mode's menu. */
  quit(): void;
}

/** The match as this device's screen would show it, whether or not that screen is drawn. */
export type ShownMatch<View = { phase: string }> = Pick<
  ScreenProps<View>,
  'view' | 'me' | 'matchId' | 'player' | 'result'
>;

/** Data that the owner brings to a room, such as a word list. Guests see only its label. */
export interface Attachment {
  label: string;
  data: unknown;
}

export interface LobbyProps {
  settings: SettingValues;
  attachedLabel: string | null;
  /** From the mode's `content.kindOf`. */
  attachedKind?: string;
  /** The players share one screen. */
  isOnePhone?: boolean;
  /** Resolves to null, or to the reason for a refusal. */
  attach(attachment: Attachment | null): Promise<string | null>;
}

export interface NoticeProps extends Omit<LobbyProps, 'attach'> {
  /** In a room: the language of each player's screen. */
  languages?: string[];
  /** In a room, for whoever may change its settings. */
  change?(settings: SettingValues): void;
}

export interface SoloStart {
  settings?: Partial<SettingValues>;
  attachment?: unknown;
  seed?: RandomState;
  /** A snapshot that has passed `readSnapshot`, to continue instead of starting anew. */
  resume?: Snapshot;
  /** What `save` was told about the match that is resumed. */
  matchId?: string;
  /**
   * Gets the match from each checkpoint: at the start and after every change, before the screen shows
   * it, or every 300 ms in a real-time game. Without it, the app keeps the match and offers to carry on.
   */
  save?(snapshot: Snapshot, matchId: string): void;
}

export interface MenuProps {
  /** Resolves to null, or to the reason why `setup` refused. The player's seat is 0. */
  start(options?: SoloStart): Promise<string | null>;
  /** False when the mode has just been opened; true after a match, after Back, and at `#/new/<mode>/menu`. */
  returning: boolean;
  /** The `Unfinished` game that the player chose on the home screen. */
  resume?: string;
  /** The player asked for a game and not for the menu, which should start the likeliest one. */
  startsAtOnce?: boolean;
  /** Names the menu's own step in `data-phase`, which is `lobby` until then. */
  setPhase(phase: string): void;
}

/** A solo game that the home screen offers to carry on with. */
export interface Unfinished {
  /** Follows the mode's address, and reaches its menu as `resume`. */
  id: string;
  /** Where it stands, such as "Day 12". */
  detail: string;
  /** When it was last played, in ms since 1970. */
  playedAt: number;
}

/** The rules in three lines, each with a picture. */
export interface HowTo {
  /** Square pixel art from `art()`. */
  art: [string, string, string];
  lines(): [string, string, string];
}

/**
 * A message for each of a mode's own reasons. The app has the engine's, which these may replace.
 * `'silent'` in place of a message is for a refusal that the screen already explains, or that only a
 * second tap meets.
 */
export type RefusalMessages<Reason extends string> = Record<
  Exclude<Reason, EngineRefusal>,
  string
> &
  Partial<Record<EngineRefusal, string>>;

/** A label for each setting, and for each option of a choice. */
export type SettingLabels<Settings> = {
  [Key in keyof Settings]-?: [NonNullable<Settings[Key]>] extends [string]
    ? SettingLabel & { options: Record<NonNullable<Settings[Key]>, string> }
    : SettingLabel;
};

/** What a mode adds to the choices before a match. */
export interface LobbyUi {
  /** Shown to the owner under the settings. */
  Extras?: ComponentType<LobbyProps>;
  /** Shown to everyone under the settings, for what a device should know before the match. */
  Notice?: ComponentType<NoticeProps>;
  /** The keys of settings that have no effect at present. The lobby hides them. */
  unusedSettings?(lobby: Omit<LobbyProps, 'attach'>): string[];
  /** Gives, once, what the owner chose on another page before the room opened. */
  takeAttachment?(): Promise<Attachment | null>;
  /** Brings the attachment of a saved match up to date with what its author has corrected since. */
  refreshAttachment?(attachment: unknown): Promise<unknown>;
}

/** The half of a mode that people see. The app draws the lobby, top bar and banners around it. */
export interface ModeUi<
  View = { phase: string },
  Action = { type: string },
  Reason extends string = never,
  Settings = unknown,
> {
  /** Fills the space under the top bar, and never makes the page scroll. */
  Screen(props: ScreenProps<View, Action>): ComponentChildren;
  /** Shown before a device's first match, and on request. */
  howTo: HowTo;
  /** Like all words, these come from functions, so that they follow the language on the screen. */
  refusals(): RefusalMessages<Reason>;
  settingLabels(): SettingLabels<Settings>;
  /** What a screen reader hears when the phase key changes. Words in another language go in `inLanguage`. */
  announce(view: View, me: SeatId | null): ComponentChildren;
  /**
   * Stores this seat's `record`. May be called again with the same or a longer one. `isOwnOnly`
   * is set on a pupil's phone, which may store nothing that another player wrote.
   */
  keep?(record: unknown, matchId: string, isOwnOnly?: boolean): Promise<void>;
  /** Stores what everyone has made together, such as a podium. Called for every view, seen or not, but never for a pupil. */
  keepShared?(shown: ShownMatch<View>): void;
  /** Gives figures from the last view that count for the player's bests, besides place and score. */
  achieved?(view: View, me: SeatId): Achieved;
  lobby?: LobbyUi;
  /** The rules seat latecomers between rounds, and another round is to come. The app tells them so. */
  seatsNextRound?(view: View): boolean;
  /** Solo modes: nothing would be lost by leaving at this view, so there is nothing to carry on with. */
  isAtRest?(view: View): boolean;
  /** The owner saves something from the last screen, so **Finish now** is the only way to stop early. */
  needsLastScreen?(view: View): boolean;
  /** Its last screens announce the winner in their own way, so the app does not count the places down. */
  revealsItself?: boolean;
  /** Solo modes: shown whenever no match is running. Left out, the settings and Start are. */
  Menu?: ComponentType<MenuProps>;
}
