// All that crosses the edge of one script: what pages use, what the browser stores, and what a page and a worker of
// different builds say to each other. The minifier keeps every name that can be reached from here.
import type { CommandUpdate, RemoteQueries } from './client/remote-game.js';
import type { ScriptUrlPolicy } from './client/workers.js';
import type { Job } from './element/job.js';
import type { Save } from './element/parts/save-slots.js';
import type { Stored } from './element/saved-progress.js';
import type { SigaBoard, SigaError, SigaEventMap, SigaLesson } from './index.js';
import type { Opening } from './worker/opening.js';
import type { ProgressMessage, Reply, Service } from './worker/service.js';

export type Boundary = [
  typeof SigaBoard,
  SigaBoard,
  SigaLesson,
  SigaError,
  SigaEventMap,
  GlobalEventHandlersEventMap['siga-progress' | 'siga-hand-in'],
  Save,
  Stored,
  Service,
  Job['commands'],
  RemoteQueries,
  Opening,
  CommandUpdate,
  Reply<unknown>,
  ProgressMessage,
  ScriptUrlPolicy,
];
