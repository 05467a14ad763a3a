declare module '*.svg' {
  const source: string;
  export default source;
}

declare module '*.css';

interface Window {
  readonly lilypadBridge: import('../main/bridge/contract').Bridge;
}
