// The worker's entry. On a page, which runs the same script, it does nothing.
import type { Endpoint } from 'comlink';
import { serve } from './service.js';

if ('importScripts' in globalThis) serve(self as Endpoint);
