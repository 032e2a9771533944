import { ALL_TOOLS } from '../../emby-mcp/src/tools/all.ts';
import { definitionOf } from '../../emby-mcp/src/tools/definition.ts';
import { accessOf, VOICE_TOOLS } from '../../emby-mcp/src/tools/exposure.ts';

function argumentsOf({ properties, required = [] }) {
  return Object.entries(properties).map(([name, { type, description }]) => {
    const notes = [required.includes(name) && 'required', type !== 'string' && type, description].filter(Boolean);
    return notes.length > 0 ? `\`${name}\` (${notes.join('; ')})` : `\`${name}\``;
  });
}

function rowOf(tool) {
  const { name, description, inputSchema } = definitionOf(tool);
  const marks = [accessOf(tool), tool.isLifecycle && 'lifecycle', VOICE_TOOLS.includes(name) && 'voice'].filter(
    Boolean,
  );
  return `| \`${name}\` | ${description} | ${argumentsOf(inputSchema).join(', ')} | ${marks.join(', ')} |`;
}

export function toolReference() {
  const sections = [...new Set(ALL_TOOLS.map(({ toolset }) => toolset))].map((toolset) => {
    const rows = ALL_TOOLS.filter((tool) => tool.toolset === toolset).map(rowOf);
    return [`## ${toolset}`, '', '| Tool | Does | Arguments | Access |', '|---|---|---|---|', ...rows].join('\n');
  });
  return `# Tool reference

Generated from the tool table by \`npm run docs\`. Arguments are strings unless marked. Access is the grant that an OAuth
connection needs; \`manage\` also needs an Emby administrator, \`lifecycle\` needs \`allow_lifecycle\`, and \`voice\` marks the
tools of \`/mcp?toolsets=voice\`. [Calling tools](calling-tools.md) has the rules that all of them share.

${sections.join('\n\n')}
`;
}
