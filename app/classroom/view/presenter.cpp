#include "app/classroom/view/presenter.h"

#include "app/platform/window.h"

#include <QGuiApplication>
#include <QScreen>

namespace fanlight::classroom {

QString Presenter::position() const {
    return m_deck.count > 1 ? tr("%L1 / %L2").arg(m_index + 1).arg(m_deck.count) : QString();
}

void Presenter::conceal(bool concealed) {
    const bool wasConcealed = std::exchange(m_concealed, concealed);
    setMask(concealed ? m_slide.mask : model::Mask());
    emit concealedChanged();
    if (wasConcealed && !concealed)
        emit revealed();
}

void Presenter::setMask(const model::Mask& mask) const {
    if (m_slide.figure)
        m_slide.figure->setMask(mask);
    if (m_slide.bench != nullptr)
        m_slide.bench->setMask(mask);
}

void Presenter::start(Deck deck, int index) {
    if (isActive())
        return;
    m_deck = std::move(deck);
    show(index);
    emit activeChanged();
    if (m_window)
        m_fullScreen = platform::fillScreen(*m_window);
}

void Presenter::show(int index) {
    setMask({});
    m_index = index;
    m_slide = isActive() ? m_deck.turnTo(index) : LiveSlide{.concealed = false};
    // Coming to a slide that hides nothing reveals nothing.
    m_concealed = m_slide.concealed.value_or(m_concealed);
    conceal(m_concealed);
    emit slideChanged();
}

void Presenter::stop() {
    if (!isActive())
        return;
    if (m_slide.bench != nullptr)
        m_slide.bench->keepInFrame();
    m_deck = {};
    setMask({});
    emit stopped();
    emit activeChanged();
    show(0);
    m_fullScreen.reset();
}

void Presenter::step(int by) {
    if (by > 0 && m_concealed && !(m_slide.answer.isEmpty() && m_slide.options.isEmpty()))
        conceal(false);
    else if (m_index + by >= 0 && m_index + by < m_deck.count)
        show(m_index + by);
}

void Presenter::useNextScreen() {
    if (!m_window)
        return;
    const QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* next = screens[(screens.indexOf(m_window->screen()) + 1) % screens.size()];
    m_window->showNormal();
    m_window->setScreen(next);
    m_window->setGeometry(next->geometry());
    m_window->showFullScreen();
}

} // namespace fanlight::classroom
