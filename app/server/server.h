#pragma once

#include "app/net/servers.h"

namespace fanlight::server {

/// Serves the site, duels and classes on one port, from threads of its own. Throws
/// files::InputError.
[[nodiscard]] net::Server start(const net::ServerOptions& options);

} // namespace fanlight::server
