import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon, TextField, toast } from '../../ui';
import { QrCode } from '../../ui/atoms/QrCode';
import { copy } from '../../shell/page/clipboard';
import { strings, useWording, type Fault } from './strings';
import './pairing.css';

interface LayoutProps {
  steps: string[];
  step: number;
  hint: string;
  /** A code, the camera or a wait. */
  stage: ComponentChildren;
  fault: Fault | null;
  children: ComponentChildren;
}

export function Layout({ steps, step, hint, stage, fault, children }: LayoutProps): VNode {
  const t = useWording();
  return (
    <div class="pair">
      <ol class="pair-steps" aria-label={t.steps}>
        {steps.map((name, index) => (
          <li key={name} aria-current={index === step ? 'step' : undefined}>
            {index + 1}. {name}
          </li>
        ))}
      </ol>
      <div class="pair-stage">{stage}</div>
      {fault ? (
        <p key={fault} class="pair-hint pair-fault" role="alert" data-fault={fault}>
          <Icon name="warning" /> {t.faults[fault]}
        </p>
      ) : (
        <p class="pair-hint" aria-live="polite">
          {hint}
        </p>
      )}
      <div class="pair-controls">{children}</div>
    </div>
  );
}

export function Code({ code }: { code: string }): VNode {
  return <QrCode key={code} text={code} label={strings().qr} data-pair-code={code} />;
}

export async function copyCode(code: string): Promise<void> {
  if (await copy(code)) toast(strings().copied, 'success');
  else prompt(strings().copyByHand, code);
}

export function Waiting({ reason }: { reason: 'preparing' | 'connecting' }): VNode {
  return (
    <p class="pair-waiting" role="status">
      <Icon name="qr" />
      {strings()[reason]}
    </p>
  );
}

export function PasteField({ onText }: { onText(text: string): void }): VNode {
  const [text, setText] = useState('');
  const t = strings();
  const submit = (value: string): void => {
    if (value.trim()) onText(value);
    setText('');
  };
  return (
    <div class="pair-paste">
      <TextField
        label={t.paste}
        placeholder={t.paste}
        hideLabel
        autocapitalize="off"
        enterKeyHint="go"
        value={text}
        onValue={setText}
        onEnter={submit}
      />
      <Button icon="next" label={t.use} disabled={!text.trim()} onClick={() => submit(text)} />
    </div>
  );
}
