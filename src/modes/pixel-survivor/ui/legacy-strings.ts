import { defineStrings, plural } from '../../../ui';

/** The words for what outlasts a run: scores, feats, perils and the daily run. */
// prettier-ignore
export const legacyStrings = defineStrings({
  en: {
    score: {
      title: 'Score', best: 'Your best', bestDaily: 'Best daily', record: 'New best!',
      days: 'days', monsters: 'monsters', win: 'victory', peril: 'peril',
    },
    feats: {
      earned: (name: string) => `Feat: ${name}`,
      hint: 'Each feat adds something to your later adventures.',
      kinds: { ability: 'Ability', relic: 'Relic', event: 'Event', boon: 'Boon' },
      done: 'Earned',
      haunts: 'This hero will haunt your next adventure.',
    },
    options: {
      rules: {
        adventure: 'Six bosses, a dangerous road, ghosts, and all that you have unlocked.',
        classic: 'Three long boss fights and a quiet road. Feats count, but add nothing here.',
      },
      perils: 'Each peril keeps those before it', calm: 'No peril',
      locked: (below: number) => (below ? `Win at peril ${below} to open it.` : 'Win a run to open it.'),
      opened: (peril: number) => `Peril ${peril} is open: try it`,
      bonus: (share: number) => `+${share}% score`,
      hardships: {
        roadDamage: (share: number) => `Monsters on the road deal ${share}% more damage.`,
        prices: (share: number) => `Traders ask ${share}% more.`,
        bossHp: (share: number) => `Bosses have ${share}% more HP.`,
        lessSleep: (share: number) => `Sleep heals ${share}% less.`,
        bossDamage: (share: number) => `Bosses deal ${share}% more damage.`,
      },
    },
    daily: {
      streak: 'Streak', longest: 'Longest', share: 'Share', earlier: 'Earlier month', later: 'Later month',
      inARow: (days: number) => `${plural(days, '# day', '# days')} in a row`,
      points: (points: number) => plural(points, '# point', '# points'),
      hint: 'One try a day, on the same road for everyone, with everything unlocked.',
    },
  },
  de: {
    score: {
      title: 'Punkte', best: 'Dein Rekord', bestDaily: 'Tagesrekord', record: 'Neuer Rekord!',
      days: 'für Tage', monsters: 'für Monster', win: 'für den Sieg', peril: 'für Gefahr',
    },
    feats: {
      earned: (name) => `Tat: ${name}`,
      hint: 'Jede Tat bringt etwas Neues in deine nächsten Abenteuer.',
      kinds: { ability: 'Fähigkeit', relic: 'Relikt', event: 'Ereignis', boon: 'Gabe' },
      done: 'Vollbracht',
      haunts: 'Diese Figur spukt durch dein nächstes Abenteuer.',
    },
    options: {
      rules: {
        adventure: 'Sechs Bosse, gefährliche Wege, Geister und alles, was du freigespielt hast.',
        classic: 'Drei lange Bosskämpfe und ruhige Wege. Taten zählen, ändern hier aber nichts.',
      },
      perils: 'Jede Gefahr kommt zu den vorigen hinzu', calm: 'Ohne Gefahr',
      locked: (below) => (below ? `Gewinne dafür bei Gefahr ${below}.` : 'Gewinne dafür eine Reise.'),
      opened: (peril) => `Gefahr ${peril} ist offen: Wag es`,
      bonus: (share) => `+${share} % Punkte`,
      hardships: {
        roadDamage: (share) => `Monster am Weg richten ${share} % mehr Schaden an.`,
        prices: (share) => `Händler verlangen ${share} % mehr.`,
        bossHp: (share) => `Bosse haben ${share} % mehr LP.`,
        lessSleep: (share) => `Schlaf heilt ${share} % weniger.`,
        bossDamage: (share) => `Bosse richten ${share} % mehr Schaden an.`,
      },
    },
    daily: {
      streak: 'Serie', longest: 'Längste', share: 'Teilen', earlier: 'Voriger Monat', later: 'Nächster Monat',
      inARow: (days) => `${plural(days, '# Tag', '# Tage')} in Folge`,
      points: (points) => plural(points, '# Punkt', '# Punkte'),
      hint: 'Ein Versuch am Tag, für alle auf denselben Wegen, und alles ist freigeschaltet.',
    },
  },
});
