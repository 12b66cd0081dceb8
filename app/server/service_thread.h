#pragma once

#include "app/server/service.h"

#include <atomic>
#include <condition_variable>
#include <thread>

namespace fanlight::server {

/// Gives a service a thread, so that neither a duel's turn nor the disk holds up anything else.
class ServiceThread {
public:
    using Event = std::function<void(Service&, Time now)>;

    /// `send` is called on that thread.
    ServiceThread(std::unique_ptr<Service> service,
                  std::function<void(std::vector<Outgoing>)> send);
    /// It finishes what has been posted.
    ~ServiceThread();
    Q_DISABLE_COPY_MOVE(ServiceThread)

    void post(Event event, qsizetype bytes = 0);
    /// Of the messages that it has not come to yet.
    [[nodiscard]] qint64 bytesWaiting() const { return m_bytesWaiting; }

private:
    void run();

    std::unique_ptr<Service> m_service;
    std::function<void(std::vector<Outgoing>)> m_send;
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::vector<Event> m_events;
    std::atomic<qint64> m_bytesWaiting = 0;
    bool m_isStopping = false;
    std::thread m_thread{[this] { run(); }};
};

} // namespace fanlight::server
