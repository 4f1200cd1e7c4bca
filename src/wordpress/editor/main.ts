import { Edit } from './edit.js';
import { registerBlockType } from './wordpress.js';

// The rest of the block's description comes from the server, which writes its HTML too.
registerBlockType('siga/board', {
  edit: Edit,
  save: () => null,
  variations: [{ name: 'replay', isDefault: true, scope: ['inserter'], attributes: { mode: 'replay' } }],
});
