import { Random } from '../../src/engine';

/**
 * Has the mode's bot play on a device, from the views that reach it and through its session.
 * `send(session, action)` defaults to `session.act`.
 */
export function playByBot(device, mode, { content, level = 'normal', send = null }) {
  const random = new Random(device.world.random.fork());
  const attach = (session) => {
    const { clock } = device.platform;
    let memory = null;
    let seen = null;
    let cancel = () => {};
    const thinkIn = (delayMs) => {
      cancel();
      cancel = clock.after(Math.max(1, delayMs), think);
    };

    function think() {
      const { match, me, room, status } = session.state;
      if (!match || !room.seated.includes(me)) return;
      if (status.is !== 'in' || room.pause) return thinkIn(500);
      const ctx = { now: Math.round(session.now()), random, content, seat: me, level };
      const move = mode.bot(match.view, memory, ctx);
      if (move.memory !== undefined) memory = move.memory;
      if (move.againInMs !== undefined) thinkIn(move.againInMs);
      if (!move.action) return;
      const sent = send ? send(session, move.action) : session.act(move.action);
      // A person whose move was refused would look again too.
      sent.then((reason) => reason && session.state.match?.key === match.key && thinkIn(500));
    }

    const look = ({ match }) => {
      const moment = match && `${match.id} ${match.key}`;
      if (moment !== seen) thinkIn(1);
      seen = moment;
    };
    session.subscribe(look);
    look(session.state);
  };
  device.watch(attach);
}
