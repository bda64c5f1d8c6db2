// An exercise as a SCORM 1.2 package: the one-file page, and a manifest that names it.

import { strToU8, zipSync } from 'fflate';
import type { Values } from '../../model/options.ts';
import { toQuery } from '../link.ts';
import { singleFile } from './files.ts';
import { escaped } from './snippets.ts';

const LAUNCH = 'index.html';

/**
 * A platform keeps learners' progress under these identifiers when a package is replaced, so they
 * must change with the exercise, and only with it.
 */
function identifierOf(values: Values): string {
  const hash = strToU8(toQuery(values)).reduce((sum, byte) => (31 * sum + byte) >>> 0, 0);
  return `knight-moves-${hash.toString(36)}`;
}

function manifest(id: string, title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="${id}-organization">
    <organization identifier="${id}-organization">
      <title>${escaped(title)}</title>
      <item identifier="${id}-item" identifierref="${id}-resource">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="${id}-resource" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH}">
      <file href="${LAUNCH}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** The platform's learner takes the place of the name that is asked for. */
export function scormPackage(exercise: Values, title: string): Blob {
  const values = { ...exercise, locked: true, seed: 'ask' };
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifest(identifierOf(values), title)),
    [LAUNCH]: strToU8(singleFile({ values, captions: [] }, true)),
  });
  return new Blob([zip], { type: 'application/zip' });
}
