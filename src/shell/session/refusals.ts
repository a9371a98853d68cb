import type { EngineRefusal } from '../../engine';
import type { ModeUi } from '../../kit/screens';
import { defineStrings, toast } from '../../ui';
import { inRoomParts } from '../feature';

const engineStrings = defineStrings<Record<EngineRefusal, string>>({
  en: {
    'not-owner': 'Only the room’s owner can do that.',
    late: 'Too late, the game has moved on.',
    malformed: 'The host did not understand that. Reloading may help.',
    'not-seated': 'You are watching. You get a seat in the next match.',
    'rule-error': 'The game could not do that, and nothing changed. Try something else.',
  },
  de: {
    'not-owner': 'Das darf nur die Spielleitung.',
    late: 'Zu spät, das Spiel ist schon weiter.',
    malformed: 'Der Host hat das nicht verstanden. Neu laden kann helfen.',
    'not-seated': 'Du schaust zu. In der nächsten Partie bekommst du einen Platz.',
    'rule-error':
      'Das konnte das Spiel nicht, und nichts hat sich geändert. Versuch etwas anderes.',
  },
});

const roomStrings = defineStrings({
  en: {
    'too-few': 'This game needs more players. Invite someone or add a bot.',
    playing: 'That has to wait until the match is over.',
    full: 'Every seat is taken.',
    'no-such-seat': 'That is not possible for this player any more.',
    'not-away': 'That player is back in their seat.',
    'unknown-mode': 'The host’s app does not have this game. It needs an update.',
    'update-needed': 'Someone here has another version of this game. Pick a different one.',
    'bad-settings': 'The game does not allow that setting.',
    'bad-attachment': 'The game cannot use that list. Pick another.',
    'bad-name': 'A name needs a visible letter.',
    'name-fixed': 'The room’s owner has chosen your name, so it stays.',
    rude: 'This room’s filter does not let that through. Put it another way.',
    blank: 'Write something first.',
    'too-long': 'That is too long. Make it shorter.',
    'too-many': 'There is no room for more. Take one out first.',
    'public-room': 'That is not possible in a public room.',
    'too-fast': 'Not so fast! Try again in a moment.',
    'too-large': 'That is too large to send.',
    paused: 'The game is paused.',
    'load-failed': 'The host could not load the game. Check its connection and try again.',
    closed: 'You are no longer in the room.',
  },
  de: {
    'too-few': 'Dieses Spiel braucht mehr Spieler. Lade jemanden ein oder nimm einen Bot dazu.',
    playing: 'Das geht erst nach der Partie.',
    full: 'Alle Plätze sind besetzt.',
    'no-such-seat': 'Das geht bei diesem Spieler nicht mehr.',
    'not-away': 'Dieser Spieler ist wieder an seinem Platz.',
    'unknown-mode': 'Die App des Hosts kennt dieses Spiel nicht. Sie braucht ein Update.',
    'update-needed': 'Jemand hier hat eine andere Version dieses Spiels. Wähle ein anderes.',
    'bad-settings': 'Diese Einstellung lässt das Spiel nicht zu.',
    'bad-attachment': 'Mit dieser Liste kann das Spiel nichts anfangen. Wähle eine andere.',
    'bad-name': 'Ein Name braucht ein sichtbares Zeichen.',
    'name-fixed': 'Die Spielleitung hat deinen Namen gewählt, darum bleibt er.',
    rude: 'Das lässt der Filter dieses Raums nicht durch. Sag es anders.',
    blank: 'Schreib erst etwas.',
    'too-long': 'Das ist zu lang. Fass dich kürzer.',
    'too-many': 'Mehr passt nicht hinein. Nimm erst etwas heraus.',
    'public-room': 'Das geht in einem öffentlichen Raum nicht.',
    'too-fast': 'Nicht so schnell! Versuch es gleich noch einmal.',
    'too-large': 'Das ist zu groß zum Senden.',
    paused: 'Das Spiel ist pausiert.',
    'load-failed': 'Der Host konnte das Spiel nicht laden. Prüft seine Verbindung.',
    closed: 'Du bist nicht mehr im Raum.',
  },
});

const wordsIn = <T>(table: Record<string, T>, reason: string): T | undefined =>
  Object.hasOwn(table, reason) ? table[reason] : undefined;

/** Shows why a request was refused, if the mode or the room has words for it. Passes it on. */
export function showRefusal(reason: string | null, ui?: ModeUi): string | null {
  if (reason === null) return null;
  const own = wordsIn(ui?.refusals() ?? {}, reason);
  if (own === 'silent') return reason;
  const tables = [roomStrings(), engineStrings(), ...inRoomParts.map((part) => part.refusals?.())];
  const text = own ?? wordsIn<string>(Object.assign({}, ...tables), reason);
  if (text) toast(text, 'warning');
  return reason;
}
