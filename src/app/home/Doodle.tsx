import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { art } from '../../pixels/art';
import { PALETTE } from '../../pixels/palette';
import { EMPTY_PICTURE, PICTURE_PATTERN } from '../../pixels/picture';
import { Badge, Button, PixelArt, preference, say } from '../../ui';
import { PixelCanvas } from '../../ui/drawing/PixelCanvas';
import { strings } from './strings';

const INVITATION = art('........ .RR..RR. RWIRRRRR RIRRRRRR RRRRRRRR .RRRRRR. ..RRRR.. ...RR...');
const COLOURS = [8, 5, 9, 12, 14, 4];

const doodle = preference(
  'doodle',
  INVITATION,
  (value) => typeof value === 'string' && PICTURE_PATTERN.test(value),
);

export function Doodle(): VNode {
  const t = strings();
  const [colour, setColour] = useState(COLOURS[0]!);
  return (
    <>
      <div class="doodle">
        <PixelCanvas
          picture={doodle.value}
          colour={colour}
          onChange={(picture) => (doodle.value = picture)}
        />
        {doodle.value === INVITATION && (
          <Badge tone="brand" icon="pencil">
            {t.tryIt}
          </Badge>
        )}
      </div>
      <div class="doodle-colours">
        {COLOURS.map((index) => (
          <Button
            key={index}
            variant="ghost"
            label={say(PALETTE[index]!.name)}
            aria-pressed={index === colour}
            onClick={() => setColour(index)}
          >
            <PixelArt board art={index.toString(16)} size={1.75} />
          </Button>
        ))}
        <Button
          variant="ghost"
          icon="trash"
          label={t.clear}
          onClick={() => (doodle.value = EMPTY_PICTURE)}
        />
      </div>
    </>
  );
}
