#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return fanlight::cli::run(argc, argv);
}
