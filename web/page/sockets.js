/**
 * Whether a page may reach a host depends on the browser, so the program simply tries. Some
 * browsers refuse by throwing, which Qt cannot survive. The same address with TLS then fails in the
 * usual way.
 */
export function tameSockets() {
    window.WebSocket = new Proxy(WebSocket, {
        construct(Socket, [address, ...rest]) {
            try {
                return new Socket(address, ...rest);
            } catch {
                return new Socket(String(address).replace(/^ws:/, "wss:"), ...rest);
            }
        }
    });
}
