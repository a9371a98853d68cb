import { useEffect, useMemo, useState } from 'preact/hooks';
import { offerFiles } from '../../../../kit/media/ui';
import type { Imported } from '../../../../words/import';
import { readCards, wantedBy } from '../../../../words/import/anki/reading';
import {
  contentsOf,
  select,
  type Contents,
  type PackageChoices,
  type Selection,
} from '../../../../words/import/anki/select';
import type { PackageProblem } from '../../../../words/import/anki/types';
import { PackageReader } from './reader';

/** Drawing the progress for every file would slow the work. */
const PROGRESS_MS = 250;

export type Progress = [done: number, total: number];

export interface Opened {
  reader: PackageReader;
  contents: Contents;
}

/** Null while it is being opened. */
export function useOpened(file: Blob): Opened | PackageProblem | null {
  const [opened, setOpened] = useState<Opened | PackageProblem | null>(null);
  useEffect(() => {
    const reader = new PackageReader();
    const withdraw = offerFiles((id) => reader.files.get(id));
    void reader.open(file).then((notes) => {
      if (typeof notes === 'string') reader.close();
      setOpened(typeof notes === 'string' ? notes : { reader, contents: contentsOf(notes) });
    });
    return () => {
      withdraw();
      reader.close();
    };
  }, [file]);
  return opened;
}

interface Read {
  selection: Selection;
  /** Null while the files that the choices need are being taken. */
  imported: Imported | 'too-much-media' | null;
  progress: Progress;
}

export function useReading({ reader, contents }: Opened, choices: PackageChoices): Read {
  const selection = useMemo(() => select(contents, choices), [choices.deck, choices.layouts]);
  const [progress, setProgress] = useState<Progress>([0, 0]);
  const [taken, setTaken] = useState<{ selection: Selection; fits: boolean }>();
  useEffect(() => {
    const taking = new AbortController();
    let shownAt = -Infinity;
    function show(...now: Progress): void {
      if (performance.now() - shownAt < PROGRESS_MS) return;
      shownAt = performance.now();
      setProgress(now);
    }
    setProgress([0, 0]);
    void reader
      .take(wantedBy(selection.cards ?? []), taking.signal, show)
      .then((fits) => taking.signal.aborted || setTaken({ selection, fits }));
    return () => taking.abort();
  }, [selection]);
  const imported = useMemo(() => {
    if (taken?.selection !== selection) return null;
    return taken.fits ? readCards(selection, choices, reader.lookUp) : 'too-much-media';
  }, [taken, selection, choices]);
  return { selection, imported, progress };
}
