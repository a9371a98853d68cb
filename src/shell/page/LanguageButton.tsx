import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/basics';
import { lazy } from './lazy';
import { t } from './messages';

const Languages = lazy(async () => (await import('./Languages')).Languages, 'part');

/** Its globe is there for those who cannot read the screen. In a menu it has its label too. */
export function LanguageButton({ inMenu }: { inMenu?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={inMenu ? 'secondary' : 'ghost'}
        class="language-button"
        icon="globe"
        label={t.language}
        onClick={() => setOpen(true)}
      >
        {inMenu && t.language}
      </Button>
      {isOpen && <Languages onClose={() => setOpen(false)} />}
    </>
  );
}
