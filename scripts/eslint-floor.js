// ESLint rules that look up what the app uses in MDN's compatibility data, for the oldest browsers
// in package.json's browserslist. Syntax is left to the build, which rewrites it.
import { createRequire } from 'node:module';
import { FLOOR } from './floor.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Where one of these is missing, nothing breaks. */
const HARMLESS = ['cursor', 'resize', 'scrollbar-color', 'scrollbar-width', 'text-wrap'];
const isHarmless = (name) => HARMLESS.includes(name) || /^:?-webkit-/.test(name);

/** The browsers at the floor that lack a feature. The build adds prefixes, so those count as support. */
function lacking(feature) {
  if (!feature?.__compat) return [];
  return Object.entries(FLOOR).filter(([browser, version]) =>
    [feature.__compat.support[browser.replace('ios_saf', 'safari_ios')]]
      .flat()
      .every(
        ({ version_added: since, flags }) =>
          flags || !(parseFloat(`${since}`.replace('≤', '')) <= version),
      ),
  );
}

const checker = (context) => (node, name, feature) => {
  const browsers = lacking(feature).map((browser) => browser.join(' '));
  if (browsers.length === 0 || isHarmless(name)) return;
  context.report({ node, message: `${name} is missing in ${browsers.join(', ')}.` });
};

const GROUPED_UNITS = {
  cq: 'container_query_length_units',
  dv: 'viewport_percentage_units_dynamic',
};

/** MDN files `safe` under some of the alignment properties, and not under their shorthands. */
const valueOf = (property, name) =>
  css.properties[name === 'safe' ? 'align-items' : property]?.[name];

const functionOf = (name) =>
  [
    css.types,
    css.types.color,
    css.types.gradient,
    css.types.image,
    css.types['basic-shape'],
    css.types['easing-function'],
  ]
    .map((family) => family[name])
    .find(Boolean);

const styles = {
  create(context) {
    const check = checker(context);
    let property = null;
    return {
      Declaration(node) {
        property = node.property;
        check(node, property, css.properties[property]);
      },
      'Declaration Identifier': (node) =>
        isHarmless(property) ||
        check(node, `${property}: ${node.name}`, valueOf(property, node.name)),
      // A custom property's value is not parsed.
      'Declaration > Raw'(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g))
          check(node, `${name}()`, functionOf(name));
      },
      Function(node) {
        check(node, `${node.name}()`, functionOf(node.name));
        const isRelative = node.children[0]?.name === 'from';
        if (isRelative) check(node, `${node.name}(from)`, functionOf(node.name)?.relative_syntax);
      },
      Dimension: (node) =>
        check(node, node.unit, css.types.length[GROUPED_UNITS[node.unit.slice(0, 2)] ?? node.unit]),
      'PseudoClassSelector, PseudoElementSelector': (node) =>
        check(node, `:${node.name}`, css.selectors[node.name]),
      Nth: (node) =>
        node.selector && check(node, ':nth-child(of)', css.selectors['nth-child'].of_syntax),
      Atrule: (node) => check(node, `@${node.name}`, css['at-rules'][node.name]),
      Feature: (node) => check(node, `(${node.name})`, css['at-rules'].media[node.name]),
    };
  },
};

const OWNERS = { ...api, ...javascript.builtins };
const memberOf = (owner, name) => OWNERS[owner]?.[name] ?? OWNERS[owner]?.[`${name}_static`];

/** Asking for a type is slow, so only these names are asked about. */
const SUSPECTS = new Set(
  Object.values(OWNERS).flatMap((owner) =>
    Object.keys(owner)
      .filter((name) => lacking(owner[name]).length > 0)
      .map((name) => name.replace(/_static$/, '')),
  ),
);

/** A type's name and its ancestors', as MDN spells them. */
const namesOf = (type) =>
  type.types?.flatMap(namesOf) ?? [
    type.symbol?.name.replace(/^Readonly|Constructor$/, ''),
    ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf),
  ];

/** `x.y?.()` and `x.y?.z` are how the app says that it can do without. */
const isOptional = (node) =>
  node.parent.optional && [node.parent.callee, node.parent.object].includes(node);

const scripts = {
  create(context) {
    const check = checker(context);
    const { sourceCode } = context;
    const { program, getTypeAtLocation } = sourceCode.parserServices;
    return {
      'MemberExpression[computed=false]'(node) {
        const { name } = node.property;
        if (!SUSPECTS.has(name) || isOptional(node)) return;
        const type = program
          .getTypeChecker()
          .getApparentType(getTypeAtLocation(node.object).getNonNullableType());
        const owner = [node.object.name, ...namesOf(type)].find((one) => memberOf(one, name));
        check(node, `${owner}.${name}`, memberOf(owner, name));
      },
      Program() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        for (const { identifier, isValueReference } of [
          ...through,
          ...variables.flatMap(({ references }) => references),
        ]) {
          const { name } = identifier;
          if (isValueReference) check(identifier, name, OWNERS[name] ?? api.Window[name]);
        }
      },
    };
  },
};

export const floor = { rules: { scripts, styles } };
