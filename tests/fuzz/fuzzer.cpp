// libFuzzer's entry points. FANLIGHT_FUZZ names the target, and the last argument is its corpus.
#include "model/files/storage.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/targets.h"

#include <QDir>

#include <algorithm>

using namespace fanlight;

namespace {

const tests::FuzzTarget* target = nullptr;

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (const tests::FuzzTarget& each : tests::fuzzTargets())
        if (qgetenv("FANLIGHT_FUZZ") == each.name)
            target = &each;
    if (target == nullptr)
        qFatal("FANLIGHT_FUZZ must name a target");
    if (const QDir corpus((*argv)[*argc - 1]); corpus.exists())
        for (int index = 0; const QByteArray& seed : target->seeds())
            files::writeFile(corpus.filePath(QString("seed-%1").arg(index++)), seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    target->take(QByteArray(data, qsizetype(size)));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    optics::Random random(seed);
    const QByteArray bytes =
        tests::mutated(QByteArray(reinterpret_cast<char*>(data), qsizetype(size)), random);
    if (seed % 3 == 0 || std::size_t(bytes.size()) > room)
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(bytes, data);
    return bytes.size();
}
}
