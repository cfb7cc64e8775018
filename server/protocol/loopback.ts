/** Whether a web address leads each device to itself, so that it is no use in an invitation. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/(([\w.-]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i.test(origin);
}
