// What a host's Content-Security-Policy can forbid. The sandbox's frame inherits the page's.

/** Its message is the directive that is needed. */
export class Forbidden extends Error {}

/** A frame whose script is refused says nothing, so one is tried in the page. */
export function requireInlineScripts(): void {
  const script = document.createElement('script');
  script.text = 'document.currentScript.id = "ran"';
  document.head.append(script);
  script.remove();
  if (!script.id) throw new Forbidden("script-src 'unsafe-inline'");
}

/** Like `fetch`, whose own error is the same for a policy as for a lost connection. */
export async function fetchBeside(path: string, signal: AbortSignal): Promise<Response> {
  let isForbidden = false;
  const note = ({ effectiveDirective, disposition }: SecurityPolicyViolationEvent): void => {
    isForbidden ||= effectiveDirective === 'connect-src' && disposition === 'enforce';
  };
  document.addEventListener('securitypolicyviolation', note);
  try {
    return await fetch(path, { signal });
  } catch (error) {
    // The violation is reported in a task of its own.
    await new Promise((resolve) => setTimeout(resolve, 50));
    throw isForbidden ? new Forbidden("connect-src 'self'") : error;
  } finally {
    document.removeEventListener('securitypolicyviolation', note);
  }
}
