import { Template } from '@huggingface/jinja';

/** Home Assistant's own filters. The engine takes no new ones, so each becomes a call of the function of that name. */
const FILTERS = { from_json: (text) => JSON.parse(text) };

function adapt(node) {
  if (typeof node !== 'object' || node === null) return;
  for (const child of node instanceof Map ? node.values() : Object.values(node)) adapt(child);
  if (node.type !== 'FilterExpression') return;
  if (node.filter.value === 'to_json') node.filter.value = 'tojson';
  else if (Object.hasOwn(FILTERS, node.filter.value ?? '')) {
    Object.assign(node, { type: 'CallExpression', callee: node.filter, args: [node.operand] });
  }
}

/** Renders a template as Home Assistant does. `areas` gives the area of each device or entity id. */
export function render(source, variables = {}, areas = {}) {
  const template = new Template(source);
  adapt(template.parsed);
  const area_name = (id) => {
    if (typeof id !== 'string') throw new Error('area_name needs an id');
    return areas[id] ?? null;
  };
  return template.render({ ...FILTERS, area_name, ...variables }).trim();
}
