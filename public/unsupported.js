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

  var ENGLISH = [
    'en',
    'This browser is too old for Pixel Parlor',
    'It needs iOS or Safari 16.4, Chrome 110 or Firefox 128, or anything later. On an iPhone, update iOS under Settings, General, Software Update. On Android, update Chrome. Or open this link on another device.',
  ];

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

  function show(texts) {
    message.textContent = '';
    texts.forEach(function (text, place) {
      var section = add(message, 'div', 'margin: 1.5em 0');
      section.lang = text[0];
      section.dir = 'auto';
      add(
        section,
        place === 0 ? 'h1' : 'h2',
        'margin: 0 0 0.5em; color: #ffc857; font-size: 1.3em',
        text[1]
      );
      add(section, 'p', 'margin: 0', text[2]);
    });
  }
  show([ENGLISH]);

  // The build writes these from src/app/site.
  var code = navigator.language.split('-')[0];
  if (code === 'en') return;
  var request = new XMLHttpRequest();
  request.open('GET', 'unsupported.' + code + '.json');
  request.responseType = 'json';
  request.onload = function () {
    if (request.status === 200 && request.response) show([request.response, ENGLISH]);
  };
  request.send();
})();
