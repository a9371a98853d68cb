import { identityOf, type BotMove, type Mode } from '../../../../engine';
import { type TableMemory } from '../../../../engine/tables';
import type { Memory } from '../steps/bot';
import { view } from './build-view';
import {
  AttachmentSchema,
  filterOf,
  loadContent,
  type Content,
  type WordAttachment,
} from '../model/content';
import { DIRECTING_ACTIONS, finish, reduce, seatLatecomer, setup } from './phases';
import { report } from './report';
import { record, result } from './results';
import type { CommonSettings } from '../model/settings';
import { isSolo, type AnyShow, type Show } from './contract';
import { ActionSchema, gameSchema, type Action, type Game, type Reason } from '../model/state';
import { upgradeOf } from '../model/upgrade';
import { viewSchema, type View } from '../model/view';

export function defineShow<Own, Shown, Settings extends CommonSettings>(
  rules: Show<Own, Shown, Settings>,
): Mode<Game, Action, View<Shown>, Settings, Content, Memory | TableMemory, Reason> {
  // The shared flow hands a mode's own state back to it unread.
  const show = rules as unknown as AnyShow;
  const { tables } = show;
  return {
    ...identityOf(show.card),
    settings: show.settings,
    actions: ActionSchema,
    states: gameSchema(show.own, show.settings, tables?.mode.states),
    views: viewSchema(rules.shown, tables?.mode.views),
    actionsFor: { owner: isSolo(show) ? [] : DIRECTING_ACTIONS },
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
    finish: (game, ctx) => finish(show, game, ctx),
    seatLatecomer: show.welcome && ((game, seat, ctx) => seatLatecomer(show, game, seat, ctx)),
    // Alone, the results wait for the player.
    wakeAt: (game) =>
      game.over || (isSolo(show) && game.phase === 'results') ? null : game.endsAt,
    phaseKey: (game) => `${game.phase}:${game.step}`,
    view: (game, seat, deck, isOwner) => view(show, game, seat, deck, isOwner) as View<Shown>,
    result: (game) => result(show, game),
    record: (game, seat, deck) => record(show, game, seat, deck),
    report,
    isOver: (game) => game.over,
    seating: { ranksLeavers: true },
    bot(shown, memory, ctx) {
      if (!shown.table) return rules.bot(shown, memory as Memory | null, ctx);
      const { action, ...move } = tables!.bot(shown.table, memory as TableMemory | null, ctx);
      return (action ? { ...move, action: { type: 'table', ...action } } : move) as BotMove<
        Action,
        TableMemory
      >;
    },
    upgrade: upgradeOf(show.settings),
  };
}
