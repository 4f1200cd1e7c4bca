import type * as Mqtt from 'mqtt/dist/mqtt.esm';

/** A script that is loaded as a module is not the current one. */
const ownScript = globalThis.document?.currentScript ?? globalThis.document?.querySelector('[src*="siga-match.js"]');

let loading: Promise<typeof Mqtt> | undefined;

/** Loads the file beside ours. Unlike `import()`, a script tag works from disk and other origins, and retries. */
export function loadMqtt(): Promise<typeof Mqtt> {
  return (loading ??= new Promise((resolve, reject) => {
    const { src, nonce } = ownScript as HTMLScriptElement;
    const script: HTMLScriptElement & { mqtt?: typeof Mqtt } = document.createElement('script');
    script.src = new URL(`siga-match-mqtt.js${new URL(src).search}`, src).href;
    script.nonce = nonce;
    script.onload = script.onerror = () => {
      script.remove();
      if (script.mqtt) return resolve(script.mqtt);
      loading = undefined;
      reject(new Error(`${script.src} could not be loaded`));
    };
    document.head.append(script);
  }));
}
