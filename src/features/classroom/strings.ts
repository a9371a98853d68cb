import { defineStrings } from '../../ui';

export const strings = defineStrings({
  en: {
    teacherAway: 'Waiting for your teacher’s device',
    lessonWaits:
      'While it is away, the lesson is paused. Your seat and answers are kept. If the others are playing, check your Wi-Fi.',
    gathering: 'The lesson is paused',
    phonesAway: 'It goes on by itself when phones are back in reach. Nobody loses time.',
    teacherOffline:
      'This device is offline. The lesson goes on by itself when the network is back.',
    classmatesAway: 'It goes on in a moment, once the others have had time to come back.',
    lessonTitle: 'Your class is still playing',
    lessonText:
      'The lesson runs on this device. If you open another game, it pauses until you are back.',
    leaveClassWarning:
      'The lesson pauses on every phone until you are back. Your class’s page leads back in.',
    refusals: {
      'name-taken': 'Another device has that name. Your teacher can put it right.',
      'no-class': 'That is only possible in a class.',
      'owner-stays': 'In a class, the teacher stays in charge.',
    },
  },
  de: {
    teacherAway: 'Warten auf das Gerät der Lehrkraft',
    lessonWaits:
      'Solange es fehlt, pausiert die Stunde. Dein Platz und deine Antworten bleiben. Spielen die anderen, prüfe dein WLAN.',
    gathering: 'Die Stunde pausiert',
    phonesAway: 'Sie geht von selbst weiter, sobald Handys erreichbar sind. Niemand verliert Zeit.',
    teacherOffline: 'Dieses Gerät ist offline. Mit dem Netz geht die Stunde von selbst weiter.',
    classmatesAway: 'Gleich geht es weiter. Die anderen bekommen kurz Zeit zurückzukommen.',
    lessonTitle: 'Deine Klasse spielt noch',
    lessonText:
      'Die Stunde läuft auf diesem Gerät. Öffnest du ein anderes Spiel, pausiert sie, bis du zurück bist.',
    leaveClassWarning:
      'Die Stunde pausiert auf allen Handys, bis du zurück bist. Die Seite deiner Klasse führt wieder hinein.',
    refusals: {
      'name-taken': 'Diesen Namen hat ein anderes Gerät. Deine Lehrkraft kann das richtigstellen.',
      'no-class': 'Das geht nur in einer Klasse.',
      'owner-stays': 'In einer Klasse behält die Lehrkraft die Leitung.',
    },
  },
});
