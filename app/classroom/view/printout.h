#pragma once

#include "app/classroom/view/worksheet.h"
#include "app/kit/painted_item.h"
#include "app/kit/row_model.h"
#include "app/kit/services.h"

#include <QPointer>
#include <QTimer>

namespace fanlight::classroom {

class Lessons;

struct PrintedSlideRow {
    QString words; ///< As the teacher is typing them, or else as they would be printed.
    bool printed = true;
    FANLIGHT_ROLES(words, printed)
};

/// What goes on paper from the open lesson, with a page of it on show.
class Printout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::kit::RowModel* slides READ slides CONSTANT)
    Q_PROPERTY(bool oneEach READ isOneEach WRITE setOneEach NOTIFY changed)
    Q_PROPERTY(QString oneEachLabel READ oneEachLabel NOTIFY changed)
    Q_PROPERTY(bool showsKey READ showsKey WRITE setShowsKey NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY previewed)
    Q_PROPERTY(int pages READ pages NOTIFY previewed)
    /// How much paper it takes.
    Q_PROPERTY(QString summary READ summary NOTIFY previewed)

public:
    Printout(kit::Services& services, Lessons& lessons);

    [[nodiscard]] kit::RowModel* slides() { return &m_slides; }
    [[nodiscard]] bool isOneEach() const { return m_options.isOneEach; }
    void setOneEach(bool isOneEach);
    /// It is empty where every pupil's sheet would be the same.
    [[nodiscard]] QString oneEachLabel() const;
    [[nodiscard]] bool showsKey() const { return m_showsKey; }
    void setShowsKey(bool showsKey);
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] int page() const { return m_page; }
    void setPage(int page);
    [[nodiscard]] int pages() const { return m_preview.pages; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] const QImage& image() const { return m_preview.image; }

    /// For the class that is chosen under Hand out, if any.
    Q_INVOKABLE void start();
    Q_INVOKABLE void setPrinted(int slide, bool isPrinted);
    Q_INVOKABLE void setWords(int slide, const QString& words);
    Q_INVOKABLE void save(bool isKey);

signals:
    void changed();
    void previewed();

private:
    void publish();
    void drawPreview();

    kit::Services& m_services;
    Lessons& m_lessons;
    PaperOptions m_options;
    bool m_showsKey = false;
    int m_page = 0;
    int m_emptied = -1; ///< The slide whose words are being typed afresh.
    PagePreview m_preview;
    QTimer m_drawing;
    kit::Rows<PrintedSlideRow> m_slides{this};
};

/// Shows a printout's page.
class PrintPreview : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::classroom::Printout* printout READ printout WRITE setPrintout NOTIFY
                   subjectChanged)

public:
    [[nodiscard]] Printout* printout() const { return m_printout; }
    void setPrintout(Printout* printout);

protected:
    [[nodiscard]] bool isStill() const override { return true; }
    void paint(QPaintDevice& device) override;
    [[nodiscard]] QColor backdrop() const override { return Qt::white; }

private:
    QPointer<Printout> m_printout;
};

} // namespace fanlight::classroom
