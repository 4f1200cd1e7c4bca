// The worker's entry. A page that allows no worker loads it too, and calls `serve` itself.
import type { Endpoint } from 'comlink';
import { serve } from './service.js';

export { serve };

if ('importScripts' in globalThis) serve(self as Endpoint);
