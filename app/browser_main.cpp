#include "app/cli/commands.h"

class QAccessibleInterface;

// No widget is ever shown. These stand in for the widgets' pictures and for what tells a screen
// reader of each kind, so that neither is downloaded.
int qInitResources_qstyle() {
    return 1;
}
extern "C" QAccessibleInterface* __wrap__Z18qAccessibleFactoryRK7QStringP7QObject(const void*,
                                                                                  void*) {
    return nullptr;
}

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
