import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon, TextField, toast } from '../../../ui';
import { QrCode } from '../../../ui/atoms/QrCode';
import { copy } from '../../../shell/page/clipboard';
import { useWording, type Fault } from './wording';
import { t } from './messages';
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
  const wording = useWording();
  return (
    <div class="pair">
      <ol class="pair-steps" aria-label={wording.steps}>
        {steps.map((name, index) => (
          <li key={name} aria-current={index === step ? 'step' : undefined}>
            {index + 1}. {name}
          </li>
        ))}
      </ol>
      <div class="pair-stage">{stage}</div>
      {fault ? (
        <p key={fault} class="pair-hint pair-fault" role="alert" data-fault={fault}>
          <Icon name="warning" /> {wording.faults[fault]}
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
  return <QrCode key={code} text={code} label={t.qr} data-pair-code={code} />;
}

export async function copyCode(code: string): Promise<void> {
  if (await copy(code)) toast(t.copied, 'success');
  else prompt(t.copyByHand, code);
}

export function Waiting({ reason }: { reason: 'preparing' | 'connecting' }): VNode {
  return (
    <p class="pair-waiting" role="status">
      <Icon name="qr" />
      {t[reason]}
    </p>
  );
}

export function PasteField({ onText }: { onText(text: string): void }): VNode {
  const [text, setText] = useState('');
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
