import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    title: 'Connection check',
    intro: 'Trouble joining a room? This tries everything that a connection needs.',
    run: 'Check my connection',
    running: 'Checking…',
    parts: {
      broker: 'Broker (finds rooms)',
      socketRelay: 'Relay (socket)',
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
        'This site has no relay, so devices must reach each other directly, and one device cannot test that alone. A Wi-Fi at home allows it. Guest and school Wi-Fi, mobile data and VPNs often do not: then put everyone on a hotspot from a phone that is not playing.',
      blocked:
        'This network seems to block direct links, and this site has no relay. Put everyone on a hotspot from a phone that is not playing.',
      relayOnly: 'You can play. This browser has no WebRTC, so games go through this site’s relay.',
      relayed:
        'You can play. Direct links seem to be blocked here, so games go through this site’s relay.',
      serverSilent:
        'This site’s server does not answer, so room codes do not work. Check your connection, or tell whoever runs the site.',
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
      socketRelay: 'Relais (Socket)',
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
        'Diese Seite hat kein Relais. Die Geräte müssen sich also direkt erreichen, und das kann eines allein nicht testen. Im WLAN zu Hause geht es. In Gäste- und Schul-WLANs, mit mobilen Daten und VPNs oft nicht: Geht dann alle in den Hotspot eines Handys, das nicht mitspielt.',
      blocked:
        'Dieses Netz scheint direkte Verbindungen zu sperren, und diese Seite hat kein Relais. Geht alle in den Hotspot eines Handys, das nicht mitspielt.',
      relayOnly:
        'Du kannst spielen. Dieser Browser hat kein WebRTC, darum laufen Spiele über das Relais dieser Seite.',
      relayed:
        'Du kannst spielen. Direkte Verbindungen scheinen hier gesperrt, darum laufen Spiele über das Relais dieser Seite.',
      serverSilent:
        'Der Server dieser Seite antwortet nicht, darum gehen Raumcodes nicht. Prüfe dein Netz oder sag es denen, die die Seite betreiben.',
      slow: 'Die Verbindung ist langsam, schnelle Spiele werden ruckeln. Geh näher an den Router.',
      perfect: 'Alles bestens, auch für Leute in strengen Netzen.',
    },
  },
});

export type Advice = keyof ReturnType<typeof strings>['advice'];
