import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { deckSchema } from '../../src/engine/deck/schema.ts';
import { type Field, list, withSchemaKeywords, words } from '../../src/engine/formats/fields.ts';
import { boardSchema, emotionSchema, phrasesSchema } from '../../src/games/emotions/deck/schema.ts';
import { GAMES } from '../../src/games/index.ts';
import { fieldsWith } from '../../src/games/shapes/deck/readers/yaml/card-schema.ts';
import { COLOURS } from '../../src/games/shapes/rules/features.ts';

// The JSON Schema serves a deck of any colours.
const { card, entry } = fieldsWith(withSchemaKeywords({ examples: COLOURS }, words), []);

interface Format {
  readonly title: string;
  readonly field: Field<unknown>;
  readonly definitions?: Record<string, Field<unknown>>;
}

/** `npm run schemas` writes each of these to data/schema/NAME.schema.json. */
export const FORMATS: Record<string, Format> = {
  card: { title: 'A shapedeck picture card', field: card, definitions: { entry } },
  deck: { title: 'The settings of a shapedeck deck', field: deckSchema(GAMES, []) },
  emotions: { title: 'The emotions of a shapedeck deck', field: list(emotionSchema([])) },
  phrases: { title: 'The phrases of a shapedeck deck', field: phrasesSchema([]) },
  board: { title: 'The modes on the board of a shapedeck deck', field: boardSchema([]) },
};

const AMERICAN = { colour: 'color', colours: 'colors' };

export function jsonSchemaOf({ title, field, definitions }: Format): JsonSchema {
  const { $schema, ...schema } = toJsonSchema(field, {
    definitions,
    // The steps that tidy a typed value have no JSON Schema. What is left describes the tidy form.
    errorMode: 'ignore',
    overrideAction({ valibotAction: action, jsonSchema }) {
      if ('metadata' in action) return { ...jsonSchema, ...(action.metadata as JsonSchema) };
      return jsonSchema.maximum === Number.MAX_VALUE ? { ...jsonSchema, maximum: undefined } : undefined;
    },
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === 'object_with_rest' ? closed(jsonSchema) : undefined,
  });
  return { $schema, title, ...schema };
}

/** A map that takes no unknown key, and either spelling of "colour", but not both. */
function closed(map: JsonSchema): JsonSchema {
  const result = { ...map, properties: { ...map.properties }, additionalProperties: false };
  for (const [british, american] of Object.entries(AMERICAN)) {
    const property = result.properties[british];
    if (!property) continue;
    result.properties[american] = property;
    if (map.required?.includes(british)) result.oneOf = [{ required: [british] }, { required: [american] }];
    else result.not = { required: [british, american] };
    result.required = result.required?.filter((key) => key !== british);
  }
  return result;
}
