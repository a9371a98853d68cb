import { defineStrings } from '../../ui';

export const strings = defineStrings({
  en: {
    title: 'Connection check',
    intro: 'Trouble joining a room? This tries everything that a connection needs.',
    run: 'Check my connection',
    running: 'Checking…',
    parts: {
      broker: 'Broker (finds rooms)',
      local: 'Local address',
      stun: 'Outside address (STUN)',
      relay: 'Relay (TURN)',
      roundTrip: 'Test link, round trip',
    },
    results: {
      works: 'Works',
      open: 'Found',
      hidden: 'Found, as an mDNS name',
      missing: 'Not found',
      unused: 'Not used',
      none: 'Not in use',
      silent: 'No answer',
      'no-login': 'No login',
      offline: 'Offline',
      'broker-down': 'No answer',
      'bad-config': 'Not known',
      'no-webrtc': 'Not tried',
      failed: 'Failed',
    },
    advice: {
      invalid: 'This site’s settings file has a mistake. Tell whoever runs the site:',
      unreadable:
        'This site’s settings could not be loaded, so no server is used. Go online and check again.',
      noRoute:
        'This browser found no way to connect. Join a Wi-Fi, and switch off any VPN or add-on that blocks WebRTC.',
      noBroker:
        'Room codes cannot be looked up right now. On one Wi-Fi, or a hotspot from a phone that is not playing, you can still play: use “Pair a device”.',
      noLink:
        'The test link did not open. A firewall or VPN may be in the way: try a hotspot from a phone that is not playing.',
      noLogin:
        'The app got no login for the relay, so players on other networks may not get through. Tell whoever runs the site:',
      relaySilent:
        'The relay does not answer, or refuses its password. Tell whoever runs the site.',
      localOnly:
        'Only players on your own network can reach you, and some guest Wi-Fis block even that. A hotspot helps, from a phone that is not playing.',
      noRelay:
        'Good to go. There is no relay, so a player on mobile data, a VPN or a guest Wi-Fi may not get through: put everyone on one Wi-Fi then, or a hotspot from a phone that is not playing.',
      slow: 'The connection is slow, so fast games will lag. Move closer to the router.',
      perfect: 'All is well, even for players on strict networks.',
    },
  },
  de: {
    title: 'Verbindungstest',
    intro: 'Kommst du in keinen Raum? Der Test probiert alles aus, was eine Verbindung braucht.',
    run: 'Verbindung testen',
    running: 'Test läuft…',
    parts: {
      broker: 'Vermittler (findet Räume)',
      local: 'Lokale Adresse',
      stun: 'Äußere Adresse (STUN)',
      relay: 'Relais (TURN)',
      roundTrip: 'Testlink, hin und zurück',
    },
    results: {
      works: 'Geht',
      open: 'Gefunden',
      hidden: 'Gefunden, als mDNS-Name',
      missing: 'Nicht gefunden',
      unused: 'Nicht benutzt',
      none: 'Nicht im Einsatz',
      silent: 'Keine Antwort',
      'no-login': 'Kein Zugang',
      offline: 'Offline',
      'broker-down': 'Keine Antwort',
      'bad-config': 'Nicht bekannt',
      'no-webrtc': 'Nicht versucht',
      failed: 'Gescheitert',
    },
    advice: {
      invalid:
        'Die Einstellungsdatei dieser Seite hat einen Fehler. Sag es denen, die sie betreiben:',
      unreadable:
        'Die Einstellungen dieser Seite ließen sich nicht laden, darum wird kein Server benutzt. Geh online und teste noch einmal.',
      noRoute:
        'Dieser Browser findet keinen Weg nach draußen. Geh in ein WLAN und schalte VPNs oder Add-ons aus, die WebRTC blockieren.',
      noBroker:
        'Raumcodes lassen sich gerade nicht nachschlagen. Im selben WLAN oder im Hotspot eines Handys, das nicht mitspielt, könnt ihr trotzdem spielen: mit „Gerät koppeln“.',
      noLink:
        'Der Testlink kam nicht zustande. Vielleicht stört eine Firewall oder ein VPN: Versuch es mit dem Hotspot eines Handys, das nicht mitspielt.',
      noLogin:
        'Die App hat keinen Zugang zum Relais bekommen, darum kommt aus anderen Netzen vielleicht niemand durch. Sag es denen, die diese Seite betreiben:',
      relaySilent:
        'Das Relais antwortet nicht oder lehnt sein Passwort ab. Sag es denen, die diese Seite betreiben.',
      localOnly:
        'Dich erreicht nur, wer im selben Netz ist, und manche Gäste-WLANs verhindern selbst das. Es hilft der Hotspot eines Handys, das nicht mitspielt.',
      noRelay:
        'Es kann losgehen. Ohne Relais kommt aber nicht jeder durch, der mobile Daten, ein VPN oder ein Gäste-WLAN nutzt: Geht dann alle ins selbe WLAN oder in den Hotspot eines Handys, das nicht mitspielt.',
      slow: 'Die Verbindung ist langsam, schnelle Spiele werden ruckeln. Geh näher an den Router.',
      perfect: 'Alles bestens, auch für Leute in strengen Netzen.',
    },
  },
});

export type Advice = keyof ReturnType<typeof strings>['advice'];
