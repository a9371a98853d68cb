// Tells a browser that is too old so, in place of a blank page or a game that breaks halfway.
// A file of its own and in ES5, since such a browser may not be able to parse the app.
(function () {
  // The newest things that the app needs. Together they draw the line of package.json's browserslist.
  function isRecent() {
    return (
      'toSorted' in Array.prototype &&
      'showModal' in document.createElement('dialog') &&
      CSS.supports('selector(:has(a))') &&
      CSS.supports('container-type: size') &&
      matchMedia('(width >= 0px)').matches
    );
  }
  if (isRecent()) return;

  var TEXTS = [
    [
      'en',
      'This browser is too old for Pixel Parlor',
      'It needs iOS or Safari 16.4, Chrome 110 or Firefox 128, or anything later. On an iPhone, update iOS under Settings, General, Software Update. On Android, update Chrome. Or open this link on another device.',
    ],
    [
      'de',
      'Dieser Browser ist zu alt für Pixel Parlor',
      'Nötig ist mindestens iOS oder Safari 16.4, Chrome 110 oder Firefox 128. Aktualisiere am iPhone iOS unter Einstellungen, Allgemein, Softwareupdate, und unter Android Chrome. Oder öffne diesen Link auf einem anderen Gerät.',
    ],
  ];
  if (/^de/.test(navigator.language)) TEXTS.reverse();

  // Styled here, since the app's sheet is beyond such a browser too.
  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    element.textContent = text || '';
    return element;
  }

  // Without its root, the app does not start.
  document.body.removeChild(document.getElementById('app'));
  document.documentElement.style.background = '#0f0f23';
  var message = add(
    document.body,
    'main',
    'display: block; max-width: 30em; margin: 0 auto; padding: 1em 1.5em; color: #fff; font: 17px/1.4 sans-serif'
  );
  message.setAttribute('data-unsupported', '');
  TEXTS.forEach(function (text, place) {
    var section = add(message, 'div', 'margin: 1.5em 0');
    section.lang = text[0];
    add(
      section,
      place === 0 ? 'h1' : 'h2',
      'margin: 0 0 0.5em; color: #ffc857; font-size: 1.3em',
      text[1]
    );
    add(section, 'p', 'margin: 0', text[2]);
  });
})();
