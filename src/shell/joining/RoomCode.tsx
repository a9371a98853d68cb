import type { VNode } from 'preact';

export const RoomCode = ({ code }: { code: string }): VNode => (
  <p class="room-code clear-type" dir="ltr">
    {[...code].map((letter) => (
      <span>{letter}</span>
    ))}
  </p>
);
