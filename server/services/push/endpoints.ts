/** A visitor names the address that a push goes to, and this server then calls it. So only these will do. */
const PUSH_SERVICES = /^(fcm\.googleapis\.com|[\w.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

/** `testOrigin` is a stand-in on this machine. */
export function isPushService(endpoint: string, testOrigin: string | undefined): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password, href } = new URL(endpoint);
  // An address that is not in its plain form might be read differently by whatever calls it.
  if (href !== endpoint || username !== '' || password !== '') return false;
  return origin === testOrigin || (protocol === 'https:' && PUSH_SERVICES.test(host));
}
