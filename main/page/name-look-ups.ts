import { app, type ConfigureHostResolverOptions } from 'electron';

/**
 * A page can have a name looked up without making a request, so no proxy or filter hears of it, and
 * the name can carry data. Chromium has one resolver for all sessions, so it is kept pointed at
 * port 0, where nothing can answer, for as long as no game is meant to reach the network.
 */
const NOWHERE: ConfigureHostResolverOptions = {
  secureDnsMode: 'secure',
  secureDnsServers: ['https://127.0.0.1:0/'],
};

let permits = 0;

/** Call it once the app is ready. Libraries are fetched by Node, which this does not affect. */
export function stopLookUps(): void {
  app.configureHostResolver(NOWHERE);
}

/** Lets Chromium look names up, until the function that it returns is called, once. */
export function permitLookUps(): () => void {
  if (permits++ === 0)
    app.configureHostResolver({ secureDnsMode: 'automatic', secureDnsServers: [] });
  return () => {
    if (--permits === 0) stopLookUps();
  };
}
