import { SigaBuilder } from './views/builder.js';

customElements.define('siga-builder', SigaBuilder);
