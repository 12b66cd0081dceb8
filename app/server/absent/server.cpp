#include "app/server/server.h"

#include "model/files/input_error.h"

namespace fanlight::server {

net::Server start(const net::ServerOptions&) {
    throw files::InputError(
        files::tr("This needs a Fanlight server, and this site is only files. "
                  "Open Fanlight from a server, or type one’s address under Share."));
}

} // namespace fanlight::server
