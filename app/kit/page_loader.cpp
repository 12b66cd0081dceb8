#include "app/kit/page_loader.h"

#include "app/platform/background.h"

#include <QQmlEngine>
#include <QQmlIncubator>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace fanlight::kit {

/// It makes a repeater, which makes the page. Qt 6.4 has no other way to make a bound component,
/// and a repeater works in slices for as long as it is itself being made so.
class PageLoader::Incubator : public QQmlIncubator {
public:
    Incubator(PageLoader& loader, IncubationMode mode) : QQmlIncubator(mode), m_loader(loader) {}

private:
    void setInitialState(QObject* repeater) override {
        repeater->setParent(&m_loader);
        static_cast<QQuickItem*>(repeater)->setParentItem(&m_loader);
    }
    void statusChanged(Status status) override { m_loader.setOpacity(status == Loading ? 0 : 1); }

    PageLoader& m_loader;
};

PageLoader::PageLoader(QQuickItem* parent) : QQuickItem(parent) {}

PageLoader::~PageLoader() = default;

void PageLoader::setSubject(int subject) {
    if (std::exchange(m_subject, subject) == subject)
        return;
    if (isComponentComplete())
        load();
    emit changed();
}

bool PageLoader::isLoading(const QQuickItem& item) {
    return item.opacity() == 0 && qobject_cast<const PageLoader*>(&item) != nullptr;
}

void PageLoader::componentComplete() {
    QQuickItem::componentComplete();
    load();
}

void PageLoader::load() {
    if (const std::unique_ptr<Incubator> last = std::move(m_incubator)) {
        // A half-made page could not be taken apart safely.
        last->forceCompletion();
        if (QObject* repeater = last->object()) {
            repeater->setProperty("model", 0);
            repeater->deleteLater();
        }
    }
    if (m_subject == 0)
        return;
    const bool slices = !platform::hasThreads() && window() != nullptr && window()->isExposed();
    m_incubator = std::make_unique<Incubator>(*this, slices ? QQmlIncubator::Asynchronous
                                                            : QQmlIncubator::Synchronous);
    m_incubator->setInitialProperties(
        {{u"delegate"_s, QVariant::fromValue(m_page)}, {u"model"_s, QVariantList{m_subject}}});
    QQmlComponent(qmlEngine(this), QUrl(u"qrc:/qt/qml/Fanlight/Kit/ScopedRepeater.qml"_s))
        .create(*m_incubator, qmlContext(this));
}

} // namespace fanlight::kit
