#pragma once

class QKeyEvent;

namespace fanlight::bench {

class Bench;

/// Does by keyboard what the pointer does on the bench. Returns whether the key meant anything.
bool handleBenchKey(Bench& bench, const QKeyEvent& key);

} // namespace fanlight::bench
