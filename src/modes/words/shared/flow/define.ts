import { identityOf, type BotMove, type Mode } from '../../../../engine';
import type { TableMemory } from '../../../../engine/tables';
import {
  AttachmentSchema,
  filterOf,
  inLanguages,
  loadContent,
  type Content,
  type WordAttachment,
} from '../model/content';
import type { CommonSettings } from '../model/settings';
import { ActionSchema, gameSchema, type Action, type Game, type Reason } from '../model/state';
import { upgradeOf } from '../model/upgrade';
import { viewSchema, type View } from '../model/view';
import type { Memory } from '../steps/bot';
import { seatsStillIn } from '../steps/players';
import { view } from './build-view';
import { isSolo, type AnyRules, type WordRules } from './contract';
import { OWNER_ACTIONS, finish, reduce, seatLatecomer, setup } from './phases';
import { report } from './report';
import { record, result } from './results';

/** Makes a mode of a word game's rules. */
export function defineWordGame<Own, Shown, Settings extends CommonSettings>(
  own: WordRules<Own, Shown, Settings>,
): Mode<Game, Action, View<Shown>, Settings, Content, Memory | TableMemory, Reason> {
  // The shared flow hands a game's own state back to it unread.
  const rules = own as unknown as AnyRules;
  const { tables } = rules;
  return {
    ...identityOf(rules.card),
    settings: rules.settings,
    actions: ActionSchema,
    states: gameSchema(rules.own, rules.settings, tables?.mode.states),
    views: viewSchema(own.shown, tables?.mode.views),
    actionsFor: { owner: isSolo(rules) ? [] : OWNER_ACTIONS },
    content: {
      attachment: AttachmentSchema,
      load: (settings, attachment) =>
        loadContent(
          settings,
          { ...filterOf(settings), ...rules.widen?.(settings) },
          attachment as WordAttachment | null,
        ),
      inLanguages,
    },
    setup: (settings, seated, ctx) => setup(rules, settings, seated, ctx),
    reduce: (game, event, ctx) => reduce(rules, game, event, ctx),
    finish: (game, ctx) => finish(rules, game, ctx),
    seatLatecomer:
      rules.flow?.seatLatecomer && ((game, seat, ctx) => seatLatecomer(rules, game, seat, ctx)),
    onlyWatches: (game, seat) => !seatsStillIn(game).includes(seat),
    // Alone, the results wait for the player.
    wakeAt: (game) =>
      game.over || (isSolo(rules) && game.phase === 'results') ? null : game.endsAt,
    phaseKey: (game) => `${game.phase}:${game.step}`,
    view: (game, seat, deck, isOwner) => view(rules, game, seat, deck, isOwner) as View<Shown>,
    result: (game) => result(rules, game),
    record: (game, seat, deck) => record(rules, game, seat, deck),
    report,
    isOver: (game) => game.over,
    seating: { ranksLeavers: true },
    bot(shown, memory, ctx) {
      if (!shown.table) return own.bot(shown, memory as Memory | null, ctx);
      const { action, ...move } = tables!.bot(shown.table, memory as TableMemory | null, ctx);
      return (action ? { ...move, action: { type: 'table', ...action } } : move) as BotMove<
        Action,
        TableMemory
      >;
    },
    upgrade: upgradeOf(rules.settings),
  };
}
