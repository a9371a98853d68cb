// Reads matches that earlier versions saved.
import { seatsOf, upgradePhrases, upgrades } from '../../engine';
import { writingSettings } from '../../kit/writing';
import type { State, Title } from './state';

type Version2 = Omit<State, 'lies'> & { lies?: { language: string | null }[]; titles?: Title[] };

/** It had no likes, spares or room's language, and everyone lied about one picture at a time. */
function fromVersion2(saved: unknown): unknown {
  const old = saved as Version2;
  const { lies = [], current } = old;
  const artist = old.exhibits[current]?.prompt.artist;
  const writingLanguage =
    lies.find(({ language }) => language)?.language ?? writingSettings.writingLanguage.default;
  return {
    ...old,
    settings: { ...old.settings, writingLanguage },
    prompts: old.prompts.map((round) => round.map((prompt) => ({ ...prompt, spares: [] }))),
    exhibits: old.exhibits.map((exhibit) => {
      return { ...exhibit, prompt: { ...exhibit.prompt, spares: [] }, liked: [] };
    }),
    tasks: seatsOf(old.phase === 'lying' ? old.players : [])
      .filter((seat) => seat !== artist)
      .map((seat) => ({ seat, exhibit: current })),
    lies,
    ...(old.titles && {
      titles: old.titles.map((title) => ({
        ...title,
        isWritten: title.liars.length > 0,
        likes: [],
      })),
    }),
  };
}

export const upgrade = upgrades({ 1: upgradePhrases, 2: fromVersion2 });
