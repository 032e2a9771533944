import { stringify } from 'yaml';

/** YAML to paste into Home Assistant, whose readers are of both versions: in 1.1 a bare `on` or `1:20` is not text. */
export function yamlText(value: unknown): string {
  return stringify(value, { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false });
}
