import * as v from 'valibot';
import { Refusal } from '../../src/engine';

/**
 * The same mode, but its state lists the `receipt` of every action that it has applied. That list
 * travels through checkpoints and handovers like any state, so it shows a lost or repeated action.
 */
export function withLedger(mode, onRepeat) {
  const inner =
    (name) =>
    (state, ...rest) =>
      mode[name](state.inner, ...rest);
  return {
    ...mode,
    states: v.object({ inner: mode.states, ledger: v.string() }),
    actions: v.object({ type: v.string(), inner: mode.actions, receipt: v.nullable(v.number()) }),
    setup(...args) {
      const state = mode.setup(...args);
      return state instanceof Refusal ? state : { inner: state, ledger: ' ' };
    },
    reduce(state, event, ctx) {
      const receipt = event.action?.receipt ?? null;
      const next = mode.reduce(
        state.inner,
        event.action ? { ...event, action: event.action.inner } : event,
        ctx,
      );
      if (next instanceof Refusal) return next;
      if (receipt === null) return next === state.inner ? state : { ...state, inner: next };
      if (hasApplied(state, receipt)) onRepeat(receipt);
      return { inner: next, ledger: `${state.ledger}${receipt} ` };
    },
    bot(...args) {
      const move = mode.bot(...args);
      return move.action ? { ...move, action: withReceipt(move.action, null) } : move;
    },
    ...Object.fromEntries(
      ['wakeAt', 'phaseKey', 'view', 'result', 'isOver'].map((name) => [name, inner(name)]),
    ),
  };
}

export const withReceipt = (action, receipt) => ({ type: action.type, inner: action, receipt });

export const hasApplied = (state, receipt) => state.ledger.includes(` ${receipt} `);
