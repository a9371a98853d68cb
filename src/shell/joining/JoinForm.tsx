import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readCode } from '../../room/code';
import { Button, TextField } from '../../ui/basics';
import { navigate } from '../address/route';
import { t } from './messages';

export function JoinForm({
  page = 'join',
  hideLabel,
}: {
  page?: 'join' | 'tv';
  hideLabel?: boolean;
}): VNode {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  const join = (typed: string): void => {
    const code = readCode(typed);
    if (code) navigate(`#/${page}/${code}`);
    else setRefused(true);
  };
  return (
    <div class="field-row join-form">
      <TextField
        clear
        label={t.code}
        hideLabel={hideLabel}
        placeholder={hideLabel ? t.code : '····'}
        autocapitalize="characters"
        enterKeyHint="go"
        value={text}
        error={refused ? t.badCode : null}
        onValue={(typed) => {
          setText(typed);
          setRefused(false);
        }}
        onEnter={join}
      />
      <Button variant="primary" onClick={() => join(text)}>
        {t.join}
      </Button>
    </div>
  );
}
