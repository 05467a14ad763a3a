declare module '*.png' {
  /** The picture itself, as a `data:` address. */
  const address: string;
  export default address;
}
