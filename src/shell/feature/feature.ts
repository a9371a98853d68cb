import type { ComponentType, VNode } from 'preact';
import type { Config } from '../../net/config';
import type { RoomFeature, RoomView, Session, SessionState } from '../../room';
import type { IconName, Tone } from '../../ui';
import type { LoopName } from '../../ui/music';
import type { Game } from '../modes/families';
import type { RoomContext } from '../visit/context';
import type { PageSlots, RoomSlots } from './slots';

/**
 * All that a feature adds to the app. Every member is optional. This value loads with the home
 * screen, so anything large goes behind `lazy`, `lazyFill` or `import()`.
 */
export interface Feature {
  /** Where several features fill one place, a lower number comes first. The default is 0. */
  order?: number;
  pages?: FeaturePage[];
  /** A large button on the home screen. Without a `place`, it is in "Play with friends". */
  homeWay?(config: Config | null): HomeWay | false;
  /** A small button on the home screen. Without a `place`, it is at the foot. */
  homeLink?(config: Config | null): (HomeLink & { place?: 'friends' | 'learning' }) | false;
  /** Another way to play this game than in a room, offered behind its tile as `#/<page>/<mode>`. */
  wayToPlay?(game: Game): { page: string; icon: IconName; name: string } | false;
  slots?: Fills<PageSlots>;

  /** Loads the modules that define its shelves. Backups and sync know only shelves that are loaded. */
  shelves?(): Promise<unknown>;

  /** Its pure part in the room: data, commands and policy. */
  room?(): Promise<{ feature: RoomFeature }>;
  /** Its part on a room's screens. Name the file `in-room.tsx`, and it loads in the lobby's script. */
  inRoom?(): Promise<{ inRoom: InRoom }>;
  /** Recognises the code of one of its public rooms. */
  publicRoomAt?(code: string): PublicRoom | null;

  /** Its games for the home screen's "Carry on". */
  unfinished?(): Promise<UnfinishedGame[]>;
  /** What "Carry on" calls a stored room, if it is one of this feature's. */
  nameStoredRoom?(room: Record<string, unknown>): string | false;
  /** Start-up work on each room that the device has stored. */
  tidyStoredRoom?(stored: StoredRoom): Promise<unknown> | false;
  /** Asked before a stored room is erased. It stays if this resolves to false. */
  mayEraseStoredRoom?(stored: StoredRoom): Promise<boolean>;
}

/** A page at `#/<name>` and `#/<name>/<id>`. */
export interface FeaturePage {
  name: string;
  Component: ComponentType;
  /** Takes only these ids, and leaves the others to the app's own page of that name. */
  when?(id: string): boolean;
  /** It is a game or the way into one, which no banner may interrupt. */
  isGame?(id: string): boolean;
}

export interface HomeLink {
  href: string;
  icon: IconName;
  name: string;
}

export interface HomeWay extends HomeLink {
  hint: string;
  colour: string;
  /** Among the ways to play that need no second device. */
  place?: 'this-device';
}

/**
 * By slot, a function that gives an element, or nothing where it has nothing to show. It is called
 * as a plain function, so hooks belong in the component that it returns.
 */
export type Fills<Slots> = {
  [Name in keyof Slots]?: (props: Slots[Name]) => VNode | null | false;
};

/** What a feature puts on a room's screens, and its answers to what those screens ask. */
export interface InRoom {
  slots?: Fills<RoomSlots>;
  /** Called on each change of this tab's room, also while another page is showing. */
  onChange?(session: Session, state: SessionState, before: SessionState): void;
  /** The words for its commands' refusals, by reason. */
  refusals?(): Record<string, string>;
  /** Replaces the game's name in the top bar. */
  title?(context: RoomContext): string | false;
  /** Replaces the lobby's music. */
  lobbyMusic?(context: RoomContext): LoopName | false;
  /** Replaces what players are told while the room cannot go on. */
  interruption?(state: SessionState): Interruption | false;
  /** A banner, unless the connection needs one. */
  banner?(context: RoomContext): { name: string; icon: IconName; text: string } | false;
  /** Replaces the warning before leaving the room. */
  leaveWarning?(state: SessionState): string | false;
  /** Replaces the warning before a host opens another game. */
  switchWarning?(state: SessionState): { title: string; text: string } | false;
  /** The room has a score between matches too, which leaving would lose. */
  keepsScore?(room: RoomView): boolean;
  /** One game of a series has been played, and the next is to come. */
  isBetweenGames?(room: RoomView): boolean;
  /** The games that follow the room's present one, where a series is planned. */
  gamesToCome?(room: RoomView): readonly string[] | false;
  /** It offers a way to link two devices of this room while the site's server is out of reach. */
  linksWithoutServer?(room: RoomView): boolean;
  /** Members do not choose their own names. */
  assignsNames?(room: RoomView): boolean;
  /** Someone other than its owner plays on this device, so it stores no records of theirs. */
  isDeviceLent?(room: RoomView, me: number | null): boolean;
}

export interface Interruption {
  /** Shown as `data-banner`. */
  name: string;
  icon: IconName;
  tone: Tone;
  title: string;
  text: string;
}

export interface PublicRoom {
  /** The page that finds another room like it. */
  searchAddress: string;
  /** The page that must come first, while this device may not enter. */
  detour(config: Config | null): string | null;
}

export interface UnfinishedGame {
  mode: string;
  address: string;
  detail: string;
  playedAt: number;
  giveUp?(): Promise<unknown>;
}

/** A room as some release has stored it, so nothing in it has been checked. */
export interface StoredRoom {
  /** `<role>/<code>`, which begins the keys of its records. */
  key: string;
  /** By the room store's slot. */
  records: Map<string, unknown>;
  room: Record<string, unknown> | undefined;
  isOpener: boolean;
  lastUsedAt: number;
}
