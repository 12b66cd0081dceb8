#pragma once

#include <QQmlComponent>
#include <QQuickItem>

#include <memory>

namespace fanlight::kit {

/// Makes a page while a condition holds, or anew for each subject but zero. The page gets the
/// subject as `modelData`. In a browser it is made in slices, and shows once it is whole.
class PageLoader : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "page")
    Q_PROPERTY(QQmlComponent* page MEMBER m_page NOTIFY changed)
    Q_PROPERTY(int subject READ subject WRITE setSubject NOTIFY changed)
    Q_PROPERTY(bool holds READ holds WRITE setHolds NOTIFY changed)

public:
    explicit PageLoader(QQuickItem* parent = nullptr);
    ~PageLoader() override;
    Q_DISABLE_COPY_MOVE(PageLoader)

    [[nodiscard]] int subject() const { return m_subject; }
    void setSubject(int subject);
    [[nodiscard]] bool holds() const { return m_subject != 0; }
    void setHolds(bool holds) { setSubject(holds ? 1 : 0); }

    /// Whether an item is a loader whose page is only partly made.
    [[nodiscard]] static bool isLoading(const QQuickItem& item);

signals:
    void changed();

private:
    class Incubator;

    void componentComplete() override;
    void load();

    QQmlComponent* m_page = nullptr;
    int m_subject = 0;
    std::unique_ptr<Incubator> m_incubator;
};

} // namespace fanlight::kit
