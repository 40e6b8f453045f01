// @ts-check
// Reading and writing a typed command, such as `/poll new question:Tea? days:7`.

/** @import { Option } from "./types.js" */

export const SLASH_COMMAND = 1;
export const USER_COMMAND = 2;

const SUBCOMMAND = 1;
const GROUP = 2;

/**
 * @typedef {{ path: string, description: string, options: Option[] }} Command
 * @typedef {{ command: Command, values: Map<string, string> }} Line The values are in typed order.
 */

/**
 * Every command that can be run, with each subcommand as one of its own.
 * @param {Option[]} nodes
 * @returns {Command[]}
 */
export function runnable(nodes, prefix = "") {
  return nodes.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type === SUBCOMMAND || type === GROUP)
      ? runnable(options, `${prefix}${name} `)
      : [{ path: prefix + name, description, options }],
  );
}

/**
 * Text before any `name:` goes to the first option that is not named.
 * @param {string} text
 * @param {Command[]} commands
 * @returns {Line | undefined}
 */
export function parseLine(text, commands) {
  const command = commands.find(({ path }) => `${text} `.startsWith(`/${path} `));
  if (!command) return undefined;
  const rest = text.slice(command.path.length + 1);
  const names = command.options.map(({ name }) => name);
  const labels = new RegExp(`\\s(${names.join("|")}):`);
  const [bare, ...parts] = names.length ? rest.split(labels) : [rest];
  const named = parts.filter((_, at) => at % 2 === 0);
  const values = new Map();
  if (bare.trim())
    values.set(names.find((name) => !named.includes(name)) ?? bare.trim(), bare.trim());
  named.forEach((name, at) => values.set(name, parts[2 * at + 1].trim()));
  return { command, values };
}

/**
 * The options that have a value.
 * @param {Line} line
 */
export function filled({ values }) {
  return [...values].filter(([, value]) => value);
}

/** @param {Line} line */
export function formatLine(line) {
  return `/${line.command.path} ${filled(line)
    .map(([name, value]) => `${name}:${value} `)
    .join("")}`;
}
