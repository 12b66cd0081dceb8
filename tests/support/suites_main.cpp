#include "tests/support/suite.h"

#include <iostream>

int main(int argc, char** argv) {
    const auto& suites = fanlight::tests::suites();
    if (const auto named = suites.find(argc > 1 ? argv[1] : ""); named != suites.end()) {
        argv[1] = argv[0];
        return named->second(argc - 1, argv + 1);
    }
    std::cerr << "Name one of these, and then any options for Qt Test:\n";
    for (const auto& suite : suites)
        std::cerr << "  " << suite.first << '\n';
    return 2;
}
