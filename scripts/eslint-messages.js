// ESLint rules that keep text in message files. See docs/translating.md.
const TEXT = /^(Literal|TemplateLiteral|ArrowFunctionExpression|(Object|Array)Expression)$/;

const noInlineText = {
  meta: { type: 'problem' },
  create: (context) => ({
    ObjectExpression(node) {
      const has = (language) =>
        node.properties.some(
          ({ key, value }) => (key?.name ?? key?.value) === language && TEXT.test(value.type),
        );
      if (has('en') && has('de')) {
        context.report({ node, message: 'Put text in messages/en.json and messages/de.json.' });
      }
    },
  }),
};

/** Tests have every message from the start, so only the built app would show a read that is too early. */
const readInTime = {
  meta: { type: 'problem' },
  create: (context) => ({
    'ImportDeclaration[source.value=/\\u002Fmessages$/] > [imported.name="t"]'(specifier) {
      const [{ references }] = context.sourceCode.getDeclaredVariables(specifier);
      for (const { identifier: node, from } of references) {
        if (
          node.parent.type === 'ArrayExpression' &&
          /^use/.test(node.parent.parent.callee?.name)
        ) {
          context.report({
            node,
            message: 'This object never changes: depend on `language.value`.',
          });
        }
        const isRead = /^(Member|Spread)/.test(node.parent.type) || node.parent.id?.properties;
        if (isRead && from.variableScope.type === 'module') {
          context.report({
            node,
            message: 'Messages load after the module: read them in a function.',
          });
        }
      }
    },
  }),
};

export const messages = { rules: { 'no-inline-text': noInlineText, 'read-in-time': readInTime } };
