import { identityOf, type Mode } from '../../engine';
import type { Memory } from './bot';
import { view } from './build-view';
import {
  AttachmentSchema,
  filterOf,
  loadContent,
  type Content,
  type WordAttachment,
} from './content';
import { DIRECTING_ACTIONS, reduce, setup } from './flow';
import { result } from './results';
import type { CommonSettings } from './settings';
import { isSolo, type AnyShow, type Show } from './show';
import { ActionSchema, gameSchema, type Action, type Game, type Reason } from './state';
import { upgrade } from './upgrade';
import { viewSchema, type View } from './view';

export function defineShow<Own, Shown, Settings extends CommonSettings>(
  rules: Show<Own, Shown, Settings>,
): Mode<Game, Action, View<Shown>, Settings, Content, Memory, Reason> {
  // The shared flow hands a mode's own state back to it unread.
  const show = rules as unknown as AnyShow;
  return {
    ...identityOf(show.card),
    settings: show.settings,
    actions: ActionSchema,
    states: gameSchema(show.own, show.settings),
    views: viewSchema(rules.shown),
    ownerActions: isSolo(show) ? [] : DIRECTING_ACTIONS,
    content: {
      attachment: AttachmentSchema,
      load: (settings, attachment) =>
        loadContent(
          settings,
          { ...filterOf(settings), ...show.widen?.(settings) },
          attachment as WordAttachment | null,
        ),
    },
    setup: (settings, seated, ctx) => setup(show, settings, seated, ctx),
    reduce: (game, event, ctx) => reduce(show, game, event, ctx),
    wakeAt: (game) => (game.over ? null : game.endsAt),
    phaseKey: (game) => `${game.phase}:${game.step}`,
    view: (game, seat, deck) => view(show, game, seat, deck) as View<Shown>,
    result: (game, deck) => result(show, game, deck),
    isOver: (game) => game.over,
    bot: rules.bot,
    ranksLeavers: true,
    upgrade: (state) => upgrade(state, show.settings),
  };
}
