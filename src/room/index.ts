export type * from './api';
export * from './code';
export * from './link';
export type { Command, RoomRefusal } from './model/commands';
export type { Profile } from './model/members';
export type { ChatLine, Party, RoomOptions } from './model/room';
export type { MemberView, RoomView } from './model/view';
export * from './open';
export type { Clock, Platform, RoomStore } from './platform';
