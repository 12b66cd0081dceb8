#include "app/classroom/view/printout.h"

#include "app/classroom/view/lessons.h"
#include "model/files/storage.h"

#include <QPainter>

namespace fanlight::classroom {

Printout::Printout(kit::Services& services, Lessons& lessons)
    : QObject(&lessons), m_services(services), m_lessons(lessons) {
    // Laying out every page is too slow for each key.
    m_drawing.setSingleShot(true);
    m_drawing.setInterval(300);
    connect(&m_drawing, &QTimer::timeout, this, &Printout::drawPreview);
}

void Printout::start() {
    m_options = {};
    for (const Pupil& pupil : m_lessons.handOut()->group().present())
        m_options.pupils.push_back({pupil.id, pupil.name(), pupil.number});
    m_showsKey = false;
    m_page = 0;
    m_emptied = -1;
    publish();
    drawPreview();
}

void Printout::setOneEach(bool isOneEach) {
    m_options.isOneEach = isOneEach;
    publish();
}

QString Printout::oneEachLabel() const {
    const auto differs = [this](const Slide& it) {
        return it.isPersonal() && !m_options.leftOut.contains(it.id);
    };
    if (!isOneEach() && std::ranges::none_of(m_lessons.lesson().slides, differs))
        return {};
    return tr("Own values for each of %L1 pupils")
        .arg(m_options.pupils.empty() ? m_lessons.pupils() : std::ssize(m_options.pupils));
}

void Printout::setShowsKey(bool showsKey) {
    m_showsKey = showsKey;
    emit changed();
    setPage(0);
}

bool Printout::isEmpty() const {
    return m_options.leftOut.size() >= m_lessons.count();
}

void Printout::setPage(int page) {
    m_page = std::max(0, page);
    drawPreview();
}

QString Printout::summary() const {
    const QString place = tr("Page %L1 of %L2").arg(m_page + 1).arg(pages());
    return m_preview.sheets > 1
               ? tr("%1, and about %L2 in all").arg(place).arg(pages() * m_preview.sheets)
               : place;
}

void Printout::setPrinted(int slide, bool isPrinted) {
    const QString id = m_lessons.lesson().slides.at(slide).id;
    if (isPrinted)
        m_options.leftOut.remove(id);
    else
        m_options.leftOut.insert(id);
    publish();
}

void Printout::setWords(int slide, const QString& words) {
    m_emptied = words.trimmed().isEmpty() ? slide : -1;
    m_lessons.setWordsOnPaper(slide, words);
    publish();
}

void Printout::publish() {
    QList<PrintedSlideRow> rows;
    for (const Slide& slide : m_lessons.lesson().slides)
        rows.append({rows.size() == m_emptied ? slide.onPaper : wordsOnPaper(slide),
                     !m_options.leftOut.contains(slide.id)});
    m_slides.set(rows);
    m_drawing.start();
    emit changed();
}

void Printout::drawPreview() {
    m_drawing.stop();
    m_services.notices()->attempt([this] {
        m_preview = previewPage(m_lessons.lesson(), m_options, m_showsKey, m_page);
        if (m_page >= pages())
            m_preview =
                previewPage(m_lessons.lesson(), m_options, m_showsKey, m_page = pages() - 1);
    });
    emit previewed();
}

void Printout::save(bool isKey) {
    m_services.saveAs(
        m_lessons.fileName(isKey ? tr("answers") : tr("worksheet"), u"pdf"_s),
        [lesson = m_lessons.lesson(), options = m_options, isKey](const QString& path) {
            files::writeFile(path,
                             isKey ? answerKeyOf(lesson, options) : worksheetOf(lesson, options));
        });
}

void PrintPreview::setPrintout(Printout* printout) {
    m_printout = printout;
    connect(printout, &Printout::previewed, this, &QQuickItem::polish);
}

void PrintPreview::paint(QPaintDevice& device) {
    if (m_printout && !m_printout->image().isNull())
        QPainter(&device).drawImage(
            boundingRect(),
            m_printout->image().scaled(QSize(device.width(), device.height()),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace fanlight::classroom
