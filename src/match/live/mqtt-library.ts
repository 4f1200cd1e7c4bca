import type * as Mqtt from 'mqtt/dist/mqtt.esm';

/** The classic script has mqtt-by-script.ts in this file's place. */
export function loadMqtt(): Promise<typeof Mqtt> {
  return import('mqtt/dist/mqtt.esm');
}
