#pragma once

#include "app/kit/image_item.h"
#include "app/kit/subject.h"

namespace fanlight::kit {

/// A small picture of a figure or a scene, in ink. It is painted once it comes on to the screen,
/// and only a few are painted in each frame, so a page of them opens at once.
class Thumbnail : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::Subject subject MEMBER m_subject NOTIFY subjectChanged)

protected:
    [[nodiscard]] virtual Subject subject() const { return m_subject; }
    void paint(QImage& image) override;

private:
    [[nodiscard]] bool isOnScreen() const;
    void tryAgain();

    Subject m_subject;
};

} // namespace fanlight::kit
