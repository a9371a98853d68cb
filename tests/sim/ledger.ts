import * as v from 'valibot';
import { Refusal } from '../../src/engine';

const BITS = 30;

/**
 * The same mode, but its state marks the `receipt` of every action that it has applied. The marks
 * travel through checkpoints and handovers like any state, so they show a lost or repeated action.
 * `onChange(state, event, now)` hears every event that the rules accept.
 */
export function withLedger(mode, onChange) {
  const inner =
    (name) =>
    (state, ...rest) =>
      mode[name](state.inner, ...rest);
  const changing =
    (name) =>
    (state, ...rest) => {
      const next = mode[name](state.inner, ...rest);
      if (next === null) return null;
      if (next === state.inner) return state;
      const after = { ...state, inner: next };
      onChange(after, { type: name, receipt: null, isRepeat: false }, rest.at(-1).now);
      return after;
    };
  const { chatAudience, inAction } = mode.writing ?? {};
  return {
    ...mode,
    ...(mode.seatLatecomer && { seatLatecomer: changing('seatLatecomer') }),
    ...(mode.finish && { finish: changing('finish') }),
    ...(mode.record && { record: inner('record') }),
    ...(mode.report && { report: inner('report') }),
    ...(mode.onlyWatches && { onlyWatches: inner('onlyWatches') }),
    ...(mode.waitsFor && { waitsFor: inner('waitsFor') }),
    writing: {
      ...mode.writing,
      ...(chatAudience && { chatAudience: (state, seat) => chatAudience(state.inner, seat) }),
      ...(inAction && { inAction: (action) => inAction(action.inner) }),
    },
    states: v.object({ inner: mode.states, ledger: v.array(v.number()) }),
    actions: v.object({ type: v.string(), inner: mode.actions, receipt: v.nullable(v.number()) }),
    setup(...args) {
      const state = mode.setup(...args);
      return state instanceof Refusal ? state : { inner: state, ledger: [] };
    },
    reduce(state, event, ctx) {
      const receipt = event.action?.receipt ?? null;
      const plainEvent = event.action ? { ...event, action: event.action.inner } : event;
      const next = mode.reduce(state.inner, plainEvent, ctx);
      if (next instanceof Refusal) return next;
      const isRepeat = receipt !== null && hasApplied(state.ledger, receipt);
      const ledger = receipt === null ? state.ledger : marked(state.ledger, receipt);
      const after = next === state.inner && receipt === null ? state : { inner: next, ledger };
      onChange(after, { type: event.type, receipt, isRepeat }, ctx.now);
      return after;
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

function marked(ledger, receipt) {
  const word = Math.floor(receipt / BITS);
  const next = ledger.slice();
  while (next.length <= word) next.push(0);
  next[word] |= 1 << (receipt % BITS);
  return next;
}

export const withReceipt = (action, receipt) => ({ type: action.type, inner: action, receipt });

export const hasApplied = (ledger, receipt) =>
  Boolean(ledger[Math.floor(receipt / BITS)] & (1 << (receipt % BITS)));
