#include "app/server/service_thread.h"

#include <QDateTime>

namespace fanlight::server {

ServiceThread::ServiceThread(std::unique_ptr<Service> service,
                             std::function<void(std::vector<Outgoing>)> send)
    : m_service(std::move(service)), m_send(std::move(send)) {}

ServiceThread::~ServiceThread() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_posted.notify_one();
    m_thread.join();
}

void ServiceThread::post(Event event, qsizetype bytes) {
    {
        const std::scoped_lock lock(m_mutex);
        m_events.push_back(std::move(event));
        m_bytesWaiting += bytes;
    }
    m_posted.notify_one();
}

void ServiceThread::run() {
    using namespace std::chrono_literals;
    for (bool isLast = false; !isLast;) {
        std::vector<Event> events;
        {
            std::unique_lock lock(m_mutex);
            m_posted.wait_for(lock, 100ms, [this] { return m_isStopping || !m_events.empty(); });
            events = std::exchange(m_events, {});
            m_bytesWaiting = 0;
            isLast = m_isStopping;
        }
        for (const Event& event : events)
            event(*m_service, net::steadyNow());
        if (std::vector<Outgoing> outbox =
                m_service->finishBatch(net::steadyNow(), QDateTime::currentSecsSinceEpoch());
            !outbox.empty())
            m_send(std::move(outbox));
        // Messages that come close together then share one write to the disk.
        std::this_thread::sleep_for(10ms);
    }
}

} // namespace fanlight::server
