#include "app/cli/commands.h"

// With native exceptions, leaving Qt's event loop for the browser's would destroy everything on
// the stack. So nothing here waits. The tests pass arguments, to run the commands.
int main(int argc, char** argv) {
    // Qt keeps a reference to the count.
    static int count = argc;
    if (count > 1)
        return fanlight::cli::run(count, argv);
    fanlight::cli::startInBrowser(count, argv);
    return 0;
}
