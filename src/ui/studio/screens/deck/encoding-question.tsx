import type { VNode } from 'preact';
import { best } from '../../../../engine/core/list.ts';
import type { Reading } from '../../../../engine/core/problem.ts';
import { differentReadings } from '../../../../engine/formats/encoding-problem.ts';
import { USUAL_ENCODINGS } from '../../../../engine/formats/single-byte.ts';
import { editYamlFile } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { useStudio } from '../../contract.ts';
import { faultOf } from '../../faults.ts';
import { useWorkspace } from '../../page-context.ts';
import { ENCODING_QUESTION } from '../../words.ts';
import type { Findings } from './findings.ts';

const REGIONS: Readonly<Record<string, Text>> = {
  'windows-1252': ENCODING_QUESTION.western,
  'windows-1250': ENCODING_QUESTION.central,
  'windows-1251': ENCODING_QUESTION.cyrillic,
};

/** If some files are not Unicode, asks which spelling of a word is right, and writes that encoding into deck.yaml. */
export function EncodingQuestion({ general, faulty }: Findings): VNode | null {
  const { say, tell } = useStudio();
  const workspace = useWorkspace();
  const doubtful = [...general, ...faulty.flatMap(({ problems }) => problems)].filter(({ readings }) => readings);
  if (doubtful.length === 0) return null;
  const { readings = [], where } = best(doubtful, (problem) => differentReadings(problem.readings ?? []));

  function choose(encoding: string): void {
    const { source } = workspace.snapshot;
    const name = source.settingsFile ?? 'deck.yaml';
    const bytes = source.settingsFile ? source.read(name).bytes : new Uint8Array();
    workspace.session.change({
      [name]: editYamlFile({ name, bytes, encoding }, [{ set: ['encoding'], value: encoding }]),
    });
  }

  const answer = ({ encoding, word }: Reading): VNode => (
    <button key={encoding} type="button" class="button outlined" onClick={() => tell(faultOf(() => choose(encoding)))}>
      <b>{word}</b> <small>{say(REGIONS[encoding] ?? encoding)}</small>
    </button>
  );
  const usual = USUAL_ENCODINGS.flatMap((name) => readings.filter(({ encoding }) => encoding === name));
  return (
    <section id="encoding" class="panel stack">
      <h2>{say(ENCODING_QUESTION.title)}</h2>
      <p>{say(ENCODING_QUESTION.why({ place: where }))}</p>
      <div class="buttons">{usual.map(answer)}</div>
      <details>
        <summary>{say(ENCODING_QUESTION.others)}</summary>
        <div class="buttons">{readings.filter((reading) => !usual.includes(reading)).map(answer)}</div>
      </details>
    </section>
  );
}
